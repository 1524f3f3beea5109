// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/game_tree.h"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "common/text/strings.h"
#include "common/tools/output.h"

namespace common {
namespace {

std::string_view player_name(Player player) {
  return player == Player::kMax ? "MAX" : "MIN";
}

std::string score(int value) {
  if (value == kInfinity || value == -kInfinity)
    return value > 0 ? "+inf" : "-inf";
  return cat(value > 0 ? "+" : "", value);
}

// Outside its window a value is only a bound, unless the game ends there or
// nothing lies beyond the bound.
std::string worth(const TreeNode& node, TreeStyle style,
                  std::string_view at_most, std::string_view at_least) {
  if (node.finding == Finding::kGameOver) return score(node.value);
  const bool is_upper =
      node.value <= node.window.alpha && node.value > -style.best_utility;
  const bool is_lower =
      node.value >= node.window.beta && node.value < style.best_utility;
  return cat(is_upper ? at_most : is_lower ? at_least : "", score(node.value));
}

// That a move is worth at least a loss would say nothing.
std::string worth_in_words(const TreeNode& node, TreeStyle style) {
  const std::string words = worth(node, style, "at most ", "at least ");
  if (words == score(node.value) || std::abs(node.value) < style.best_utility)
    return "worth " + words;
  return cat("of no interest, as ", node.value > 0 ? "MAX" : "MIN",
             " already has a win");
}

const TreeNode* chosen_child(const TreeNode& root) {
  for (const TreeNode& child : root.children) {
    if (child.value == root.value) return &child;
  }
  return nullptr;
}

void explain_cut_off(const TreeNode& node, const std::string& indent) {
  std::string skipped;
  for (const TreeNode& child : node.children) {
    if (!child.finding) skipped += cat(skipped.empty() ? "" : ", ", child.move);
  }
  if (skipped.empty()) return;
  const bool is_max = node.player == Player::kMax;
  note(cat(indent, "Cut-off: ", player_name(node.player), " can get ",
           score(node.value), " here, and ", player_name(opponent(node.player)),
           " already has ", is_max ? "beta = " : "alpha = ",
           score(is_max ? node.window.beta : node.window.alpha),
           " elsewhere. Not tried: ", skipped, '.'));
}

void explain_moves(const TreeNode& node, TreeStyle style,
                   const std::string& indent) {
  for (const TreeNode& child : node.children) {
    if (!child.finding) break;
    const std::string step = cat(indent, player_name(node.player), " tries ",
                                 child.move, ", giving ", child.position);
    if (child.children.empty()) {
      note(cat(step, ": ", worth_in_words(child, style),
               child.finding == Finding::kGameOver  ? " (the game is over)."
               : child.finding == Finding::kInTable ? " (from the table)."
                                                    : " (searched deeper)."));
      continue;
    }
    note(cat(step,
             style.with_windows
                 ? cat(", with alpha = ", score(child.window.alpha),
                       " and beta = ", score(child.window.beta))
                 : "",
             ':'));
    explain_moves(child, style, indent + "  ");
    note(cat(indent, "  So ", child.move, " is ", worth_in_words(child, style),
             '.'));
  }
  explain_cut_off(node, indent);
}

std::string dot_attributes(const TreeNode& node, TreeStyle style) {
  std::string label;
  for (const std::string_view row : split(node.position, '/')) {
    if (!row.empty()) label += cat(row, "\\n");
  }
  if (!node.finding) {
    return cat("label=\"", label,
               "pruned\", style=dashed, color=gray50, fontcolor=gray50");
  }
  label += cat(player_name(node.player), ' ', worth(node, style, "≤ ", "≥ "));
  if (node.finding == Finding::kGameOver) label += "\\ngame over";
  if (node.finding == Finding::kInTable) label += "\\nin table";
  if (style.with_windows && !node.children.empty()) {
    label +=
        cat("\\nα=", score(node.window.alpha), " β=", score(node.window.beta));
  }
  return cat("label=\"", label, "\", fillcolor=",
             node.player == Player::kMax ? "lightblue1" : "bisque");
}

// Prints the node as number `id`, and returns the next free number.
int print_subtree(const TreeNode& node, TreeStyle style, int id) {
  print(cat("  n", id, " [", dot_attributes(node, style), "];\n"));
  const TreeNode* chosen = id == 0 ? chosen_child(node) : nullptr;
  int next = id + 1;
  for (const TreeNode& child : node.children) {
    print(cat("  n", id, " -> n", next, " [label=\" ", child.move, '"',
              &child == chosen ? ", color=red, fontcolor=red, penwidth=3" : "",
              child.finding ? "" : ", style=dashed, color=gray50", "];\n"));
    next = print_subtree(child, style, next);
  }
  return next;
}

}  // namespace

void explain_tree(const TreeNode& root, TreeStyle style,
                  const std::string& mover) {
  note(cat("MAX", mover.empty() ? "" : cat(" (", mover, ')'), " is to move at ",
           root.position, ". Values are MAX's: +1 wins, 0 draws, -1 loses."));
  explain_moves(root, style, "  ");
  const TreeNode* chosen = chosen_child(root);
  note(cat("The position is ", worth_in_words(root, style),
           chosen ? cat(". MAX plays ", chosen->move,
                        ", the first move of that value.")
                  : "."));
}

void print_dot(const TreeNode& root, TreeStyle style) {
  print(
      "digraph game {\n"
      "  ordering=out;\n"
      "  node [shape=box, style=\"rounded,filled\", fontname=monospace];\n"
      "  edge [fontname=monospace];\n");
  print_subtree(root, style, 0);
  print("}\n");
}

}  // namespace common
