// Copyright 2026 The ai-course-solvers contributors.
// A weighted graph with a heuristic, and its file.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "common/text/strings.h"

namespace trace {

using Name = std::string;
using Cost = int64_t;  // in thousandths, so that sums and ties are exact

// Capitals count only among names that are otherwise the same.
struct Alphabetical {
  bool operator()(const Name& a, const Name& b) const {
    return std::pair(common::lower_case(a), a) <
           std::pair(common::lower_case(b), b);
  }
};
template <typename Value>
using ByName = std::map<Name, Value, Alphabetical>;

struct Graph {
  ByName<ByName<Cost>> edges;  // from each node
  ByName<Cost> h;
  Name start;
  std::set<Name> goals;
};

// Throws common::BadInput.
Graph read_graph(std::string_view bytes);
std::string write_cost(Cost cost);

}  // namespace trace
