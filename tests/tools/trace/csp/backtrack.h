// Copyright 2026 The ai-course-solvers contributors.
// Backtracking search as in the book's figure, with its three steps, and
// conflict-directed backjumping.
#pragma once

#include <functional>
#include <optional>
#include <set>

#include "tests/tools/trace/csp/ac3.h"
#include "tests/tools/trace/csp/assignment.h"
#include "tests/tools/trace/csp/problem.h"

namespace trace::csp {

enum class Method { kBacktrack, kForward, kMac, kBackjump, kAc3 };
// Whether the search removes values from the domains as it goes.
constexpr bool infers(Method method) {
  return method == Method::kForward || method == Method::kMac;
}

enum class VariableOrder { kFile, kMrv, kDegree, kMrvThenDegree };
enum class ValueOrder { kFile, kLeastConstraining };
struct Order {
  VariableOrder variables = VariableOrder::kFile;
  ValueOrder values = ValueOrder::kFile;
};

// A value that a variable did not take. If it has neither of the two reasons,
// it was taken and led to a dead end.
struct Rejection {
  Value value;
  const Constraint* broken = nullptr;  // if it breaks one
  std::optional<int> emptied = {};  // the variable that it leaves with no value
};

using ConflictSet = std::set<int>;  // Each is a place in the assignment's path.

// Any of these may be empty.
struct Observer {
  std::function<void(const Rejection&)> rejected;
  // The search leaves a variable. It has given it a value, or has none left.
  std::function<void(const Assignment&, int variable, const ConflictSet&)>
      visited;
};

// A Search is for one use.
class Search {
 public:
  using OnSolution = std::function<void(const Values&)>;

  // The `method` is not kAc3. For kMac it throws as Arcs does.
  Search(const Problem& problem, Method method, Order order, Tester* tester,
         Observer observer = {});

  std::optional<Values> first_solution();
  // For any method but backjumping.
  void each_solution(OnSolution use);

  int64_t values_tried() const { return values_tried_; }

 private:
  // backtrack.cpp
  bool run();
  bool backtrack();
  std::optional<ConflictSet> backjump();
  const Constraint* conflict_of(int variable, Value value);
  bool inference(int variable, Value value);
  std::optional<int> forward_check(int variable);
  std::optional<int> maintain_arc_consistency(int variable, Value value);
  bool accept_solution() const;
  void report_rejection(const Rejection& rejection) const;
  void report_visit(int variable, const ConflictSet& conflicts = {}) const;

  // ordering.cpp
  int select_unassigned_variable();
  Values order_domain_values(int variable);
  int count_remaining_values(int variable);
  int degree(int variable);

  Method method_;
  Order order_;
  Tester* tester_;
  Observer observer_;
  OnSolution use_solution_;   // If there is one, the search goes on.
  std::optional<Arcs> arcs_;  // for kMac
  Assignment assignment_;
  int64_t values_tried_ = 0;
};

}  // namespace trace::csp
