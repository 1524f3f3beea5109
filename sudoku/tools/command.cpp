// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/command.h"

#include <optional>
#include <string>
#include <vector>

#include "common/grids/svg.h"
#include "common/tools/generate.h"
#include "sudoku/bulk/engine.h"
#include "sudoku/tools/batch.h"
#include "sudoku/tools/check.h"
#include "sudoku/tools/files.h"
#include "sudoku/tools/generate.h"
#include "sudoku/tools/watcher.h"
#include "sudoku/tools/why.h"

namespace sudoku {
namespace {

using common::Exit;
using common::Options;
using common::Stats;

constexpr char kHelp[] = R"(Usage: sudoku [FILE] [OPTION]...

Solves a 9x9 Sudoku by AC-3, hidden singles and search. With no FILE it reads
suinput.csv and writes suoutput.csv. With a FILE, or - for standard input, it
prints the answer in the form of the puzzle. An unknown cell is one of
0 * . _ - ? x or an empty cell of a table.

Examples:
  sudoku                              solves suinput.csv
  sudoku --method ac3 < puzzle.txt    uses AC-3 and nothing else
  sudoku puzzle.txt --arcs --steps 9  shows how AC-3 starts

Options:
  --method M     ac3, hidden (adds hidden singles) or search (default); without
                 a FILE, the first two read standard input and print
  -o OUT         write the answer to the file OUT
  --form F       write grids as csv, grid (nine rows) or line
  --explain      tell each deduction in words, on standard error
  --arcs         explain AC-3 itself: its arcs and its queue
  --steps N      explain only the first N steps
  --stats        print nodes and seconds, on standard error
  --domains      print the digits that the method leaves for each cell
  --why D,UNIT   say where the clues let digit D go: 8,block9, 3,row2 or 5,col7
  --count N      print the number of solutions, stopping at N
  --svg          draw the puzzle as a picture; with --solved, fill it in
  --check FILES  judge the grids in these files; put this option last
  --strict       with --check, accept only the handout's exact form
  --generate N   print N new puzzles with one solution
  --needs M      the weakest method that solves them; ac3,search gives N of each
  --seed S       which puzzles to generate (default 1)
  --batch FILE   solve the many grids of FILE, and print a line for each
  --jobs N       how many threads --batch uses (default: all cores)
  --version      print the version

Exit: 0 answered, 1 no solution or wrong answer, 2 bad input, 3 method stalled.
)";

std::optional<int64_t> count_limit(const Options& options) {
  if (options.has("--count") && method_of(options) != Method::kSearch) {
    throw common::BadInput("--count needs --method search");
  }
  return options.number("--count", {1, INT64_MAX});
}

// Any mode may take its puzzle from suinput.csv, but only the homework writes
// suoutput.csv.
Files files_of(const Options& options) { return {options, "suinput.csv", "-"}; }

// The clues in bold, and the other digits of `filled` in blue.
std::string write_svg(const Grid& clues, const Grid& filled) {
  std::vector<common::PictureCell> cells(kCells);
  for (Cell cell = 0; cell < kCells; ++cell) {
    cells[cell] = {block_of(cell), "", filled[cell], clues[cell] != 0};
  }
  return common::write_svg(9, cells);
}

Exit run_domains(const Options& options, Stats* stats) {
  const Method method = method_of(options);
  const Files files = files_of(options);
  const Grid clues = files.read().clues;
  Watcher watcher(clues, options);
  const std::optional<Domains> domains = propagate(clues, method, &watcher);
  watcher.report(stats);
  if (!domains) return files.write_no_solution();
  files.write(write_domains(*domains));
  return Exit::kAnswered;
}

Exit run_why(const Options& options, Stats* /*stats*/) {
  const Files files = files_of(options);
  files.write(
      answer_why(files.read().clues, options.value("--why").value_or("")));
  return Exit::kAnswered;
}

Exit run_count(const Options& options, Stats* stats) {
  const int64_t limit = count_limit(options).value_or(1);
  const Files files = files_of(options);
  std::vector<bulk::Task> tasks = {{files.read().clues}};
  bulk::solve_all(&tasks, limit);
  stats->add_nodes(tasks[0].nodes);
  files.write(common::cat(tasks[0].solutions, '\n'));
  return Exit::kAnswered;
}

Exit run_svg(const Options& options, Stats* stats) {
  const Files files = files_of(options);
  const Grid clues = files.read().clues;
  const bool solved = options.has("--solved");
  const std::optional<Grid> filled =
      solved ? solve_watched(clues, options, stats) : clues;
  if (!filled) return files.write_no_solution();
  files.write(write_svg(clues, *filled));
  return solved && count_unknown(*filled) > 0 ? Exit::kUndecided
                                              : Exit::kAnswered;
}

Exit run_check(const Options& options, Stats* stats) {
  const Puzzle puzzle = files_of(options).read();
  Checker checker(puzzle.clues, method_of(options),
                  [&] { return solve_watched(puzzle.clues, options, stats); });
  std::optional<Form> strict;
  if (options.has("--strict")) strict = form_of(options, puzzle.form);
  return common::check_answers(options, [&](std::string_view bytes) {
    return checker.check_file(bytes, strict);
  });
}

Exit run_batch(const Options& options, Stats* stats) {
  BatchSolver solver(method_of(options), count_limit(options));
  return common::run_batch(options, &solver, stats);
}

Exit run_generate(const Options& options, Stats* /*stats*/) {
  std::vector<std::optional<Method>> levels;
  if (const std::optional<std::string> needs = options.value("--needs")) {
    for (const std::string_view name : common::split(*needs, ',')) {
      levels.emplace_back(
          common::chosen<Method>("--needs", common::trim(name), kMethods));
    }
  } else {
    levels.emplace_back(std::nullopt);
  }
  const Form form = form_of(options, Form::kLine);
  common::Random random = common::seeded_random(options);
  // The levels must not give away the seed's puzzles without --needs either.
  if (options.has("--needs")) random = common::Random(random.next());
  common::Distinct distinct;
  const int64_t wanted = common::problems_wanted(options);
  common::Output output(options.value("-o").value_or("-"));
  std::string_view between;
  for (const std::optional<Method> level : levels) {
    Generator generator(level, &random);
    for (int64_t left = wanted; left > 0;) {
      const auto [clues, solution] = generator.next();
      if (!distinct.is_new(write_grid(solution, Form::kLine))) continue;
      output.write(common::cat(between, write_grid(clues, form)));
      if (output.is_direct()) output.flush();
      between = form == Form::kLine ? "" : "\n";
      --left;
    }
  }
  output.commit();
  return Exit::kAnswered;
}

}  // namespace

Method method_of(const Options& options) {
  return options.choice<Method>("--method", kMethods).value_or(Method::kSearch);
}

Form form_of(const Options& options, Form usual) {
  return options.choice<Form>("--form", {"csv", "grid", "line"})
      .value_or(usual);
}

std::optional<Grid> solve_watched(const Grid& clues, const Options& options,
                                  Stats* stats) {
  const Method method = method_of(options);
  Watcher watcher(clues, options);
  const std::optional<Grid> result = solve(clues, method, &watcher);
  watcher.conclude(result);
  watcher.report(stats);
  return result;
}

int run_command(int argc, char** argv, common::Action homework) {
  const std::vector<common::Mode> modes = {
      {"--check", "--method= --strict --form=", 1, run_check},
      {"--batch=", "--method= --count= --jobs= -o=", 0, run_batch},
      {"--generate=", "--needs= --seed= --form= -o=", 0, run_generate},
      {"--count=", "--method= -o=", 1, run_count},
      {"--domains", "--method= --explain --arcs --steps= -o=", 1, run_domains},
      {"--why=", "-o=", 1, run_why},
      {"--svg", "--solved --method= -o=", 1, run_svg},
      {"", "--method= --form= --explain --arcs --steps= -o=", 1, homework}};
  return common::run({"sudoku", kHelp, modes}, argc, argv);
}

}  // namespace sudoku
