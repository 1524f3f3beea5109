// Copyright 2026 The ai-course-solvers contributors.
// The parts of `trace`. Those that take a file's bytes throw common::BadInput.
#pragma once

#include <optional>
#include <string_view>

#include "common/error.h"
#include "common/game_search.h"
#include "tests/tools/trace/graph.h"

namespace trace {

enum class Search { kAStar, kGreedy, kUniformCost };

struct GraphRequest {
  Search search;
  bool reopens;  // whether a cheaper way puts an explored node back
  bool as_dot;
};

struct TreeRequest {
  common::GameAlgorithm algorithm;
  std::optional<common::Player> root;  // nothing if --root is not given
  bool explains;
  bool as_dot;
};

// Each of these two reads a file and prints its key.
common::Exit trace_graph(std::string_view bytes, const GraphRequest& request);
common::Exit trace_tree(std::string_view bytes, const TreeRequest& request);

Graph read_graph(std::string_view bytes, bool needs_h);

// Prints the lines "admissible: " and "consistent: ". The second names the
// nodes that the search reopened, which only an inconsistent h can cause.
void print_heuristic_tests(Graph graph, const Names& reopened);

// Prints the graph for Graphviz, with the route in red.
void print_graph_dot(const Graph& graph, const std::optional<Route>& route);

}  // namespace trace
