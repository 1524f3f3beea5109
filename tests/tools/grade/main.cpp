// Copyright 2026 The ai-course-solvers contributors.
// grade runs a class's programs on the same problems, and prints their marks.
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <string>
#include <vector>

#include "common/batch.h"
#include "common/output.h"
#include "common/program.h"
#include "common/strings.h"
#include "tests/tools/grade/canvas.h"
#include "tests/tools/grade/marking.h"
#include "tests/tools/grade/report.h"
#include "tests/tools/grade/system/signals.h"

namespace grade {
namespace {

using common::BadInput;
using common::cat;
using common::Exit;
using common::Options;

constexpr char kHelp[] = R"(Usage: grade ASSIGNMENT SUBMISSION... [OPTION]...
       grade ASSIGNMENT --class submissions.zip [OPTION]...

Runs each submission on the same problems, and prints its marks. ASSIGNMENT is
tictactoe, sudoku, sudoku-grid, nim, puzzle8 or kenken. A submission is an
executable, a .py, .c, .cc or .cpp file, a folder, a .zip, a .tar.gz or a .tgz.
This is not a security sandbox: submissions run with your rights.

  --class ZIP|DIR    grade each student in Canvas's download
  --gradebook FILE   with --class, write a CSV for Canvas to import
  --points P         with --class, what full marks are worth (default 100)
  --report DIR       write a page for each student
  --lint             add a column with the number of cpplint or pylint findings
  --starter DIR      files that the students were given; may be repeated
  --python COMMAND   the interpreter (default: python3, or python2 if needed)
  --problems N       how many problems (default 20)
  --seed S           which problems (default 1)
  --from FILE        set these problems instead, one on each line
  --needs METHOD     the hardest sudoku-grid: ac3, hidden (default) or search
  --rand LIBRARY     X must draw as glibc, macos, musl, msvc, python or any does
  --strict           demand the handout's exact form of games and Sudokus
  --timeout SECONDS  CPU time for a problem (default 10)
  --memory MB        memory for a run (default 2048)
  --jobs N           runs at a time (default: all cores)

Examples:
  grade nim --class submissions.zip --starter ps1 --gradebook nim.csv --points 10
  grade sudoku submissions/*/sudoku.py --report reports > marks.tsv

Exit: 0 all passed everything, 1 some did not, 2 bad usage or a failed write.
)";

std::optional<double> positive_number(const Options& options, const char* name,
                                      const char* unit) {
  const std::optional<std::string> text = options.value(name);
  if (!text) return std::nullopt;
  char* rest = nullptr;
  const double number = std::strtod(text->c_str(), &rest);
  if (*rest == '\0' && number > 0 && number <= 1e12) return number;
  throw BadInput(cat(name, " is ", common::quote(*text), "; expected ", unit,
                     ", above 0"));
}

Settings read_settings(const Options& options) {
  const double seconds =
      positive_number(options, "--timeout", "seconds").value_or(10);
  const int64_t memory =
      options.number("--memory", {1, 1 << 30}).value_or(2048);
  Settings settings = {{seconds, seconds, memory, 64},
                       {},
                       options.value("--python"),
                       options.has("--lint"),
                       {}};
  for (const Options::Given& option : options.given()) {
    if (option.name != "--starter") continue;
    if (!fs::is_directory(option.value))
      throw BadInput(cat(option.value, ": --starter expects a folder"));
    settings.starters.push_back(fs::absolute(option.value));
  }
  return settings;
}

std::string table(const std::vector<Submission>& submissions,
                  const std::vector<Mark>& marks, size_t total, bool lint) {
  std::string text =
      cat("submission\tpassed\ttotal\tfirst fault", lint ? "\tlint\n" : "\n");
  for (size_t i = 0; i < marks.size(); ++i) {
    const std::optional<size_t> passed = marks[i].passed();
    const std::optional<Words>& findings = marks[i].findings;
    text += cat(common::safe_name(submissions[i].name), '\t',
                passed ? cat(*passed) : "", '\t', total, '\t',
                marks[i].first_fault(), lint ? "\t" : "",
                findings ? cat(findings->size()) : "", '\n');
  }
  return text;
}

// A file that cannot be written is reported, and does not stop the others.
bool try_to_write(const std::string& path, const std::string& text) {
  try {
    common::write_file(path, text);
    return true;
  } catch (const std::exception& fault) {
    common::report(fault);
    return false;
  }
}

Exit grade_all(const Options& options, common::Stats* /*stats*/) try {
  const Words& words = options.arguments();
  const std::optional<std::string> download = options.value("--class");
  if (words.empty() || (words.size() > 1) == download.has_value()) {
    throw BadInput(
        "expected an ASSIGNMENT, and either submissions or --class; see "
        "--help");
  }
  const Assignment assignment = assignment_named(words[0], options);
  const size_t total = assignment.problems.size();
  const std::optional<std::string> csv = options.value("--gradebook");
  std::optional<double> points = positive_number(options, "--points", "points");
  if (csv && !points) points = 100;
  Settings settings = read_settings(options);

  Pool pool(common::job_count(options));
  settings.shared = pool.root();
  std::vector<Submission> submissions;
  if (download) submissions = read_class(*download, &pool);
  for (size_t i = 1; i < words.size(); ++i) submissions.push_back({words[i]});
  const std::vector<Mark> marks =
      mark_all(submissions, assignment, settings, &pool);

  bool is_written =
      try_to_write("-", table(submissions, marks, total, settings.lint));
  if (csv) {
    is_written &= try_to_write(*csv, gradebook(words[0], submissions, marks,
                                               points.value_or(100), total));
  }
  if (const std::optional<std::string> folder = options.value("--report")) {
    std::error_code error;
    fs::create_directories(*folder, error);
    if (error)
      throw BadInput(cat(*folder, ": cannot make it: ", error.message()));
    const Words names = report_names(submissions, assignment);
    for (size_t i = 0; i < marks.size(); ++i) {
      is_written &= try_to_write(
          fs::path(*folder) / (names[i] + ".txt"),
          report_page(cat("Report on ", words[0], " for ", names[i]),
                      submissions[i], marks[i], assignment, points));
    }
  }
  if (!is_written) return Exit::kError;
  const auto is_full = [&](const Mark& mark) { return mark.passed() == total; };
  return std::all_of(marks.begin(), marks.end(), is_full) ? Exit::kAnswered
                                                          : Exit::kNoSolution;
} catch (const Stopped&) {
  std::signal(stop_signal(), SIG_DFL);
  std::raise(stop_signal());
  return Exit::kError;
}

}  // namespace
}  // namespace grade

int main(int argc, char** argv) {
  const std::string usual =
      "--problems= --seed= --from= --timeout= --memory= --jobs= --strict "
      "--needs= --rand= --starter= --python= --lint --report=";
  const std::string of_class = usual + " --gradebook= --points=";
  return common::run({"grade",
                      grade::kHelp,
                      {{"--class=", of_class, SIZE_MAX, grade::grade_all},
                       {"", usual, SIZE_MAX, grade::grade_all}}},
                     argc, argv);
}
