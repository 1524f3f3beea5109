// Copyright 2026 The ai-course-solvers contributors.
// The two tests of a heuristic: is it admissible, and is it consistent?
#include <set>
#include <string>
#include <utility>

#include "common/output.h"
#include "tests/tools/trace/trace.h"

namespace trace {
namespace {

using common::cat;

// The cost from each node to its nearest goal, by Dijkstra's search backwards
// from the goals. A node that cannot reach a goal is left out.
ByName<Cost> true_costs(const Graph& graph) {
  ByName<Cost> to_goal;
  std::set<std::pair<Cost, Name>> open;
  for (const Name& goal : graph.goals) open.emplace(0, goal);
  while (!open.empty()) {
    const auto [cost, name] = open.extract(open.begin()).value();
    if (!to_goal.emplace(name, cost).second) continue;
    for (const auto& [from, edges] : graph.edges) {
      if (edges.count(name) > 0) open.emplace(cost + edges.at(name), from);
    }
  }
  return to_goal;
}

std::string admissibility(const Graph& graph) {
  for (const auto& [name, cost] : true_costs(graph)) {
    if (graph.h.at(name) <= cost) continue;
    return cat("no, h(", write_name(name), ") = ", write_cost(graph.h.at(name)),
               " but its true cost is ", write_cost(cost));
  }
  return "yes";
}

std::string consistency(const Graph& graph) {
  for (const auto& [from, edges] : graph.edges) {
    for (const auto& [to, cost] : edges) {
      if (graph.h.at(from) <= cost + graph.h.at(to)) continue;
      return cat("no, on ", write_name(from), " -> ", write_name(to),
                 " h falls by ", write_cost(graph.h.at(from) - graph.h.at(to)),
                 " but the edge costs ", write_cost(cost));
    }
  }
  return "yes";
}

// The book says that a consistent h is admissible, so an exception needs a
// word.
void explain_goal_above_zero(const Graph& graph) {
  for (const Name& goal : graph.goals) {
    if (graph.h.at(goal) == 0) continue;
    return common::note(cat(
        "trace: h is consistent but not admissible, because the goal ",
        write_name(goal), " has h = ", write_cost(graph.h.at(goal)),
        " although nothing is left to pay there. Consistency only compares the "
        "two ends of each edge. It implies admissibility only if h is 0 at "
        "every goal."));
  }
}

}  // namespace

void print_heuristic_tests(Graph graph, const Names& reopened) {
  // Uniform-cost search needs no h. A file that gives none means h = 0.
  bool gives_h = false;
  for (const auto& [name, h] : graph.h) gives_h |= h > 0;
  if (!gives_h) {
    for (const auto& [name, edges] : graph.edges) graph.h[name] = 0;
  }
  if (const std::optional<Name> name = node_without_h(graph)) {
    const std::string verdict =
        cat("unknown, ", write_name(*name), " has no h\n");
    return common::print(cat("admissible: ", verdict, "consistent: ", verdict));
  }
  const std::string consistent = consistency(graph);
  common::print(
      cat("admissible: ", admissibility(graph), "\nconsistent: ", consistent,
          reopened.empty() ? "" : "; reopened " + write_names(reopened), '\n'));
  if (consistent == "yes") explain_goal_above_zero(graph);
}

}  // namespace trace
