// Copyright 2026 The ai-course-solvers contributors.
// A graph, its h values and a path through it, drawn for Graphviz.
#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/tools/trace/graph/graph.h"

namespace trace::graph {
namespace {

// Text that can stand between quotes in Graphviz's language.
std::string dot_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += c == '&' ? "&amp;" : common::cat(c);
  }
  return escaped;
}

// The nodes in breadth-first order from the start, and then those that it does
// not reach. Drawing edges in this order puts the start at the top.
Ids drawing_order(const Graph& graph) {
  Ids order;
  std::vector<bool> is_added(graph.nodes.size());
  const auto add = [&](Id id) {
    if (!is_added[id]) order.push_back(id);
    is_added[id] = true;
  };
  add(graph.start);
  for (size_t done = 0; done < order.size(); ++done) {
    for (const auto& [next, cost] : graph.nodes[order[done]].edges) add(next);
  }
  for (size_t id = 0; id < graph.nodes.size(); ++id) add(id);
  return order;
}

}  // namespace

std::string picture(const Graph& graph, const Ids& path,
                    const std::string& caption) {
  using common::cat;
  // Graphviz shrinks a picture to `size`, in inches of 96 pixels.
  std::string text = cat("digraph search {\n  label=\"", caption, R"(";
  fontname=Helvetica; size="16,10000"; ranksep=0.3;
  node [shape=box, style="rounded,filled", fillcolor=white, fontname=Helvetica];
  edge [fontname=Helvetica];
)");
  const Ids order = drawing_order(graph);
  Ids place(order.size());
  Ids next_on_path(order.size(), -1);
  for (size_t i = 0; i + 1 < path.size(); ++i)
    next_on_path[path[i]] = path[i + 1];
  for (size_t i = 0; i < order.size(); ++i) {
    const Node& node = graph.nodes[order[i]];
    place[order[i]] = i;
    text += cat("  n", i, " [label=\"", dot_text(node.name),
                i == 0 ? " (start)" : "", node.is_goal ? " (goal)" : "",
                node.h ? "\\nh = " + write_cost(*node.h) : "", '"',
                node.is_goal ? ", peripheries=2" : "",
                std::count(path.begin(), path.end(), order[i]) > 0
                    ? ", color=red, fillcolor=mistyrose"
                    : "",
                "];\n");
  }
  for (const Id from : order) {
    for (const auto& [to, cost] : graph.nodes[from].edges) {
      // An edge that costs the same both ways is one line with no arrow.
      const std::map<Id, Cost>& back = graph.nodes[to].edges;
      const bool both_ways = back.count(from) > 0 && back.at(from) == cost;
      if (both_ways && place[to] < place[from]) continue;
      const bool is_on_path =
          next_on_path[from] == to || (both_ways && next_on_path[to] == from);
      text += cat("  n", place[from], " -> n", place[to], " [label=\" ",
                  write_cost(cost), " \"", both_ways ? ", dir=none" : "",
                  is_on_path ? ", color=red, fontcolor=red, penwidth=3" : "",
                  "];\n");
    }
  }
  return text + "}\n";
}

}  // namespace trace::graph
