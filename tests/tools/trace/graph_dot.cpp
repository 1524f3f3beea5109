// Copyright 2026 The ai-course-solvers contributors.
// A graph, its h values and the path that was found, drawn for Graphviz.
#include <algorithm>
#include <string>

#include "common/output.h"
#include "tests/tools/trace/trace.h"

namespace trace {
namespace {

using common::cat;
using common::print;

// Text that can stand between quotes in Graphviz's language.
std::string dot_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += c == '&' ? "&amp;" : cat(c);
  }
  return escaped;
}

// The nodes in breadth-first order from the start, and then those that it does
// not reach. Drawing edges in this order puts the start at the top.
Names drawing_order(const Graph& graph) {
  Names order = {graph.start};
  const auto add = [&](const Name& name) {
    if (std::count(order.begin(), order.end(), name) == 0)
      order.push_back(name);
  };
  for (size_t done = 0; done < order.size();) {
    for (const auto& [next, cost] : graph.edges.at(order[done++])) add(next);
  }
  for (const auto& [name, edges] : graph.edges) add(name);
  return order;
}

std::string node_attributes(const Graph& graph, const Name& name,
                            const Names& path) {
  const bool is_goal = graph.goals.count(name) > 0;
  const bool is_on_path = std::count(path.begin(), path.end(), name) > 0;
  return cat(
      "label=\"", dot_text(name), name == graph.start ? " (start)" : "",
      is_goal ? " (goal)" : "",
      graph.h.count(name) > 0 ? "\\nh = " + write_cost(graph.h.at(name)) : "",
      '"', is_goal ? ", peripheries=2" : "",
      is_on_path ? ", color=red, fillcolor=mistyrose" : "");
}

bool has_step(const Names& path, const Name& from, const Name& to) {
  const Names step = {from, to};
  return std::search(path.begin(), path.end(), step.begin(), step.end()) !=
         path.end();
}

}  // namespace

void print_graph_dot(const Graph& graph, const std::optional<Route>& route) {
  const Names path = route ? route->path : Names();
  const std::string caption =
      route ? cat("The path in red costs ", write_cost(route->g), '.')
            : "No goal can be reached.";
  // Graphviz shrinks a picture to `size`, in inches of 96 pixels.
  print(cat("digraph search {\n  label=\"", caption,
            "\";\n"
            "  fontname=Helvetica; size=\"16,10000\"; ranksep=0.3;\n"
            "  node [shape=box, style=\"rounded,filled\", fillcolor=white, "
            "fontname=Helvetica];\n"
            "  edge [fontname=Helvetica];\n"));
  const Names order = drawing_order(graph);
  ByName<size_t> ids;
  for (size_t id = 0; id < order.size(); ++id) {
    ids[order[id]] = id;
    print(
        cat("  n", id, " [", node_attributes(graph, order[id], path), "];\n"));
  }
  for (const Name& from : order) {
    for (const auto& [to, cost] : graph.edges.at(from)) {
      // An edge that costs the same both ways is one line with no arrow.
      const ByName<Cost>& back = graph.edges.at(to);
      const bool both_ways = back.count(from) > 0 && back.at(from) == cost;
      if (both_ways && ids[to] < ids[from]) continue;
      const bool is_on_path =
          has_step(path, from, to) || (both_ways && has_step(path, to, from));
      print(cat("  n", ids[from], " -> n", ids[to], " [label=\" ",
                write_cost(cost), " \"", both_ways ? ", dir=none" : "",
                is_on_path ? ", color=red, fontcolor=red, penwidth=3" : "",
                "];\n"));
    }
  }
  print("}\n");
}

}  // namespace trace
