// Copyright 2026 The ai-course-solvers contributors.
// The answers to questions 1 and 2 of the first handout, for any graph.
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/written/parts.h"

namespace written {
namespace {

using common::cat;
using trace::Cost;
using trace::write_cost;
using trace::graph::Graph;
using trace::graph::Id;
using trace::graph::Ids;
using trace::graph::Search;

std::string listed(const Graph& graph, const Ids& ids,
                   std::string_view conjunction) {
  std::vector<std::string> names;
  for (const Id id : ids) names.push_back(literal(graph.nodes[id].name));
  return common::in_words(names, conjunction);
}

// A list of nodes in which a line can end only between two of them. The dashes
// and the spaces of their names become those that never break.
std::string unbroken(std::string_view list) {
  std::string text;
  bool is_in_quotes = false;
  for (const char c : list) {
    if (c == '"') is_in_quotes = !is_in_quotes;
    text += c == '-' ? "\u2011" : c == ' ' && is_in_quotes ? "\u00A0" : cat(c);
  }
  return text;
}

std::string worked_search(const Graph& graph, Search search) {
  std::string text;
  add_row({"Current node", "Frontier", "Explored"}, &text);
  const auto add_step = [&](const Ids& current,
                            const trace::graph::Frontier& frontier,
                            const Ids& explored) {
    add_row({unbroken(write_names(graph, current)),
             unbroken(write_frontier(graph, frontier)),
             unbroken(write_names(graph, explored))},
            &text);
  };
  // Nothing has been spent at the start, so its f is its h in both searches.
  add_step({}, {{graph.nodes[graph.start].h.value_or(0), graph.start}}, {});
  trace::graph::Observer observer;
  observer.tested = [&](Id current, const trace::graph::Frontier& frontier,
                        const Ids& explored) {
    add_step({current}, frontier, explored);
  };
  const std::optional<trace::graph::Route> route =
      best_first(graph, search, false, observer);
  if (!route)
    return text + "\nThe frontier is now empty, so no goal can be reached.";
  text += cat("\nIt finds the path ", literal(write_names(graph, route->path)),
              ", which costs ", write_cost(route->cost), ". ");
  const Cost least = true_costs(graph)[graph.start];
  if (route->cost == least) return text + "No path is cheaper.";
  return cat(text, "The cheapest path costs only ", write_cost(least), ". ",
             search == Search::kGreedy ? "Greedy search misses it because it "
                                         "ignores what it has already spent."
             : overestimated(graph).empty()
                 ? "A\\* misses it because h is not consistent, and a node is "
                   "never explored twice."
                 : "A\\* is not sure to find it, because h is not admissible.");
}

std::string admissibility(const Graph& graph) {
  const Ids too_high = overestimated(graph);
  const std::vector<Cost> costs = true_costs(graph);
  std::string table;
  add_row({"Node", "Estimate h", "True cost", "Is h at most the true cost?"},
          &table);
  for (size_t id = 0; id < costs.size(); ++id) {
    const Cost h = graph.nodes[id].h.value_or(0);
    add_row({graph.nodes[id].name, write_cost(h), write_cost(costs[id]),
             h <= costs[id] ? "yes" : "no"},
            &table);
  }
  return cat(
      too_high.empty() ? "Yes" : "No",
      ". A heuristic is admissible if it never overestimates the true cost, "
      "which is that of the cheapest path to a goal. ",
      too_high.empty()
          ? "That holds at every node"
          : "This one overestimates at " + listed(graph, too_high, "and"),
      ":\n\n", table);
}

std::string consistency(const Graph& graph) {
  const auto edge = inconsistent_edge(graph);
  if (!edge)
    return "Along no edge does h fall by more than the edge costs, so h is "
           "consistent.";
  const auto& [from, to] = *edge;
  return cat("The heuristic is not consistent. From ",
             listed(graph, {from}, ""), " to ", listed(graph, {to}, ""),
             ", h falls from ", write_cost(graph.nodes[from].h.value_or(0)),
             " to ", write_cost(graph.nodes[to].h.value_or(0)),
             " while the edge costs only ",
             write_cost(graph.nodes[from].edges.at(to)), '.');
}

}  // namespace

void add_graph_parts(const Graph& graph, Parts* parts) {
  Ids goals;
  for (size_t id = 0; id < graph.nodes.size(); ++id) {
    if (graph.nodes[id].is_goal) goals.push_back(id);
  }
  parts->insert({{"start", listed(graph, {graph.start}, "")},
                 {"goal", listed(graph, goals, "or")},
                 {"greedy", worked_search(graph, Search::kGreedy)},
                 {"astar", worked_search(graph, Search::kAStar)},
                 {"admissible", admissibility(graph)},
                 {"consistent", consistency(graph)}});
}

}  // namespace written
