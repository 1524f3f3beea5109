// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/game_tree.h"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "common/text/strings.h"
#include "common/tools/output.h"

namespace common {
namespace {

bool max_moves(const TreeNode& node) { return node.player == Player::kMax; }
const char* mover(const TreeNode& node) {
  return max_moves(node) ? "MAX" : "MIN";
}

// A win is +1, but a leaf in a tree of numbers is 3 and not +3.
std::string score(int value, TreeStyle style) {
  if (std::abs(value) == kInfinity) return value > 0 ? "+inf" : "-inf";
  return cat(value > 0 && style.is_game() ? "+" : "", value);
}

// The lowest and the highest value that the node can have, as far as the search
// has shown. A result that is not between alpha and beta may be only a bound.
std::pair<int, int> bounds(const TreeNode& node, int best) {
  if (!node.finding) return {-best, best};
  if (node.finding == Finding::kGameOver) return {node.value, node.value};
  if (node.children.empty()) {
    return {node.value <= node.window.alpha ? -best : node.value,
            node.value >= node.window.beta ? best : node.value};
  }
  int low = max_moves(node) ? -best : best;
  int high = low;
  for (const TreeNode& child : node.children) {
    const auto [least, most] = bounds(child, best);
    low = max_moves(node) ? std::max(low, least) : std::min(low, least);
    high = max_moves(node) ? std::max(high, most) : std::min(high, most);
  }
  return {low, high};
}

std::string worth(const TreeNode& node, TreeStyle style,
                  std::string_view at_most, std::string_view at_least) {
  const auto [low, high] = bounds(node, style.best_utility);
  const std::string value = score(node.value, style);
  return low == high ? value
                     : cat(node.value > low ? at_most : at_least, value);
}

// A child is given its parent's alpha and beta. A value between the two then
// becomes MAX's new alpha, or MIN's new beta.
bool changes_window(const TreeNode& child) {
  return child.finding && child.window.alpha < child.value &&
         child.value < child.window.beta;
}

const TreeNode* chosen_child(const TreeNode& root) {
  for (const TreeNode& child : root.children) {
    if (child.value == root.value) return &child;
  }
  return nullptr;
}

// "At most a win" would say nothing, so that bound is put in other words.
std::string worth_in_words(const TreeNode& node, TreeStyle style) {
  const std::string words = worth(node, style, "at most ", "at least ");
  if (words == score(node.value, style) ||
      std::abs(node.value) < style.best_utility)
    return "is worth " + words;
  return cat("cannot beat the win that ", node.value > 0 ? "MAX" : "MIN",
             " already has");
}

// A move whose name is a whole phrase reads better in quotes.
std::string move_in_words(const TreeNode& node) {
  return count_of(node.move, " ") > 1 ? cat('"', node.move, '"') : node.move;
}

std::string window_in_words(Window window, TreeStyle style) {
  if (!style.with_windows) return "";
  return cat(", with alpha = ", score(window.alpha, style),
             " and beta = ", score(window.beta, style));
}

void explain_cut_off(const TreeNode& node, TreeStyle style,
                     const std::string& indent) {
  const int limit = max_moves(node) ? node.window.beta : node.window.alpha;
  if (max_moves(node) ? node.value < limit : node.value > limit) return;
  std::vector<std::string> skipped;
  for (const TreeNode& child : node.children) {
    if (!child.finding) skipped.push_back(move_in_words(child));
  }
  const std::string cause = cat(
      score(node.value, style),
      max_moves(node) ? " >= beta = " : " <= alpha = ", score(limit, style));
  if (skipped.empty())
    return note(cat(indent, cause, ", but no move is left."));
  note(cat(indent, "Cut-off: ", cause, ", so ", max_moves(node) ? "MIN" : "MAX",
           " does at least as well elsewhere.\n", indent,
           "Not tried: ", join(skipped, ", "), '.'));
}

void explain_moves(const TreeNode& node, TreeStyle style,
                   const std::string& indent) {
  for (const TreeNode& child : node.children) {
    if (!child.finding) break;
    const std::string step =
        cat(indent, mover(node), " tries ", move_in_words(child),
            style.is_game() ? ", giving " + child.position : "");
    if (child.children.empty()) {
      note(cat(step, ", which ", worth_in_words(child, style),
               !style.is_game()                      ? "."
               : child.finding == Finding::kGameOver ? " (the game is over)."
               : child.finding == Finding::kInTable  ? " (from the table)."
                                                     : " (searched deeper)."));
    } else {
      note(cat(step, window_in_words(child.window, style), ':'));
      explain_moves(child, style, indent + "  ");
      note(cat(indent, "So ", move_in_words(child), ' ',
               worth_in_words(child, style), '.'));
    }
    if (!style.with_windows || !changes_window(child)) continue;
    const int old = max_moves(node) ? child.window.alpha : child.window.beta;
    note(cat(indent, max_moves(node) ? "Now alpha = " : "Now beta = ",
             score(child.value, style), " (it was ", score(old, style), ")."));
  }
  explain_cut_off(node, style, indent);
}

std::string box_text(const TreeNode& node, TreeStyle style) {
  if (!style.is_game() && !node.position.empty()) return node.position;
  std::string label = node.move.empty() ? "" : node.move + "\\n";
  for (const std::string_view row : tokens(node.position, "/"))
    label += cat(row == node.position ? node.position : join(row, " "), "\\n");
  if (!node.finding) return label + "pruned";
  label += cat(mover(node), ' ', worth(node, style, "≤ ", "≥ "));
  if (node.finding == Finding::kGameOver) return label + "\\ngame over";
  if (node.finding == Finding::kInTable) return label + "\\nin table";
  if (node.children.empty() || !style.with_windows) return label;
  std::string alpha = score(node.window.alpha, style);
  std::string beta = score(node.window.beta, style);
  for (const TreeNode& child : node.children) {
    if (changes_window(child))
      (max_moves(node) ? alpha : beta) += " → " + score(child.value, style);
  }
  label += cat("\\nα = ", alpha, "\\nβ = ", beta);
  if (node.children.back().finding) return label;
  return cat(label, "\\ncut-off: ", score(node.value, style),
             max_moves(node) ? " ≥ β" : " ≤ α");
}

// About how many pixels wide the node's tree is when drawn from the top down.
int width_of(const TreeNode& node, TreeStyle style) {
  int below = 0;
  for (const TreeNode& child : node.children) below += width_of(child, style);
  return std::max(below, style.is_game() || !node.children.empty() ? 180 : 55);
}

// Prints the node as number `id`, and returns the next free number. The leaves
// of a node other than the root are spread over this many `columns`.
int print_subtree(const TreeNode& node, TreeStyle style, int columns, int id) {
  const char* look =
      max_moves(node) ? "fillcolor=lightblue1" : "fillcolor=bisque";
  if (!node.finding) look = "style=dashed, color=gray50, fontcolor=gray40";
  print(cat("  n", id, " [label=\"", box_text(node, style), "\", ", look,
            "];\n"));
  const TreeNode* chosen = id == 0 ? chosen_child(node) : nullptr;
  int next = id + 1;
  int leaves = 0;
  for (const TreeNode& child : node.children) {
    const int place = id > 0 && child.children.empty() ? leaves++ : 0;
    print(cat("  n", id, " -> n", next, " [minlen=", 1 + place % columns,
              &child == chosen ? ", color=red, penwidth=3" : "",
              child.finding ? "" : ", style=dashed, color=gray50", "];\n"));
    next = print_subtree(child, style, columns, next);
  }
  return next;
}

}  // namespace

void explain_tree(const TreeNode& root, TreeStyle style,
                  const std::string& side) {
  note(cat(mover(root), side.empty() ? "" : cat(" (", side, ')'), " is to move",
           style.is_game() ? " at " + root.position : "",
           window_in_words(root.window, style), '.'));
  note(style.is_game() ? "Values are MAX's: +1 wins, 0 draws, -1 loses."
                       : "MAX wants a high value, and MIN a low one.");
  if (style.with_windows)
    note("So far, MAX is sure of at least alpha, and MIN of at most beta.");
  explain_moves(root, style, "  ");
  const TreeNode* chosen = chosen_child(root);
  note(cat("The position ", worth_in_words(root, style),
           chosen ? cat(". ", mover(root), " plays ", move_in_words(*chosen),
                        ", the first move of that value.")
                  : "."));
}

// A tree that is too wide for a page is drawn from left to right, and a game's
// many leaves then stand in columns: eight of boards, or four of wider labels.
// Graphviz shrinks what is still too wide to `size`, in inches of 96 pixels.
void print_dot(const TreeNode& root, TreeStyle style) {
  const bool sideways = width_of(root, style) > 1600;
  const int columns = contains(root.position, "/") ? 8 : 4;
  print(cat("digraph game {\n  rankdir=", sideways ? "LR" : "TB", R"(;
  ordering=out; nodesep=0.1; ranksep=0.3; size="16,10000";
  node [shape=box, style="rounded,filled", fontname=monospace, fontsize=12];
  node [width=0.4, height=0.3];
  edge [arrowhead=none];
)"));
  print_subtree(root, style, sideways && style.is_game() ? columns : 1, 0);
  print("}\n");
}

}  // namespace common
