// Copyright 2026 The ai-course-solvers contributors.
// Greedy, uniform-cost and A* graph search, step by step.
#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/output.h"
#include "tests/tools/trace/trace.h"

namespace trace {
namespace {

using common::cat;
using common::print;

// Reopening nodes can take exponentially many goal tests.
constexpr int kMaxGoalTests = 10'000;

struct Outcome {
  std::optional<Route> route;
  Names reopened;
};

// For pairs of a node and its f.
constexpr auto kLowerF = [](const auto& a, const auto& b) {
  return a.second < b.second;
};

void print_row(const Name& current, const ByName<Cost>& frontier,
               const Names& explored) {
  std::vector<std::pair<Name, Cost>> queue(frontier.begin(), frontier.end());
  std::stable_sort(queue.begin(), queue.end(), kLowerF);
  std::vector<std::string> shown;
  shown.reserve(queue.size());
  for (const auto& [name, f] : queue)
    shown.push_back(cat(write_name(name), '(', write_cost(f), ')'));
  print(cat(write_name(current), '\t', common::join(shown, " "), '\t',
            write_names(explored), '\n'));
}

void note_cheaper_way(const Name& node, const Name& through, Cost g,
                      bool reopens) {
  const std::string way = cat("the way through ", write_name(through),
                              " costs only ", write_cost(g));
  common::note(reopens ? cat("trace: reopened ", write_name(node), ": ", way)
                       : cat("trace: ", write_name(node),
                             " stays explored, though ", way,
                             "; --reopen would change the key"));
}

// A node is tested for the goal when it leaves the frontier. A new way to a
// node replaces the old one only if it gives a lower f, so greedy search, whose
// f does not depend on the way, keeps the first one.
Outcome best_first(const Graph& graph, const GraphRequest& request) {
  const Search search = request.search;
  const bool prints_rows = !request.as_dot;
  const auto f = [&](const Name& node, Cost g) {
    return (search == Search::kGreedy ? 0 : g) +
           (search == Search::kUniformCost ? 0 : graph.h.at(node));
  };
  ByName<Route> best = {{graph.start, {0, {graph.start}}}};
  ByName<Cost> frontier = {{graph.start, f(graph.start, 0)}};
  Names explored;
  Names reopened;
  for (int tests = 0; !frontier.empty(); ++tests) {
    if (tests == kMaxGoalTests) {
      throw common::LimitReached(
          cat("the search passes the limit of ", tests,
              " goal tests; without --reopen it tests each node only once"));
    }
    const Name current =
        std::min_element(frontier.begin(), frontier.end(), kLowerF)->first;
    frontier.erase(current);
    const Route route = best.at(current);
    if (graph.goals.count(current) > 0) {
      if (prints_rows) print_row(current, frontier, explored);
      return {route, reopened};
    }
    explored.push_back(current);
    for (const auto& [next, cost] : graph.edges.at(current)) {
      const Cost g = route.g + cost;
      if (best.count(next) > 0 && f(next, best.at(next).g) <= f(next, g))
        continue;
      const auto closed = std::find(explored.begin(), explored.end(), next);
      if (closed != explored.end()) {
        note_cheaper_way(next, current, g, request.reopens);
        if (!request.reopens) continue;
        explored.erase(closed);
        if (std::count(reopened.begin(), reopened.end(), next) == 0)
          reopened.push_back(next);
      }
      (best[next] = {g, route.path}).path.push_back(next);
      frontier[next] = f(next, g);
    }
    if (prints_rows) print_row(current, frontier, explored);
  }
  return {std::nullopt, reopened};
}

}  // namespace

common::Exit trace_graph(std::string_view bytes, const GraphRequest& request) {
  const Graph graph = read_graph(bytes, request.search != Search::kUniformCost);
  if (!request.as_dot) print("current\tfrontier\texplored\n");
  const auto [route, reopened] = best_first(graph, request);
  if (request.as_dot) {
    print_graph_dot(graph, route);
  } else {
    print(cat("path: ", route ? write_names(route->path) : "None",
              "\ncost: ", route ? write_cost(route->g) : "None", '\n'));
    print_heuristic_tests(graph, reopened);
  }
  return route ? common::Exit::kAnswered : common::Exit::kNoSolution;
}

}  // namespace trace
