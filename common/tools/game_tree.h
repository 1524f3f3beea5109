// Copyright 2026 The ai-course-solvers contributors.
// The top of a finished game search, and two ways to show it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/tools/game_observer.h"

namespace common {

struct TreeNode {
  Player player = Player::kMax;
  Window window = {};         // alpha and beta when the search arrived here
  std::string move = {};      // the move that leads here; empty at the root
  std::string position = {};  // with '/' between rows, if it has rows
  std::optional<Finding> finding = {};  // nothing if the branch was pruned
  int value = 0;
  std::vector<TreeNode> children = {};  // empty at the depth limit
};

struct TreeStyle {
  // A tree of bare numbers has no best utility, and no positions to show.
  bool is_game() const { return best_utility != kInfinity; }

  bool with_windows;  // whether the search has an alpha and a beta
  int best_utility;   // no value is above this, or below its negative
};

// Tells the search as a worked solution on standard error. `side` is the
// game's own name for MAX, if it has one.
void explain_tree(const TreeNode& root, TreeStyle style,
                  const std::string& side);

// Prints the tree in Graphviz's language.
void print_dot(const TreeNode& root, TreeStyle style);

}  // namespace common
