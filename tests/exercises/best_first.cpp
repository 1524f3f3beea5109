// Copyright 2026 The ai-course-solvers contributors.
// Greedy and A* graph search, step by step, and the two tests of a heuristic.
#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/tools/output.h"
#include "tests/exercises/graph.h"
#include "tests/exercises/trace.h"

namespace trace {
namespace {

using common::cat;
using common::print;
using Names = std::vector<Name>;

// Reopening can take exponentially many.
constexpr int kMaxGoalTests = 10'000;

struct Route {
  Cost g;
  Names path;
};

// Prints a row for each goal test, and lists the nodes that A* reopens.
std::optional<Route> best_first(const Graph& graph, Search search,
                                Names* reopened) {
  ByName<Route> best = {{graph.start, {0, {graph.start}}}};
  ByName<Cost> frontier = {{graph.start, graph.h.at(graph.start)}};  // with f
  Names explored;
  const auto lower_f = [](const auto& a, const auto& b) {
    return a.second < b.second;
  };
  print("current\tfrontier\texplored\n");
  for (int tests = 0; !frontier.empty(); ++tests) {
    if (tests == kMaxGoalTests)
      throw common::LimitReached(
          cat("the search passes the limit of ", tests, " goal tests"));
    const Name current =
        std::min_element(frontier.begin(), frontier.end(), lower_f)->first;
    frontier.erase(current);
    Route route = best.at(current);
    const bool is_goal = graph.goals.count(current) > 0;
    if (!is_goal) explored.push_back(current);
    for (const auto& [next, cost] :
         is_goal ? ByName<Cost>() : graph.edges.at(current)) {
      // Greedy's f does not depend on the way, so it keeps the first one.
      const Cost g = route.g + cost;
      if (best.count(next) > 0 &&
          (search == Search::kGreedy || best.at(next).g <= g))
        continue;
      (best[next] = {g, route.path}).path.push_back(next);
      frontier[next] = graph.h.at(next) + (search == Search::kAStar ? g : 0);
      const auto closed = std::find(explored.begin(), explored.end(), next);
      if (closed == explored.end()) continue;
      explored.erase(closed);
      common::note(cat("trace: reopened ", next, ": the way through ", current,
                       " costs only ", write_cost(g)));
      if (std::count(reopened->begin(), reopened->end(), next) == 0)
        reopened->push_back(next);
    }
    std::vector<std::pair<Name, Cost>> queue(frontier.begin(), frontier.end());
    std::stable_sort(queue.begin(), queue.end(), lower_f);
    Names shown;
    for (const auto& [name, f] : queue)
      shown.push_back(cat(name, '(', write_cost(f), ')'));
    print(cat(current, '\t', common::join(shown, " "), '\t',
              common::join(explored, " "), '\n'));
    if (is_goal) return route;
  }
  return std::nullopt;
}

// The true costs come from Dijkstra's search, backwards from the goals.
std::string admissibility(const Graph& graph) {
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
  for (const auto& [name, cost] : to_goal) {
    if (graph.h.at(name) <= cost) continue;
    return cat("no, h(", name, ") = ", write_cost(graph.h.at(name)),
               " but its true cost is ", write_cost(cost));
  }
  return "yes";
}

std::string consistency(const Graph& graph) {
  for (const auto& [from, edges] : graph.edges) {
    for (const auto& [to, cost] : edges) {
      if (graph.h.at(from) <= cost + graph.h.at(to)) continue;
      return cat("no, on ", from, " -> ", to, " h falls by ",
                 write_cost(graph.h.at(from) - graph.h.at(to)),
                 " but the edge costs ", write_cost(cost));
    }
  }
  return "yes";
}

}  // namespace

common::Exit trace_graph(std::string_view bytes, Search search) {
  const Graph graph = read_graph(bytes);
  Names reopened;
  const std::optional<Route> route = best_first(graph, search, &reopened);
  print(cat("path: ", route ? common::join(route->path, " ") : "None",
            "\ncost: ", route ? write_cost(route->g) : "None", "\nadmissible: ",
            admissibility(graph), "\nconsistent: ", consistency(graph),
            reopened.empty() ? "" : "; reopened " + common::join(reopened, " "),
            '\n'));
  return route ? common::Exit::kAnswered : common::Exit::kNoSolution;
}

}  // namespace trace
