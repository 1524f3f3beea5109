// Copyright 2026 The ai-course-solvers contributors.
// A weighted graph with a heuristic, and what trace works out about it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/tools/stats.h"
#include "tests/tools/trace/cost.h"

namespace trace::graph {

using Id = int;  // of a node; the ids follow the alphabet, which breaks ties
using Ids = std::vector<Id>;

struct Node {
  std::string name;
  std::map<Id, Cost> edges = {};  // those that leave it
  std::optional<Cost> h = {};
  bool is_goal = false;
};

struct Graph {
  std::vector<Node> nodes;
  Id start = 0;
};

// read.cpp. It says on standard error what it has passed over, and throws
// common::BadInput.
Graph read_graph(std::string_view bytes, bool needs_h);

// search.cpp
enum class Search { kAStar, kGreedy, kUniformCost };

struct Route {
  Cost cost;
  Ids path;
};

using Frontier = std::set<std::pair<Cost, Id>>;  // f, and the node

struct Observer {
  // A node has been tested for the goal, and expanded if it is none.
  std::function<void(Id current, const Frontier&, const Ids& explored)> tested =
      [](auto&&...) {};
  // The way to an explored node `through` another costs only `g`.
  std::function<void(Id node, Id through, Cost g)> cheaper = [](auto&&...) {};
};

// Throws common::LimitReached after 10,000 goal tests.
std::optional<Route> best_first(const Graph& graph, Search search, bool reopens,
                                const Observer& observer);

// heuristic.cpp. The last two need an h for every node.
// The cost from each node to its nearest goal, or kInfinite.
std::vector<Cost> true_costs(const Graph& graph);
// The nodes whose h is above their true cost.
Ids overestimated(const Graph& graph);
// The first edge along which h falls by more than the edge costs.
std::optional<std::pair<Id, Id>> inconsistent_edge(const Graph& graph);

// picture.cpp: the graph for Graphviz, with the `path` in red.
std::string picture(const Graph& graph, const Ids& path,
                    const std::string& caption);

// key.cpp
struct Request {
  Search search;
  bool reopens;  // whether a cheaper way puts an explored node back
  bool as_dot;
  bool is_blank;
};

// A name that has spaces is written in quotes.
std::string write_names(const Graph& graph, const Ids& ids);
// "B(7) C(9)"
std::string write_frontier(const Graph& graph, const Frontier& frontier);
common::Exit print_key(std::string_view bytes, const Request& request,
                       common::Stats* stats);

}  // namespace trace::graph
