// Copyright 2026 The ai-course-solvers contributors.
#include <array>
#include <string>
#include <vector>

#include "tests/tools/grade/last_answer.h"
#include "tests/tools/grade/problems/handouts.h"
#include "tic-tac-toe/formats.h"
#include "tic-tac-toe/game.h"
#include "tic-tac-toe/players.h"
#include "tic-tac-toe/tools/check.h"

namespace grade {
namespace {

// NOLINTBEGIN(whitespace/indent_namespace)
// Some mistakes show in only one random game in seven, such as an O that values
// a win as a draw, or that overlooks one line. Between them, these seeds lead
// each such O into a position where it goes wrong. That holds whether O prefers
// low or high squares, and whether X draws as the handout does in C or Python,
// or with rand() % 9, randint() or choice(). The seeds are large, because some
// generators start every small seed on the same square.
constexpr std::array<int, 14> kSeeds = {42,     547030, 239226, 404708, 455858,
                                        383861, 764644, 734790, 593203, 855109,
                                        891728, 936133, 404335, 555811};
// NOLINTEND

std::string in_handouts_form(const std::string& boards) {
  return tictactoe::write_game(tictactoe::read_game(boards));
}

Problem game_problem(int seed, tictactoe::Demands demands, bool follows_seed) {
  if (follows_seed) demands.seed = seed;
  Problem problem;
  problem.find_answer = all_boards;
  problem.judge = [demands](std::string_view bytes, bool strict) {
    common::NoGameObserver nobody;
    tictactoe::Search<common::NoGameObserver> search(
        {}, common::GameAlgorithm::kAlphaBeta, true, &nobody);
    return tictactoe::check_game_file(
        bytes, {strict, demands.seed, demands.library},
        [&](const tictactoe::Board& board) { return search.value(board); });
  };
  problem.right_answer = tictactoe::write_game(tictactoe::play(
      tictactoe::RandomPlayer(
          seed, demands.library.value_or(tictactoe::Library::kPython)),
      tictactoe::alphabeta));
  problem.right_answer += common::cat(
      demands.library ? "" : "\nYour X may draw other squares than this one.",
      "\nThe squares are numbered 6 7 8 in the top row, then 3 4 5, then 0 1 "
      "2.");
  problem.arguments = {common::cat(seed)};
  return problem;
}

}  // namespace

Handout tictactoe_handout(const common::Options& options) {
  tictactoe::Demands demands;
  const auto library = options.choice<tictactoe::Library>(
      "--rand", {"glibc", "macos", "musl", "msvc", "python", "any"});
  if (options.value("--rand") != "any") demands.library = library;
  const bool follows_seed = library.has_value();

  Handout handout;
  handout.assignment.stem = "tictactoe";
  handout.assignment.telltale = "seed|srand";
  handout.assignment.answer_file = "tictactoe.txt";
  handout.assignment.game_of = in_handouts_form;
  handout.make = [=](size_t index, common::Random* random) {
    return game_problem(
        index < kSeeds.size() ? kSeeds[index] : random->below(1'000'000),
        demands, follows_seed);
  };
  handout.read = [=](size_t, std::string_view line) {
    return game_problem(tictactoe::read_seed(line), demands, follows_seed);
  };
  return handout;
}

}  // namespace grade
