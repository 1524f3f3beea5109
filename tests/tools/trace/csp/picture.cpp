// Copyright 2026 The ai-course-solvers contributors.
// The constraint graph, drawn for Graphviz.
#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "tests/tools/trace/csp/key.h"

namespace trace::csp {

std::string picture(const Problem& problem) {
  using common::cat;
  std::string text =
      "graph constraints {\n  node [shape=circle, fontname=Helvetica, "
      "fontsize=12];\n";
  for (size_t i = 0; i < problem.variables.size(); ++i)
    text += cat("  v", i, " [label=\"", problem.variables[i].name, "\"];\n");
  std::set<std::pair<int, int>> drawn;
  for (size_t i = 0; i < problem.constraints.size(); ++i) {
    const std::vector<int>& scope = problem.constraints[i].scope;
    if (scope.size() == 2 &&
        drawn.insert(std::minmax(scope[0], scope[1])).second)
      text += cat("  v", scope[0], " -- v", scope[1], ";\n");
    if (scope.size() <= 2) continue;
    text += cat("  c", i, " [shape=box, label=\"", problem.constraints[i].text,
                "\"];\n");
    for (const int variable : scope)
      text += cat("  c", i, " -- v", variable, ";\n");
  }
  return text + "}\n";
}

}  // namespace trace::csp
