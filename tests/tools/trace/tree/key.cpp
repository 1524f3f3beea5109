// Copyright 2026 The ai-course-solvers contributors.
// The key to a tree exercise: the value, the move and the pruned branches.
#include <string>

#include "common/output.h"
#include "common/strings.h"
#include "tests/tools/trace/tree/tree.h"

namespace trace::tree {

std::string write_value(int value, const Searched& searched) {
  return std::string(common::trim(common::score(value, searched.style), "+"));
}

common::Exit print_key(std::string_view bytes, const Request& request,
                       common::Stats* stats) {
  const Tree tree = read_tree(bytes, request.root);
  const Searched searched =
      search(tree, request.algorithm, request.explains, stats);
  if (request.as_dot) {
    common::print(picture(tree, request.is_blank ? nullptr : &searched));
    return common::Exit::kAnswered;
  }
  std::string pruned;
  for (const Cut& cut : cuts_in(tree, searched)) {
    for (size_t i = cut.tried; i < cut.node->children.size(); ++i)
      pruned += ' ' + tree[cut.node->children[i]].name;
  }
  common::print(common::cat(
      "value: ", write_value(searched.root.value, searched), "\nmove: ",
      searched.move + 1, "\npruned:", pruned.empty() ? " none" : pruned, '\n'));
  return common::Exit::kAnswered;
}

}  // namespace trace::tree
