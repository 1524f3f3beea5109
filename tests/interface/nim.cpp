// Copyright 2026 The ai-course-solvers contributors.
// A user's program. It exits with 0 if the documented interface works.
#include <vector>

#include "common/game_search.h"
#include "nim/game.h"

// Take one token or two; whoever takes the last one wins.
struct Subtraction final {
  using State = int;
  using Move = int;
  bool is_over(int tokens) { return tokens == 0; }
  int utility(int /*tokens*/) { return -1; }
  std::vector<int> moves(int tokens) {
    return tokens > 1 ? std::vector{1, 2} : std::vector{1};
  }
  int result(int tokens, int move) { return tokens - move; }
  size_t key(int tokens) { return tokens; }
  size_t key_count() const { return 9; }
};

int main() {
  constexpr auto kPruning = common::GameAlgorithm::kAlphaBeta;
  common::NoGameObserver quiet;
  common::GameSearch own(Subtraction(), kPruning, true, &quiet);
  const nim::Game game({2, 3, 5}, nim::Rules::kNormal, true);
  common::GameSearch search(game, kPruning, true, &quiet);
  return !(nim::minimax({2, 3, 5}) == nim::Move({4, 2}) &&
           nim::alphabeta({40, 35, 30}) == nim::Move({19, 2}) &&
           nim::alphabeta({2}, nim::Rules::kMisere)->tokens == 1 &&
           search.value(game.state_of({1, 2, 3})) == -1 &&
           own.best_move(8) == 2);
}
