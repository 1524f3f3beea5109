// Copyright 2026 The ai-course-solvers contributors.
// A given game tree, under the same minimax and alpha-beta as the two games.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/game_search.h"
#include "common/games/tree.h"
#include "common/tools/stats.h"
#include "tests/tools/trace/cost.h"

namespace trace::tree {

struct Node {
  std::string name;  // "2.3" is the third branch of the second
  bool max_moves;
  Cost number = 0;  // of a leaf
  std::vector<int> children = {};
};
using Tree = std::vector<Node>;  // The root is first.

// read.cpp. Without a `root`, MAX moves first. Throws common::BadInput.
Tree read_tree(std::string_view bytes, std::optional<common::Player> root);

// search.cpp
struct Searched {
  common::TreeNode root;  // Its branches are in the order of the tree's.
  common::TreeStyle style;
  size_t move;  // the first of the best, counted from 0
};
// If it `explains`, it tells the search on standard error.
Searched search(const Tree& tree, common::GameAlgorithm algorithm,
                bool explains, common::Stats* stats);

// A node at which the search stopped before its last branch.
struct Cut {
  const common::TreeNode* found;
  const Node* node;
  size_t tried;  // how many of its branches
};
// In the order in which they were made.
std::vector<Cut> cuts_in(const Tree& tree, const Searched& searched);

// picture.cpp: the tree for Graphviz. If it is not `searched`, only the leaves
// have values.
std::string picture(const Tree& tree, const Searched* searched);

// key.cpp
struct Request {
  common::GameAlgorithm algorithm;
  std::optional<common::Player> root;  // nothing if --root is not given
  bool explains;
  bool as_dot;
  bool is_blank;
};

// A value as a leaf is written.
std::string write_value(int value, const Searched& searched);
common::Exit print_key(std::string_view bytes, const Request& request,
                       common::Stats* stats);

}  // namespace trace::tree
