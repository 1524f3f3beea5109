// Copyright 2026 The ai-course-solvers contributors.
// The top of a finished game search, and two ways to show it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/games/observer.h"
#include "common/tools/settings.h"

namespace common {

// What to show of a search: --explain, --dot and --depth.
struct TreeView {
  bool explains = false;
  bool draws = false;
  int depth = -1;  // the deepest level to keep, if any; the root is level 0
};

// The settings of tictactoe and nim.
struct GameSettings : Settings {
  explicit GameSettings(const Options& options);

  bool memo;
  TreeView view;
};

struct TreeNode {
  bool max_moves() const { return player == Player::kMax; }
  const char* mover() const { return max_moves() ? "MAX" : "MIN"; }
  // A child is given its parent's alpha and beta. A value between the two then
  // becomes MAX's new alpha, or MIN's new beta.
  bool changes_window() const {
    return finding && window.alpha < value && value < window.beta;
  }

  Player player = Player::kMax;
  Window window = {};         // alpha and beta when the search arrived here
  std::string move = {};      // the move that leads here; empty at the root
  std::string position = {};  // with '/' between rows, if it has rows
  std::optional<Finding> finding = {};  // nothing if the branch was pruned
  int value = 0;
  std::vector<TreeNode> children = {};  // empty at the depth limit
};

// How a game's values are told.
struct ValueWords {
  int best;                // no value is above this, or below -best
  std::optional<int> win;  // MAX takes this at once if a move ends the game so
  std::string legend;      // a sentence that says what the values mean
  std::function<std::string(int)> name;  // of a finite value
};
// For a game that is won, lost or drawn: +1, -1 or 0.
ValueWords wins_and_losses(const std::string& legend);

struct TreeStyle {
  bool with_windows;  // whether the search has an alpha and a beta
  ValueWords values;
};

std::string score(int value, const TreeStyle& style);
// The node's score, after `at_most` or `at_least` if it is only a bound.
std::string worth(const TreeNode& node, const TreeStyle& style,
                  std::string_view at_most, std::string_view at_least);
// Whether the move to this child of the root ends the game with a win.
bool wins_at_once(const TreeNode& child, const TreeStyle& style);
// The first move that wins at once, and else the first of the best.
const TreeNode* chosen_child(const TreeNode& root, const TreeStyle& style);

// Tells the search as a worked solution on standard error. `side` is the
// game's own name for MAX, if it has one.
void explain_tree(const TreeNode& root, const TreeStyle& style,
                  const std::string& side);

// The lines of a box that tell a node's worth, and how alpha and beta changed.
std::string search_label(const TreeNode& node, const TreeStyle& style);
// The start of a tree's picture. One that is too wide for a page is drawn
// `sideways`, from left to right.
std::string dot_heading(bool sideways);
// Prints the tree in Graphviz's language.
void print_dot(const TreeNode& root, const TreeStyle& style, int depth);

}  // namespace common
