// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include "tests/tools/grade/judge/last_answer.h"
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

using common::cat;

common::Fault check_game(std::string_view boards,
                         const tictactoe::Demands& demands) {
  common::NoGameObserver nobody;
  tictactoe::Search<common::NoGameObserver> search(
      {}, common::GameAlgorithm::kAlphaBeta, true, &nobody);
  std::vector<tictactoe::Board> game = tictactoe::read_game(boards);
  std::string once(boards);
  if (game.size() > 1 && game.back().key() == game.end()[-2].key()) {
    if (demands.strict) return "format: the last board is shown twice";
    game.pop_back();
    once = tictactoe::write_game(game);
  }
  return tictactoe::check_game_file(
      once, demands,
      [&](const tictactoe::Board& board) { return search.value(board); });
}

// A random X plays about 18 different games in 20, and loses four in five. If
// there are fewer than half as many games as seeds, each game counts once. If X
// loses none of ten, which chance allows once in ten million, half count at
// most.
void demand_random_x(std::vector<Attempt>* attempts) {
  std::set<std::string> games;
  std::vector<Attempt*> played;
  std::vector<Attempt*> repeats;
  bool has_lost = false;
  for (Attempt& made : *attempts) {
    if (!made.verdict.has_answer()) continue;
    played.push_back(&made);
    if (!games.insert(made.answer).second) repeats.push_back(&made);
    has_lost =
        has_lost ||
        tictactoe::read_game(made.answer).back().has_line(tictactoe::Mark::kO);
  }
  const auto fail = [](Attempt* made, const std::string& why) {
    made->verdict = {Kind::kWrong, Reason::kStated,
                     why + ", so it is not random"};
  };
  for (size_t i = attempts->size() / 2;
       !has_lost && played.size() >= 10 && i < played.size(); ++i)
    fail(played[i], cat("X loses none of its ", played.size(), " games"));
  if (2 * games.size() >= std::min<size_t>(played.size(), 20)) return;
  for (Attempt* made : repeats) {
    fail(made, games.size() == 1 ? "every seed gives the same game"
                                 : cat(played.size(), " seeds give only ",
                                       games.size(), " different games"));
  }
}

// With a `library`, X must follow the seed's draws.
Problem game_problem(int seed, std::optional<tictactoe::Library> library) {
  tictactoe::Demands demands;
  if (library) demands.seed = seed;
  if (library != tictactoe::Library::kNative) demands.library = library;
  Problem problem;
  problem.tests = cat("the game of seed ", seed);
  problem.find_answer = all_boards;
  problem.judge = [demands](std::string_view bytes, bool strict) {
    return check_game(bytes, {strict, demands.seed, demands.library});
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

Handout tictactoe_handout(const Choices& choices) {
  Handout handout;
  handout.assignment.stem = "tictactoe";
  handout.assignment.telltale = "seed|srand";
  handout.assignment.answer_file = "tictactoe.txt";
  handout.assignment.is_seeded = true;
  handout.assignment.review = demand_random_x;
  handout.make = [=](size_t index, common::Random* random) {
    return game_problem(
        index < kSeeds.size() ? kSeeds[index] : random->below(1'000'000),
        choices.library);
  };
  handout.read = [=](size_t, std::string_view line) {
    return game_problem(tictactoe::read_seed(line), choices.library);
  };
  return handout;
}

}  // namespace grade
