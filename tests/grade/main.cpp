// Copyright 2026 The ai-course-solvers contributors.
// grade ASSIGNMENT SUBMISSION...: runs a class's programs and adds up the
// marks.
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <filesystem>  // NOLINT
#include <string>
#include <utility>
#include <vector>

#include "common/text/encoding.h"
#include "common/tools/batch.h"
#include "common/tools/output.h"
#include "common/tools/program.h"
#include "common/tools/progress.h"
#include "tests/grade/pool.h"
#include "tests/grade/process.h"

namespace grade {
namespace {

using common::cat;
using Attempts = std::vector<Attempt>;

constexpr char kHelp[] = R"(Usage: grade ASSIGNMENT SUBMISSION... [OPTION]...

Runs each submission, an executable or a .py file, on the same problems, and
prints its marks. ASSIGNMENT is tictactoe, sudoku, sudoku-grid, nim, puzzle8 or
kenken. This is not a security sandbox: submissions run with your rights.

  --problems N       how many (default 20); the handout's own come first
  --seed S           which problems (default 1)
  --timeout SECONDS  for each run (default 10)
  --jobs N           runs at a time (default: all cores)
  --strict           demand the handout's exact form of games and Sudokus
  --needs METHOD     the hardest sudoku-grid: ac3, hidden (default) or search
  --report DIR       write a file on each submission's failures

Examples:
  grade sudoku submissions/*/sudoku.py > marks.tsv
  grade tictactoe submissions/*/tictactoe --strict --report reports

Exit: 0 all passed everything, 1 some did not, 2 bad usage.
)";

double time_limit(const common::Options& options) {
  const std::string text = options.value("--timeout").value_or("10");
  char* rest = nullptr;
  const double seconds = std::strtod(text.c_str(), &rest);
  if (*rest == '\0' && seconds > 0) return seconds;
  throw common::BadInput(
      cat("--timeout is ", common::quote(text), "; expected seconds, above 0"));
}

// Indented, and safe to show in a terminal.
std::string block(std::string_view heading, std::string_view text) {
  if (text.empty()) return cat("  ", heading, " nothing\n");
  std::string lines = cat("  ", heading, '\n');
  for (const std::string_view line :
       common::split(common::trim(text, "\r\n"), '\n')) {
    lines += cat("    ", common::escape(common::trim(line, "\r")), '\n');
  }
  return lines;
}

void write_report(const std::string& folder, size_t index, std::string name,
                  const Assignment& assignment, const Attempts& attempts) {
  std::string text = common::escape(name) + '\n';
  for (size_t i = 0; i < attempts.size(); ++i) {
    text += cat("\nProblem ", i + 1, ": ",
                attempts[i].fault.empty() ? "passed" : attempts[i].fault, '\n');
    if (attempts[i].fault.empty()) continue;
    const Problem& problem = assignment.problems[i];
    text += block("Input:",
                  problem.input.value_or(common::join(problem.arguments, " ")));
    text += block("Came back:", attempts[i].answer);
  }
  std::replace_if(
      name.begin(), name.end(),
      [](char c) { return c == '/' || (c >= 0 && c <= ' '); }, '_');
  put_file(cat(folder, '/', index + 1, '-',
               name.substr(name.size() - std::min<size_t>(name.size(), 200)),
               ".txt"),
           text);
}

// A program that ignores its seed keeps the mark for one game.
void demand_variety(Attempts* attempts) {
  std::vector<Attempt*> passed;
  for (Attempt& game : *attempts) {
    if (!game.fault.empty()) continue;
    if (!passed.empty() && game.answer != passed[0]->answer) return;
    passed.push_back(&game);
  }
  for (size_t i = 1; i < passed.size(); ++i)
    passed[i]->fault = "every seed gives the same game";
}

std::vector<Attempts> run_all(const std::vector<std::string>& submissions,
                              const Assignment& assignment,
                              const common::Options& options) {
  const double seconds = time_limit(options);
  const size_t count = assignment.problems.size();
  const size_t rounds = assignment.game_of != nullptr ? 2 : 1;
  std::vector<Attempts> all(submissions.size(), Attempts(count));
  size_t started = 0;
  common::Progress progress;
  Pool pool(common::job_count(options));
  pool.while_waiting = [&] {
    if (progress.is_due())
      progress.show(cat("run ", started, " of ", rounds * all.size() * count));
  };
  for (size_t round = 0; round < rounds; ++round) {
    // A seed must repeat its game, also once the clock has moved on.
    for (const std::time_t now = std::time(nullptr);
         round > 0 && std::time(nullptr) == now;)
      usleep(10'000);
    for (size_t i = 0; i < all.size() * count; ++i, ++started) {
      Attempt& kept = all[i / count][i % count];
      if (!kept.fault.empty()) continue;
      pool.start(
          [&](const std::string& folder) {
            return attempt(submissions[i / count], assignment,
                           assignment.problems[i % count], folder, seconds);
          },
          [&kept, round](Attempt result) {
            if (round > 0 && result.fault.empty() &&
                result.answer != kept.answer) {
              result = {"the same seed gave two different games",
                        cat(kept.answer, "\n(and then)\n", result.answer)};
            }
            kept = std::move(result);
          });
    }
    pool.finish();
  }
  return all;
}

common::Exit grade_class(const common::Options& options,
                         common::Stats* /*stats*/) try {
  const std::vector<std::string>& words = options.arguments();
  if (words.size() < 2)
    throw common::BadInput(
        "expected an ASSIGNMENT and submissions; see --help");
  const Assignment assignment = assignment_named(words[0], options);
  const std::vector<std::string> submissions(words.begin() + 1, words.end());
  const std::optional<std::string> reports = options.value("--report");
  if (reports) std::filesystem::create_directories(*reports);

  std::vector<Attempts> all = run_all(submissions, assignment, options);
  common::Exit exit = common::Exit::kAnswered;
  common::print("submission\tpassed\ttotal\tfirst fault\n");
  for (size_t i = 0; i < all.size(); ++i) {
    if (assignment.game_of != nullptr) demand_variety(&all[i]);
    const auto passed = [](const Attempt& result) {
      return result.fault.empty();
    };
    const auto first = std::find_if_not(all[i].begin(), all[i].end(), passed);
    if (first != all[i].end()) exit = common::Exit::kNoSolution;
    common::print(cat(
        common::safe_name(submissions[i]), '\t',
        std::count_if(all[i].begin(), all[i].end(), passed), '\t',
        all[i].size(), '\t',
        first == all[i].end()
            ? ""
            : cat("problem ", first - all[i].begin() + 1, ": ", first->fault),
        '\n'));
    if (reports) write_report(*reports, i, submissions[i], assignment, all[i]);
  }
  return exit;
} catch (const Stopped&) {
  std::signal(stop_signal(), SIG_DFL);
  std::raise(stop_signal());
  return common::Exit::kError;
}

}  // namespace
}  // namespace grade

int main(int argc, char** argv) {
  const common::Mode mode = {
      "", "--problems= --seed= --timeout= --jobs= --strict --needs= --report=",
      SIZE_MAX, grade::grade_class};
  return common::run({"grade", grade::kHelp, {mode}}, argc, argv);
}
