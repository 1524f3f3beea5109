// Copyright 2026 The ai-course-solvers contributors.
#include "tests/grade/assignments.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/text/encoding.h"
#include "common/tools/generate.h"
#include "kenken/read/forms.h"
#include "kenken/solve.h"
#include "kenken/tools/check.h"
#include "kenken/tools/generate.h"
#include "kenken/tools/names.h"
#include "nim/tools/check.h"
#include "nim/tools/packed.h"
#include "nim/tools/search_size.h"
#include "puzzle8/solve.h"
#include "puzzle8/tools/boards.h"
#include "puzzle8/tools/check.h"
#include "sudoku/read/read.h"
#include "sudoku/tools/cells.h"
#include "sudoku/tools/check.h"
#include "sudoku/tools/generate.h"
#include "tic-tac-toe/tools/check.h"
#include "tic-tac-toe/tools/read.h"

namespace grade {
namespace {

using common::cat;
using common::Random;
using Problems = std::vector<Problem>;
using std::string_view;

// Each list starts with the handout's own cases, and is then filled to `count`.
// The rest are small enough for the textbook's Python code.

Assignment tictactoe_games(size_t count, bool strict, Random* random) {
  const auto judge = [strict](string_view bytes) {
    common::GameWatcher<tictactoe::Game> watcher({}, common::Options({}, ""),
                                                 true);
    tictactoe::WatchedSearch search({}, common::GameAlgorithm::kAlphaBeta, true,
                                    &watcher);
    return tictactoe::check_games(bytes, {strict, {}, {}}, &search);
  };
  Assignment games = {{{judge, {"42"}}}, {}, "", "tictactoe.txt"};
  while (games.problems.size() < count)
    games.problems.push_back({judge, {cat(random->below(1'000'000))}});
  games.game_of = [](const std::string& answer) {
    return tictactoe::write_game(tictactoe::read_boards(
        common::printed_lines(common::normalize(answer))));
  };
  return games;
}

Assignment nim_moves(size_t count, Random* random) {
  std::vector<nim::Piles> all = {{2, 3, 5}, {1, 2, 3}, {0, 4, 4},
                                 {0, 0, 1}, {1, 1, 1}, {5, 0, 0}};
  std::vector<nim::Piles> others;
  for (int n = 1; n < 216; ++n) {
    const nim::Piles piles = {n / 36, n / 6 % 6, n % 6};
    const bool is_small =
        nim::plain_tree_size(piles) <= nim::plain_tree_size(all[0]);
    if (is_small && std::count(all.begin(), all.end(), piles) == 0)
      others.push_back(piles);
  }
  random->shuffle(&others);
  all.insert(all.end(), others.begin(), others.end());
  Problems problems;
  while (problems.size() < count) {
    const nim::Piles piles = all[problems.size() % all.size()];
    problems.push_back({[piles](string_view bytes) {
                          return nim::check_file(piles, nim::Rules::kNormal,
                                                 bytes);
                        },
                        {cat(piles[0]), cat(piles[1]), cat(piles[2])},
                        {},
                        nim::write_piles(piles)});
  }
  return {problems, {"minimax", "alphabeta"}};
}

Problem board_problem(const puzzle8::Board& initial, const puzzle8::Board& goal,
                      const std::string& hname) {
  const auto judge = [=](string_view bytes) {
    common::Once<size_t> fewest([&] {
      puzzle8::NoObserver quiet;
      return puzzle8::solve({initial, goal, puzzle8::HeuristicName::kCityBlock},
                            &quiet)
          .value()
          .size();
    });
    return puzzle8::check_file(initial, goal, &fewest, bytes);
  };
  const std::string from = puzzle8::write_board(initial);
  const std::string to = puzzle8::write_board(goal);
  return {judge,
          {from, to, hname},
          {},
          cat('[', from, "], [", to, "], '", hname, '\''),
          is_reachable(initial, goal)};
}

Assignment puzzle8_paths(size_t count, Random* random) {
  using puzzle8::read_board;
  const puzzle8::Board usual = puzzle8::Board::in_order(3);
  const puzzle8::Board example = read_board("142305678");
  Problem unknown = board_problem(example, usual, "euclid");
  unknown.judge = [](string_view) {
    return "it answered, but the heuristic is unknown";
  };
  unknown.refusal = "ValueError";
  Problems problems = {
      board_problem(example, usual, "tilesout"),
      board_problem(example, usual, "cityblock"),
      board_problem(usual, usual, "cityblock"),
      unknown,
      board_problem(read_board("021345678"), usual, "cityblock"),
      board_problem(read_board("123056478"), read_board("123456780"),
                    "tilesout")};
  while (problems.size() < count) {
    const bool is_weak = problems.size() % 2 == 0;
    common::Numbers tiles = tiles_of(usual);
    if (problems.size() % 4 > 1) random->shuffle(&tiles);
    // A random walk from the goal that never steps straight back.
    const puzzle8::Board goal(tiles);
    puzzle8::Board board = goal;
    for (int back = -1, steps = 5 + random->below(is_weak ? 8 : 14);
         steps > 0;) {
      const puzzle8::Cell move =
          board.moves()[random->below(board.moves().size())];
      if (move == back) continue;
      back = std::exchange(board, board.after(move)).blank();
      --steps;
    }
    problems.push_back(
        board_problem(board, goal, is_weak ? "tilesout" : "cityblock"));
  }
  return {problems, {"solve"}};
}

Problem cage_problem(const std::string& list) {
  Problem problem = {nullptr, {}, list + '\n', list, false};
  try {
    const kenken::Puzzle puzzle = kenken::read_puzzle(list);
    problem.is_solvable = kenken::kksolve(puzzle.cages()).has_value();
    problem.judge = [puzzle,
                     solvable = problem.is_solvable](string_view bytes) {
      common::Once<bool> is_solvable([&] { return solvable; });
      return kenken::check_file(puzzle, &is_solvable, bytes);
    };
  } catch (const common::BadInput& error) {
    problem.refusal = "Exception";
    problem.judge = [fault = cat("it answered, but the puzzle is invalid: ",
                                 error.what())](string_view bytes) {
      return common::first_fault(common::read_answers(bytes, {"a cell", 16, 4}),
                                 [&](const auto& digits) {
                                   return digits ? common::Fault(fault)
                                                 : std::nullopt;
                                 });
    };
  }
  return problem;
}

Assignment kenken_grids(size_t count, Random* random) {
  Problems problems;
  // The example, with other cages for its last row.
  for (const char* last_row :
       {"[(2,'/'),12,13],[(1,None),14]", "[(1,'-'),14,13,12]",
        "[(2,'/'),14,13,12]", "[(3,'/'),12,13],[(1,None),14]",
        "[(2,'/'),12,13]", "[(2,'/'),12,13],[(3,'+'),13,14]",
        "[(4,None),12,13],[(1,None),14]"}) {
    problems.push_back(cage_problem(
        cat("[[(3,'+'),0,1],[(1,'-'),2,6],[(3,'-'),3,7],[(4,'+'),4,8],",
            "[(4,None),5],[(7,'+'),9,10],[(6,'*'),11,15],", last_row, ']')));
  }
  while (problems.size() < count)
    problems.push_back(
        cage_problem(kenken::write_puzzle(kenken::generate(4, random))));
  return {problems, {"kksolve"}};
}

Problems sudoku_grids(size_t count, sudoku::Form form, sudoku::Method hardest,
                      bool strict, Random* random) {
  using sudoku::Method;
  Problems problems;
  const auto add = [&](const sudoku::Grid& clues) {
    const std::optional<sudoku::Grid> solution = sudoku::solve(clues);
    const auto judge = [=](string_view bytes) {
      return sudoku::Checker(clues, Method::kSearch, [&] { return solution; })
          .check_file(bytes, strict ? std::optional(form) : std::nullopt);
    };
    problems.push_back(
        {judge, {}, sudoku::write_grid(clues, form), "", solution.has_value()});
  };
  const std::vector<const char*> tables = {
      "********21**36*54****7*89***4**2*1***6*9*1*8*"
      "**2*8**3***41*5****58*34**62********"};
  // The second is the first with a clue that AC-3 alone finds to be wrong.
  const std::vector<const char*> starred = {
      "*9*6***81*8*24**7*3*1***2**81****5**4*6***1*7"
      "**7****36**3***7*9*5**39*1*97***6*4*",
      "29*6***81*8*24**7*3*1***2**81****5**4*6***1*7"
      "**7****36**3***7*9*5**39*1*97***6*4*",
      "****834**3****48217**********94*1*83*********"
      "46*5*71**********71253****9**724****",
      "5**8*2**74*9513****8*******9****17**36**9**21"
      "**52****4*******7****9372*88**1*4**6",
      "*******7**9*5*4**3*****256***3***81***17394**"
      "*59***6***872*****9**8*3*5**2*******",
      "**62*1***8******71**17***32**7*3**4**5*****8*"
      "*8**4*7**46***58**17******4***4*65**",
      "***7****3*96******2**85****17*2*4*36*6**7**4*"
      "*826*351*****17**8******25*9****2***"};
  for (const string_view text :
       form == sudoku::Form::kTable ? tables : starred) {
    const sudoku::Grid clues = sudoku::read_puzzle(text).clues;
    const std::optional<sudoku::Grid> result = sudoku::solve(clues, hardest);
    if (!result || sudoku::count_unknown(*result) == 0) add(clues);
  }
  while (problems.size() < count) {
    add(sudoku::Generator(static_cast<Method>(problems.size() %
                                              (static_cast<int>(hardest) + 1)),
                          random)
            .next()
            .clues);
  }
  return problems;
}

}  // namespace

Assignment assignment_named(const std::string& name,
                            const common::Options& options) {
  using sudoku::Form;
  using sudoku::Method;
  const size_t count = options.number("--problems", {1, 10'000}).value_or(20);
  const bool strict = options.has("--strict");
  const auto needs = options.choice<Method>("--needs", sudoku::kMethods);
  if (needs && name != "sudoku-grid")
    throw common::BadInput("--needs is for sudoku-grid");
  Random random = common::seeded_random(options);
  Assignment chosen;
  if (name == "tictactoe") chosen = tictactoe_games(count, strict, &random);
  if (name == "nim") chosen = nim_moves(count, &random);
  if (name == "puzzle8") chosen = puzzle8_paths(count, &random);
  if (name == "kenken") chosen = kenken_grids(count, &random);
  if (name == "sudoku")
    chosen = {
        sudoku_grids(count, Form::kTable, Method::kSearch, strict, &random),
        {},
        "suinput.csv",
        "suoutput.csv"};
  if (name == "sudoku-grid")
    chosen = {sudoku_grids(count, Form::kRows, needs.value_or(Method::kHidden),
                           strict, &random)};
  if (chosen.problems.empty()) {
    throw common::BadInput(cat(
        "the assignment is ", common::quote(name),
        "; expected tictactoe, sudoku, sudoku-grid, nim, puzzle8 or kenken"));
  }
  chosen.problems.resize(count);
  return chosen;
}

}  // namespace grade
