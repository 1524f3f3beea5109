// Copyright 2026 The ai-course-solvers contributors.
// The answer to question 3 of the first handout, for any tree.
#include <cstdlib>
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/written/parts.h"

namespace written {
namespace {

using trace::tree::Searched;
using trace::tree::Tree;

std::string minimax_answer(const Searched& searched) {
  std::vector<std::string> worths;
  int best = 0;
  for (const common::TreeNode& child : searched.root.children) {
    worths.push_back(common::cat("move ", worths.size() + 1, " is worth ",
                                 write_value(child.value, searched)));
    best += child.value == searched.root.value;
  }
  return common::cat("At the root, ", common::in_words(worths, "and"),
                     ". So **MAX should make move ", searched.move + 1,
                     best > 1 ? "**, the first of the best," : "**,",
                     " and the root is worth ",
                     write_value(searched.root.value, searched), '.');
}

std::string reason_for(const trace::tree::Cut& cut, const Tree& tree,
                       const Searched& searched) {
  using common::cat;
  const std::vector<int>& branches = cut.node->children;
  std::vector<std::string> pruned;
  for (size_t i = cut.tried; i < branches.size(); ++i)
    pruned.push_back(tree[branches[i]].name);
  const bool is_max = cut.node->max_moves;
  const int limit = is_max ? cut.found->window.beta : cut.found->window.alpha;
  const std::string value = write_value(cut.found->value, searched);
  const char* side = is_max ? "at least " : "at most ";
  const std::string start = cat(
      "- **Branch", pruned.size() > 1 ? "es " : " ",
      common::in_words(pruned, "and"), ".** With branch ",
      tree[branches[cut.tried - 1]].name, ", ", cut.found->mover(), " makes ",
      cut.node->name.empty() ? "the root" : "branch " + cut.node->name,
      " worth ", side, value, ". ");
  if (std::abs(limit) == common::kInfinity && limit == cut.found->value)
    return cat(start, "No other branch could be better for ",
               cut.found->mover(), ".\n");
  return cat(start, is_max ? "MIN" : "MAX", " is already sure of ",
             is_max ? "at most " : "at least ", write_value(limit, searched),
             " elsewhere, and gains nothing by coming here (", value,
             is_max ? " ≥ β" : " ≤ α", ").\n");
}

}  // namespace

void add_tree_parts(const Tree& tree, Parts* parts) {
  common::Stats unused;
  const Searched pruning =
      search(tree, common::GameAlgorithm::kAlphaBeta, false, &unused);
  std::string reasons;
  for (const trace::tree::Cut& cut : cuts_in(tree, pruning))
    reasons += reason_for(cut, tree, pruning);
  parts->insert(
      {{"minimax", minimax_answer(search(tree, common::GameAlgorithm::kMinimax,
                                         false, &unused))},
       {"pruned",
        reasons.empty()
            ? "In this tree it prunes **no branch**."
            : "It prunes these branches, which are dashed in the picture:\n\n" +
                  reasons}});
}

}  // namespace written
