// Copyright 2026 The ai-course-solvers contributors.
// The key to a graph exercise: its table, its path and the tests of its h.
#include <algorithm>
#include <string>
#include <utility>

#include "common/output.h"
#include "common/strings.h"
#include "common/tools/program.h"
#include "tests/tools/trace/graph/graph.h"

namespace trace::graph {
namespace {

using common::cat;

void add_name(const Node& node, std::string* text) {
  if (!text->empty()) *text += ' ';
  *text +=
      common::contains(node.name, " ") ? cat('"', node.name, '"') : node.name;
}

std::string admissibility(const Graph& graph) {
  const Ids ids = overestimated(graph);
  if (ids.empty()) return "yes";
  return cat("no, h(", write_names(graph, {ids[0]}),
             ") = ", write_cost(graph.nodes[ids[0]].h.value_or(0)),
             " but its true cost is ", write_cost(true_costs(graph)[ids[0]]));
}

std::string consistency(const Graph& graph) {
  const std::optional<std::pair<Id, Id>> edge = inconsistent_edge(graph);
  if (!edge) return "yes";
  const Node& from = graph.nodes[edge->first];
  const Cost fall =
      from.h == kInfinite
          ? kInfinite
          : from.h.value_or(0) - graph.nodes[edge->second].h.value_or(0);
  return cat("no, on ", write_names(graph, {edge->first}), " -> ",
             write_names(graph, {edge->second}), " h falls by ",
             write_cost(fall), " but the edge costs ",
             write_cost(from.edges.at(edge->second)));
}

// Only an inconsistent h can cause nodes to be `reopened`.
void print_tests_of_h(const Graph& graph, const Ids& reopened) {
  const auto first = [&](bool (*test)(const Node&)) -> Id {
    return std::find_if(graph.nodes.begin(), graph.nodes.end(), test) -
           graph.nodes.begin();
  };
  const Id none = graph.nodes.size();
  // Uniform-cost search needs no h. A file that gives none means h = 0.
  const Id without_h = first([](const Node& node) { return !node.h; });
  if (without_h != none &&
      first([](const Node& node) { return node.h > 0; }) != none) {
    const std::string verdict =
        cat("unknown, ", write_names(graph, {without_h}), " has no h\n");
    return common::print(cat("admissible: ", verdict, "consistent: ", verdict));
  }
  common::print(
      cat("admissible: ", admissibility(graph),
          "\nconsistent: ", consistency(graph),
          reopened.empty() ? "" : "; reopened " + write_names(graph, reopened),
          '\n'));
  // The book says that a consistent h is admissible, so an exception needs a
  // word.
  const Id goal =
      first([](const Node& node) { return node.is_goal && node.h > 0; });
  if (goal == none || inconsistent_edge(graph)) return;
  common::remark(cat(
      "h is consistent but not admissible, because the goal ",
      write_names(graph, {goal}),
      " has h = ", write_cost(graph.nodes[goal].h.value_or(0)),
      " although nothing is left to pay there. Consistency only compares the "
      "two ends of each edge. It implies admissibility only if h is 0 at every "
      "goal."));
}

}  // namespace

std::string write_names(const Graph& graph, const Ids& ids) {
  std::string text;
  for (const Id id : ids) add_name(graph.nodes[id], &text);
  return text;
}

std::string write_frontier(const Graph& graph, const Frontier& frontier) {
  std::string text;
  std::string shown;  // Equal values of f stand together, and are written once.
  Cost last = -1;
  for (const auto& [f, id] : frontier) {
    if (std::exchange(last, f) != f) shown = cat('(', write_cost(f), ')');
    add_name(graph.nodes[id], &text);
    text += shown;
  }
  return text;
}

common::Exit print_key(std::string_view bytes, const Request& request,
                       common::Stats* stats) {
  const Graph graph = read_graph(
      bytes, request.search != Search::kUniformCost && !request.is_blank);
  if (request.is_blank) {
    common::print(picture(graph, {}, ""));
    return common::Exit::kAnswered;
  }
  Ids reopened;
  Observer observer;
  observer.tested = [&](Id current, const Frontier& frontier,
                        const Ids& explored) {
    stats->add_nodes(
        graph.nodes[current].is_goal ? 0 : graph.nodes[current].edges.size());
    if (request.as_dot) return;
    common::print(cat(write_names(graph, {current}), '\t',
                      write_frontier(graph, frontier), '\t',
                      write_names(graph, explored), '\n'));
  };
  observer.cheaper = [&](Id node, Id through, Cost g) {
    const std::string name = write_names(graph, {node});
    const std::string way =
        cat("the way through ", write_names(graph, {through}), " costs only ",
            write_cost(g));
    common::remark(request.reopens ? cat("reopened ", name, ": ", way)
                                   : cat(name, " stays explored, though ", way,
                                         "; --reopen would change the key"));
    if (request.reopens &&
        std::count(reopened.begin(), reopened.end(), node) == 0)
      reopened.push_back(node);
  };
  if (!request.as_dot) common::print("current\tfrontier\texplored\n");
  const std::optional<Route> route =
      best_first(graph, request.search, request.reopens, observer);
  if (request.as_dot) {
    common::print(route ? picture(graph, route->path,
                                  cat("The path in red costs ",
                                      write_cost(route->cost), '.'))
                        : picture(graph, {}, "No goal can be reached."));
  } else {
    common::print(
        cat("path: ", route ? write_names(graph, route->path) : "None",
            "\ncost: ", route ? write_cost(route->cost) : "None", '\n'));
    print_tests_of_h(graph, reopened);
  }
  return route ? common::Exit::kAnswered : common::Exit::kNoSolution;
}

}  // namespace trace::graph
