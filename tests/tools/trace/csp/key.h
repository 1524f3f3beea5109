// Copyright 2026 The ai-course-solvers contributors.
// The key to a constraint problem: a row for each step, and the result.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.h"
#include "common/tools/stats.h"
#include "tests/tools/trace/csp/backtrack.h"

namespace trace::csp {

// tables.cpp
using Row = std::vector<std::string>;
using OnRow = std::function<void(const Row&)>;

// Each of these two gives a header and then up to 10,000 rows to `add_row`.
std::optional<Values> search_table(const Problem& problem, Method method,
                                   Order order, const OnRow& add_row,
                                   common::Stats* stats);
Domains ac3_table(const Problem& problem, const OnRow& add_row);

// "X=1 Y=2"
std::string write_solution(const Problem& problem, const Values& values);
// "X={1} Y={1,2}"
std::string write_domains(const Problem& problem, const Domains& domains);

// picture.cpp: the constraint graph for Graphviz. A constraint on three
// variables or more is a box.
std::string picture(const Problem& problem);

// key.cpp
int64_t count_solutions(const Problem& problem, common::Stats* stats);

enum class Output { kKey, kCount, kAll, kPicture };
struct Request {
  Method method;
  Order order;
  Output output;
};
common::Exit print_key(std::string_view bytes, const Request& request,
                       common::Stats* stats);

}  // namespace trace::csp
