// Copyright 2026 The ai-course-solvers contributors.
// Node consistency and AC-3, as in the book.
#pragma once

#include <functional>
#include <vector>

#include "tests/tools/trace/csp/problem.h"

namespace trace::csp {

// Revising it removes the values of `from` that no value of `to` can go with.
// For a constraint on one variable, the two are the same.
struct Arc {
  int from;
  int to;
  const Constraint* constraint;
};

struct Revision {
  Arc arc;
  bool has_changed;
  const Values& domain;     // that is left for arc.from
  std::vector<Arc> queued;  // the arcs that went back into the queue
};
using OnRevision = std::function<void(const Revision&)>;

// The domains without the values that a constraint on one variable forbids.
Domains node_consistent(const Problem& problem, Tester* tester,
                        const OnRevision& observe);

// The arc-consistent domains. It stops as soon as one is empty. Throws
// common::BadInput if a constraint has three variables or more.
Domains ac3(const Problem& problem, Tester* tester, const OnRevision& observe);

}  // namespace trace::csp
