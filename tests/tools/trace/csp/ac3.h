// Copyright 2026 The ai-course-solvers contributors.
// Node consistency and AC-3, as in the book.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "tests/tools/trace/csp/domains.h"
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
inline void ignore_revision(const Revision& /*revision*/) {}

// The domains without the values that a constraint on one variable forbids.
Domains node_consistent(const Problem& problem, Tester* tester,
                        const OnRevision& observe = ignore_revision);

// Both arcs of each constraint on two variables, in the file's order.
class Arcs {
 public:
  using Ids = std::vector<size_t>;

  // Throws common::BadInput if a constraint has three variables or more.
  Arcs(const Problem& problem, Tester* tester);

  const Arc& operator[](size_t id) const { return arcs_[id]; }
  Ids all() const;
  const Ids& into(int variable) const { return into_[variable]; }

  // AC-3, with these arcs in its queue at the start. It stops as soon as a
  // domain is empty, and then returns that variable.
  std::optional<int> ac3(const Ids& start, CurrentDomains* domains,
                         const OnRevision& observe = ignore_revision);

 private:
  bool revise(const Arc& arc, CurrentDomains* domains);

  Tester* tester_;
  std::vector<Arc> arcs_;
  std::vector<Ids> into_;
  Values values_;  // in which revise() tries its pairs
};

// The domains after node consistency and AC-3. Throws as Arcs does.
Domains arc_consistent(const Problem& problem, Tester* tester,
                       const OnRevision& observe = ignore_revision);

// The same problem with one constraint for each pair of variables, as the book
// has it.
Problem with_pairs_joined(const Problem& problem);

}  // namespace trace::csp
