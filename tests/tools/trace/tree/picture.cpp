// Copyright 2026 The ai-course-solvers contributors.
// A game tree drawn for Graphviz, as a question or with its key.
#include <algorithm>
#include <string>

#include "common/strings.h"
#include "tests/tools/trace/tree/tree.h"

namespace trace::tree {
namespace {

// Draws a node and all below it. `found` is what the search made of the node,
// or null if the search did not come there.
std::string subtree(const Tree& tree, int id, const common::TreeNode* found,
                    const Searched* searched) {
  using common::cat;
  constexpr char kPruned[] = "style=dashed, color=gray50, fontcolor=gray40";
  const Node& node = tree[id];
  std::string label = write_cost(node.number);
  if (!node.children.empty()) {
    label = cat(id == 0 ? "" : cat("branch ", node.name, "\\n"),
                found != nullptr ? common::search_label(*found, searched->style)
                : node.max_moves ? "MAX"
                                 : "MIN");
  }
  const char* look =
      node.max_moves ? "fillcolor=lightblue1" : "fillcolor=bisque";
  if (node.children.empty()) look = "fillcolor=white";
  std::string text =
      cat("  n", id, " [label=\"", label, "\", ",
          searched != nullptr && found == nullptr ? kPruned : look, "];\n");
  for (size_t i = 0; i < node.children.size(); ++i) {
    const common::TreeNode* below =
        found != nullptr && found->children[i].finding ? &found->children[i]
                                                       : nullptr;
    const char* line = searched == nullptr ? ""
                       : below == nullptr  ? kPruned
                       : id == 0 && i == searched->move
                           ? "color=red, penwidth=3"
                           : "";
    text += cat("  n", id, " -> n", node.children[i], " [", line, "];\n",
                subtree(tree, node.children[i], below, searched));
  }
  return text;
}

}  // namespace

std::string picture(const Tree& tree, const Searched* searched) {
  // A tree with more leaves than this would be too small to read across a page.
  const bool sideways =
      std::count_if(tree.begin(), tree.end(), [](const Node& node) {
        return node.children.empty();
      }) > 16;
  // Its depth then sets its width, so the boxes are made narrow. Each line runs
  // straight from the side of one box to the side of the next.
  constexpr char kNarrow[] =
      "  ranksep=0.2; node [fontname=Helvetica, margin=\"0.06,0.04\"];\n"
      "  splines=line; edge [tailport=e, headport=w];\n";
  return common::cat(
      common::dot_heading(sideways), sideways ? kNarrow : "",
      subtree(tree, 0, searched != nullptr ? &searched->root : nullptr,
              searched),
      "}\n");
}

}  // namespace trace::tree
