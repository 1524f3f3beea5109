// Copyright 2026 The ai-course-solvers contributors.
// A weighted graph with a heuristic, and a route through it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/strings.h"

namespace trace {

using Name = std::string;
using Names = std::vector<Name>;
using Cost = int64_t;  // in millionths, so that sums and ties are exact

// Capitals decide the order only between names that are otherwise the same.
struct Alphabetical {
  bool operator()(const Name& a, const Name& b) const {
    return std::pair(common::lower_case(a), a) <
           std::pair(common::lower_case(b), b);
  }
};
template <typename Value>
using ByName = std::map<Name, Value, Alphabetical>;

struct Graph {
  ByName<ByName<Cost>> edges;  // the edges that leave each node
  ByName<Cost> h;              // a goal's is 0 unless the file gives another
  Name start;
  std::set<Name> goals;
};

struct Route {
  Cost g;
  Names path;
};

// The first node that has no h, if there is one.
std::optional<Name> node_without_h(const Graph& graph);

// Reads a number from 0, with up to six decimals. With nine digits before them,
// even a path through every node has a cost that fits in a Cost.
std::optional<Cost> read_cost(std::string_view text, size_t max_digits = 9);
std::string write_cost(Cost cost);

// A name that has spaces is written in quotes.
std::string write_name(const Name& name);
std::string write_names(const Names& names);

}  // namespace trace
