// Copyright 2026 The ai-course-solvers contributors.
// Gives a tree to the search that the two games use.
#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "common/games/watcher.h"
#include "common/read/brackets.h"
#include "tests/tools/trace/tree/tree.h"

namespace trace::tree {
namespace {

using common::Player;

// A state is the number of a node, and a move is the number of the child that
// it leads to. Minimax only compares values, so the search is given each leaf's
// rank: its place among the sorted numbers.
struct Game {
  using State = int;
  using Move = int;

  bool is_over(int node) const { return tree[node].children.empty(); }
  int utility(int node) const {
    const Cost number = tree[node].number;
    int rank = std::lower_bound(numbers.begin(), numbers.end(), number) -
               numbers.begin();
    if (std::abs(number) == kInfinite)
      rank = number > 0 ? common::kInfinity : -common::kInfinity;
    return tree[node].max_moves ? rank : -rank;
  }
  const std::vector<int>& moves(int node) const { return tree[node].children; }
  static int result(int /*node*/, int child) { return child; }
  static size_t key(int node) { return node; }
  size_t key_count() const { return tree.size(); }

  common::ValueWords value_words() const {
    return {common::kInfinity, std::nullopt,
            "MAX wants a high value, and MIN a low one.",
            [sorted = numbers](int rank) { return write_cost(sorted[rank]); }};
  }
  std::string move_name(int child) const {
    return "branch " + tree[child].name;
  }
  std::string position_name(int node) const {
    return node == 0              ? "the root"
           : is_over(node)        ? "a leaf"
           : tree[node].max_moves ? "a MAX node"
                                  : "a MIN node";
  }
  static std::string mover_name(int /*node*/) { return ""; }

  const Tree& tree;
  std::vector<Cost> numbers = {};  // of all the leaves, sorted
};

void add_cuts(const Tree& tree, const Node& node, const common::TreeNode& found,
              std::vector<Cut>* cuts) {
  for (size_t i = 0; i < found.children.size(); ++i) {
    if (!found.children[i].finding) return cuts->push_back({&found, &node, i});
    add_cuts(tree, tree[node.children[i]], found.children[i], cuts);
  }
}

}  // namespace

Searched search(const Tree& tree, common::GameAlgorithm algorithm,
                bool explains, common::Stats* stats) {
  Game game = {tree};
  for (const Node& node : tree) {
    if (node.children.empty()) game.numbers.push_back(node.number);
  }
  std::sort(game.numbers.begin(), game.numbers.end());
  const bool prunes = algorithm == common::GameAlgorithm::kAlphaBeta;
  common::GameWatcher watcher(
      game, {explains, false, common::kMaxBracketDepth + 1}, prunes);
  const int value =
      common::GameSearch(game, algorithm, false, &watcher)
          .value(0, tree[0].max_moves ? Player::kMax : Player::kMin);
  watcher.report(stats);
  Searched searched = {watcher.tree(), {prunes, game.value_words()}, 0};
  while (searched.root.children[searched.move].value != value) ++searched.move;
  return searched;
}

std::vector<Cut> cuts_in(const Tree& tree, const Searched& searched) {
  std::vector<Cut> cuts;
  add_cuts(tree, tree[0], searched.root, &cuts);
  return cuts;
}

}  // namespace trace::tree
