// Copyright 2026 The ai-course-solvers contributors.
// --dot: a game tree drawn for Graphviz.
#include <algorithm>
#include <string>

#include "common/games/tree.h"
#include "common/output.h"
#include "common/strings.h"

namespace common {
namespace {

std::string box_text(const TreeNode& node, const TreeStyle& style,
                     bool is_last_level) {
  std::string label = node.move.empty() ? "" : node.move + "\\n";
  for (const std::string_view row : tokens(node.position, "/"))
    label += cat(row == node.position ? node.position : join(row, " "), "\\n");
  if (!node.finding) return label + "pruned";
  label += search_label(node, style);
  if (node.finding == Finding::kGameOver) return label + "\\ngame over";
  // This explains a box that has no children where its neighbours have some.
  return node.finding == Finding::kInTable && !is_last_level
             ? label + "\\nseen before"
             : label;
}

// About how many pixels wide the node's tree is when drawn from the top down.
int width_of(const TreeNode& node) {
  int below = 0;
  for (const TreeNode& child : node.children) below += width_of(child);
  return std::max(below, 180);
}

// Prints the node as number `id`, with up to so many `levels` below it. It
// returns the next free number.
int print_subtree(const TreeNode& node, const TreeStyle& style, int levels,
                  int id) {
  const char* look =
      node.max_moves() ? "fillcolor=lightblue1" : "fillcolor=bisque";
  if (!node.finding) look = "style=dashed, color=gray50, fontcolor=gray40";
  print(cat("  n", id, " [label=\"", box_text(node, style, levels == 0), "\", ",
            look, "];\n"));
  const TreeNode* chosen = id == 0 ? chosen_child(node, style) : nullptr;
  int next = id + 1;
  for (const TreeNode& child : node.children) {
    print(cat("  n", id, " -> n", next,
              &child == chosen ? " [color=red, penwidth=3]"
              : child.finding  ? ""
                               : " [style=dashed, color=gray50]",
              ";\n"));
    next = print_subtree(child, style, levels - 1, next);
  }
  return next;
}

}  // namespace

std::string search_label(const TreeNode& node, const TreeStyle& style) {
  std::string label = cat(node.mover(), ' ', worth(node, style, "≤ ", "≥ "));
  if (node.children.empty() || !style.with_windows) return label;
  std::string alpha = score(node.window.alpha, style);
  std::string beta = score(node.window.beta, style);
  for (const TreeNode& child : node.children) {
    if (child.changes_window())
      (node.max_moves() ? alpha : beta) += " → " + score(child.value, style);
  }
  label += cat("\\nα = ", alpha, "\\nβ = ", beta);
  if (node.children.back().finding) return label;
  return cat(label, "\\ncut-off: ", score(node.value, style),
             node.max_moves() ? " ≥ β" : " ≤ α");
}

// Graphviz shrinks what is too wide to `size`, in inches of 96 pixels.
std::string dot_heading(bool sideways) {
  return cat("digraph game {\n  rankdir=", sideways ? "LR" : "TB", R"(;
  ordering=out; nodesep=0.1; ranksep=0.3; size="16,10000";
  node [shape=box, style="rounded,filled", fontname=monospace, fontsize=12];
  node [width=0.4, height=0.3];
  edge [arrowhead=none];
)");
}

void print_dot(const TreeNode& root, const TreeStyle& style, int depth) {
  print(dot_heading(width_of(root) > 1600));
  print_subtree(root, style, depth, 0);
  print("}\n");
}

}  // namespace common
