// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/command.h"

#include <unistd.h>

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
using common::Stats;
using common::with_settings;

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
  --steps N      explain the first N steps (default 1000)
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

// Any mode may take its puzzle from suinput.csv, but only the homework writes
// suoutput.csv.
Files files_of(const Settings& settings) {
  return {settings, "suinput.csv", "-"};
}

// The clues in bold, and the other digits of `filled` in blue.
std::string write_svg(const Grid& clues, const Grid& filled) {
  std::vector<common::PictureCell> cells(kCells);
  for (Cell cell = 0; cell < kCells; ++cell) {
    cells[cell] = {block_of(cell), "", filled[cell], clues[cell] != 0};
  }
  return common::write_svg(9, cells);
}

Exit run_domains(const Settings& settings, Stats* stats) {
  const Files files = files_of(settings);
  const Grid clues = files.read().clues;
  Watcher watcher(clues, settings);
  const std::optional<Domains> domains =
      propagate(clues, settings.method, &watcher);
  watcher.report(stats);
  if (!domains) return files.write_no_solution();
  files.write(write_domains(*domains));
  return Exit::kAnswered;
}

Exit run_why(const Settings& settings, Stats* /*stats*/) {
  const Files files = files_of(settings);
  files.write(answer_why(files.read().clues, settings.why.value()));
  return Exit::kAnswered;
}

Exit run_count(const Settings& settings, Stats* stats) {
  const int64_t limit = settings.count.value_or(1);
  const Files files = files_of(settings);
  std::vector<bulk::Task> tasks = {{files.read().clues}};
  bulk::solve_all(&tasks, limit);
  stats->add_nodes(tasks[0].nodes);
  files.write(common::cat(tasks[0].solutions, '\n'));
  return Exit::kAnswered;
}

Exit run_svg(const Settings& settings, Stats* stats) {
  const Files files = files_of(settings);
  const Grid clues = files.read().clues;
  const bool solved = settings.solved;
  const std::optional<Grid> filled =
      solved ? solve_watched(clues, settings, stats) : clues;
  if (!filled) return files.write_no_solution();
  files.write(write_svg(clues, *filled));
  return solved && count_unknown(*filled) > 0 ? Exit::kUndecided
                                              : Exit::kAnswered;
}

Exit run_check(const Settings& settings, Stats* stats) {
  const Puzzle puzzle = files_of(settings).read();
  Checker checker(puzzle.clues, settings.method,
                  [&] { return solve_watched(puzzle.clues, settings, stats); });
  std::optional<Form> strict;
  if (settings.strict) strict = settings.form.value_or(puzzle.form);
  return common::check_answers(settings, [&](std::string_view bytes) {
    return checker.check_file(bytes, strict);
  });
}

Exit run_batch(const Settings& settings, Stats* stats) {
  BatchSolver solver(settings.method, settings.count,
                     !common::regular_file(settings.batch, STDIN_FILENO));
  return common::run_batch(settings, &solver, stats);
}

Exit run_generate(const Settings& settings, Stats* /*stats*/) {
  const Form form = settings.form.value_or(Form::kLine);
  common::Random random(settings.seed);
  // The levels must not give away the seed's puzzles without --needs either.
  if (settings.needs[0]) random = common::Random(random.next());
  common::Distinct distinct;
  common::Output output(settings.output.value_or("-"));
  std::string_view between;
  for (const std::optional<Method> level : settings.needs) {
    Generator generator(level, &random);
    for (int64_t left = settings.generate; left > 0;) {
      const auto [clues, solution] = generator.next();
      if (!distinct.is_new(write_grid(solution, Form::kLine))) continue;
      output.write(common::cat(between, write_grid(clues, form)));
      output.flush();
      between = form == Form::kLine ? "" : "\n";
      --left;
    }
  }
  output.commit();
  return Exit::kAnswered;
}

}  // namespace

std::optional<Grid> solve_watched(const Grid& clues, const Settings& settings,
                                  Stats* stats) {
  Watcher watcher(clues, settings);
  const std::optional<Grid> result = solve(clues, settings.method, &watcher);
  watcher.conclude(result);
  watcher.report(stats);
  return result;
}

int run_command(int argc, char** argv, common::Action<Settings> homework) {
  const std::vector<common::Mode> modes = {
      {"--check", "--method= --strict --form=", 1, with_settings(run_check)},
      {"--batch=", "--method= --count= --jobs= -o=", 0,
       with_settings(run_batch)},
      {"--generate=", "--needs= --seed= --form= -o=", 0,
       with_settings(run_generate),
       "to use a new puzzle, pipe it on, as in: sudoku --generate 1 | sudoku - "
       "--svg"},
      {"--count=", "--method= -o=", 1, with_settings(run_count)},
      {"--domains", "--method= --explain --arcs --steps= -o=", 1,
       with_settings(run_domains)},
      {"--why=", "-o=", 1, with_settings(run_why)},
      {"--svg", "--solved --method= -o=", 1, with_settings(run_svg)},
      {"", "--method= --form= --explain --arcs --steps= -o=", 1,
       with_settings(homework)}};
  return common::run({"sudoku", kHelp, modes}, argc, argv);
}

}  // namespace sudoku
