// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/backtrack.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace trace::csp {

Search::Search(const Problem& problem, Method method, Order order,
               Tester* tester, Observer observer)
    : method_(method),
      order_(order),
      tester_(tester),
      observer_(std::move(observer)),
      assignment_(
          problem,
          infers(method) ? node_consistent(problem, tester) : problem.domains(),
          tester) {
  if (method == Method::kMac) arcs_.emplace(problem, tester);
}

std::optional<Values> Search::first_solution() {
  return run() ? std::optional(assignment_.values()) : std::nullopt;
}

void Search::each_solution(OnSolution use) {
  use_solution_ = std::move(use);
  run();
}

bool Search::run() {
  if (const std::optional<int> empty = assignment_.domains().first_empty()) {
    report_visit(*empty);
    return false;
  }
  return method_ == Method::kBackjump ? !backjump().has_value() : backtrack();
}

// True if the search has completed the assignment, and ends there.
bool Search::backtrack() {
  if (assignment_.is_complete()) return accept_solution();
  const int variable = select_unassigned_variable();
  for (const Value value : order_domain_values(variable)) {
    if (conflict_of(variable, value) != nullptr) continue;
    assignment_.add(variable, value);
    if (inference(variable, value)) {
      report_visit(variable);
      if (backtrack()) return true;
      report_rejection({value});
    }
    assignment_.remove_last();
  }
  report_visit(variable);
  return false;
}

// Returns nothing if it has completed the assignment. Otherwise it returns the
// variables that are to blame, and the search jumps to the latest of them.
std::optional<ConflictSet> Search::backjump() {
  if (assignment_.is_complete()) return std::nullopt;
  const int variable = select_unassigned_variable();
  const int place = assignment_.path().size();
  ConflictSet conflicts;
  for (const Value value : order_domain_values(variable)) {
    if (const Constraint* broken = conflict_of(variable, value)) {
      for (const int other : broken->scope) {
        if (other != variable) conflicts.insert(assignment_.place(other));
      }
      continue;
    }
    assignment_.add(variable, value);
    report_visit(variable, conflicts);
    std::optional<ConflictSet> blamed = backjump();
    if (!blamed) return std::nullopt;
    assignment_.remove_last();
    if (blamed->erase(place) == 0) return blamed;  // No other value can help.
    tester_->add_work(work::kInsert * blamed->size());
    conflicts.merge(*blamed);
    report_rejection({value});
  }
  report_visit(variable, conflicts);
  return conflicts;
}

// The constraint that rules the value out, or null if it is consistent with the
// assignment. Inference leaves only consistent values in a domain.
const Constraint* Search::conflict_of(int variable, Value value) {
  ++values_tried_;
  if (infers(method_)) return nullptr;
  const Constraint* broken = assignment_.broken_by(variable, value);
  if (broken != nullptr) report_rejection({value, broken});
  return broken;
}

// False if the variable's new value leaves another variable with none.
bool Search::inference(int variable, Value value) {
  std::optional<int> emptied;
  if (method_ == Method::kForward) emptied = forward_check(variable);
  if (method_ == Method::kMac)
    emptied = maintain_arc_consistency(variable, value);
  if (emptied) report_rejection({value, nullptr, emptied});
  return !emptied;
}

// Each constraint that has just one variable left narrows that one's domain.
// This function and the next return the variable whose domain became empty.
std::optional<int> Search::forward_check(int variable) {
  tester_->add_work(work::kLookUp);
  for (const Constraint* constraint : assignment_.constraints_on(variable)) {
    const std::vector<int>& scope = constraint->scope;
    tester_->add_work(scope.size());
    const auto is_open = [&](int other) { return !assignment_.has(other); };
    if (std::count_if(scope.begin(), scope.end(), is_open) != 1) continue;
    const int other = *std::find_if(scope.begin(), scope.end(), is_open);
    assignment_.domains().keep_only(other, [&](Value value) {
      return assignment_.allows(*constraint, other, value);
    });
    if (assignment_.domains()[other].empty()) return other;
  }
  return std::nullopt;
}

std::optional<int> Search::maintain_arc_consistency(int variable, Value value) {
  CurrentDomains& domains = assignment_.domains();
  domains.keep_only(variable, [value](Value one) { return one == value; });
  Arcs::Ids queue;
  for (const size_t id : arcs_->into(variable)) {
    if (!assignment_.has((*arcs_)[id].from)) queue.push_back(id);
  }
  return arcs_->ac3(queue, &domains);
}

// True if the search ends with this solution.
bool Search::accept_solution() const {
  if (!use_solution_) return true;
  use_solution_(assignment_.values());
  return false;
}

void Search::report_rejection(const Rejection& rejection) const {
  if (observer_.rejected) observer_.rejected(rejection);
}

void Search::report_visit(int variable, const ConflictSet& conflicts) const {
  if (observer_.visited) observer_.visited(assignment_, variable, conflicts);
}

}  // namespace trace::csp
