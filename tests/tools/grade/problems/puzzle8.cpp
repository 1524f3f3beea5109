// Copyright 2026 The ai-course-solvers contributors.
#include <array>
#include <string>
#include <utility>

#include "puzzle8/formats.h"
#include "puzzle8/solve.h"
#include "puzzle8/tools/check.h"
#include "tests/tools/grade/judge/last_answer.h"
#include "tests/tools/grade/problems/handouts.h"

namespace grade {
namespace {

using common::cat;
using puzzle8::Board;

struct PlannedBoard {
  const char* initial;
  const char* goal;
  const char* hname;
  bool is_renamed = true;  // The seed gives its tiles other numbers.
};

// On most boards, a search with a mistake still finds a shortest path. These
// are among the few where it does not, whatever its tie-breaks. They show a
// heuristic that overestimates or counts the blank, a frontier that keeps the
// dearer of two paths, a blank that wraps around an edge, and the lack of any
// one of the 24 moves. Plain A* expands fewer than 1,000 boards on each, except
// on the large one. That takes over 2,000 under any tie-break, and at most
// 3,200.
constexpr std::array<PlannedBoard, 20> kBoards = {{
    {"142305678", "012345678", "tilesout", false},  // the example
    {"347825016", "123456780", "cityblock"},
    {"230748156", "012345678", "cityblock", false},
    {"142305687", "012345678", "manhattan", false},  // an unknown name
    {"142305687", "012345678", "cityblock"},         // unsolvable
    {"345172860", "123804765", "tilesout"},
    {"012345678", "012345678", "cityblock", false},
    {"463501872", "012345678", "cityblock", false},
    {"132406785", "123456780", "tilesout", false},
    {"012564378", "123804765", "cityblock"},
    {"481237065", "102345678", "cityblock"},
    {"813256047", "123456780", "tilesout"},
    {"063751824", "012345678", "cityblock"},
    {"328640571", "012345678", "tilesout"},
    {"042513876", "123804765", "cityblock"},
    {"123456708", "123456780", "tilesout"},         // one move
    {"810235467", "012345678", "tilesout", false},  // the large one
    {"540732168", "102345678", "cityblock"},
    {"012345678", "012345678", "city", false},  // solved, but an unknown name
    {"426358701", "012345678", "cityblock"},
}};

// The handout tells students to use the A* in search.py, and does not speak of
// parity. That A* scans its whole frontier for each child, so it needs hours to
// try all 181,440 boards and return None. This makes it return None at once.
// What the student's code does with that result is still judged.
constexpr char kFindNoPath[] = R"python(
for name, module in list(sys.modules.items()):
    search = getattr(module, '__dict__', {}).get('best_first_graph_search')
    if name.split('.')[-1] == 'search' and hasattr(search, '__code__') and not search.__closure__:
        search.__code__ = (lambda *arguments, **options: None).__code__
)python";

std::optional<puzzle8::Moves> shortest_path(const Board& initial,
                                            const Board& goal) {
  const common::Numbers from = tiles_of(initial);
  const common::Numbers to = tiles_of(goal);
  return puzzle8::solve({from.begin(), from.end()}, {to.begin(), to.end()},
                        "cityblock");
}

std::string solve_arguments(const Board& initial, const Board& goal,
                            const std::string& hname) {
  return cat('[', write_board(initial), "], [", write_board(goal), "], '",
             hname, '\'');
}

Problem board_problem(const Board& initial, const Board& goal,
                      const std::string& hname) {
  Problem problem;
  problem.arguments = {write_board(initial), write_board(goal), hname};
  problem.call = solve_arguments(initial, goal, hname);
  problem.find_answer = [](std::string_view output) {
    return last_list(output, puzzle8::kPathShape);
  };
  if (hname != "tilesout" && hname != "cityblock") {
    problem.tests = "an unknown heuristic";
    problem.due = Due::kValueError;
    problem.judge = [](std::string_view /*answer*/, bool /*strict*/) {
      return "it answered, but the heuristic is unknown";
    };
    problem.right_answer = "a ValueError from a function, or exit code 2";
    return problem;
  }
  const std::optional<puzzle8::Moves> path = shortest_path(initial, goal);
  if (!path) {
    problem.due = Due::kNoSolution;
    problem.shortcut = {"search.py", kFindNoPath};
  }
  problem.tests =
      !path ? "an unsolvable board"
      : path->empty()
          ? "a board that is already solved"
          : cat("a shortest path with ", hname,
                goal == Board::in_order(3) ? "" : ", to another goal");
  problem.judge = [=](std::string_view bytes, bool strict) {
    common::Once<size_t> fewest([&] { return path ? path->size() : 0; });
    return puzzle8::check_file(initial, goal, &fewest, bytes, strict);
  };
  problem.right_answer =
      path ? puzzle8::write_answer(path)
           : "None, since the goal cannot be reached. Counting each board's "
             "pairs of\n"
             "tiles that are out of order shows this without a long search.";
  // The same start with another goal, which lies a few moves along the way.
  Board nearby = initial;
  const bool is_long = path && path->size() > 4;
  for (int i = 0; i < (is_long ? 4 : 1); ++i)
    nearby = nearby.after(is_long ? (*path)[i] : nearby.moves().back());
  problem.earlier_call = solve_arguments(initial, nearby, hname);
  return problem;
}

// Renaming the tiles of both boards alike leaves the search as it was.
Problem planned_problem(const PlannedBoard& planned, common::Random* random) {
  common::Numbers names = {1, 2, 3, 4, 5, 6, 7, 8};
  if (planned.is_renamed) random->shuffle(&names);
  const auto renamed = [&](std::string_view digits) {
    common::Numbers tiles;
    for (const char c : digits) tiles.push_back(c == '0' ? 0 : names[c - '1']);
    return Board(tiles);
  };
  return board_problem(renamed(planned.initial), renamed(planned.goal),
                       planned.hname);
}

// A goal at random, and a start that a random walk from it has reached.
Problem walked_problem(bool is_weak, common::Random* random) {
  common::Numbers tiles = tiles_of(Board::in_order(3));
  random->shuffle(&tiles);
  const Board goal(tiles);
  Board board = goal;
  for (int back = -1, steps = 8 + random->below(is_weak ? 7 : 13); steps > 0;) {
    const puzzle8::Cell move =
        board.moves()[random->below(board.moves().size())];
    if (move == back) continue;
    back = std::exchange(board, board.after(move)).blank();
    --steps;
  }
  return board_problem(board, goal, is_weak ? "tilesout" : "cityblock");
}

}  // namespace

Handout puzzle8_handout() {
  Handout handout;
  handout.assignment.stem = "puzzle8";
  handout.assignment.telltale = "cityblock|tilesout";
  handout.assignment.functions = {"solve"};
  handout.assignment.result_type = "list";
  handout.make = [](size_t index, common::Random* random) {
    if (index >= kBoards.size()) return walked_problem(index % 2 == 0, random);
    const Problem problem = planned_problem(kBoards[index], random);
    return index == 0 ? testing(kExample, problem) : problem;
  };
  handout.read = [](size_t index, std::string_view line) {
    const Board initial = puzzle8::read_batch_line(line);
    if (initial.size() != 9) throw common::BadInput("expected nine tiles");
    const Board goal = Board::in_order(3);
    // Every second board is for tilesout, unless that would take too long.
    const std::optional<puzzle8::Moves> path = shortest_path(initial, goal);
    const bool is_weak = index % 2 == 1 && path && path->size() <= 16;
    return board_problem(initial, goal, is_weak ? "tilesout" : "cityblock");
  };
  return handout;
}

}  // namespace grade
