// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/assignment.h"

#include <algorithm>
#include <utility>

namespace trace::csp {

Assignment::Assignment(const Problem& problem, Domains domains, Tester* tester)
    : tester_(tester),
      constraints_on_(problem.variables.size()),
      domains_(std::move(domains), tester),
      values_(problem.variables.size()),
      place_(problem.variables.size(), -1),
      removals_before_(problem.variables.size()) {
  for (const Constraint& constraint : problem.constraints) {
    for (const int variable : constraint.scope)
      constraints_on_[variable].push_back(&constraint);
  }
}

void Assignment::remove_last() {
  domains_.restore(removals_before_[path_.back()]);
  place_[path_.back()] = -1;
  path_.pop_back();
}

const Constraint* Assignment::broken_by(int variable, Value value) {
  const Constraint* broken = nullptr;
  int earliest = variable_count();
  tester_->add_work(1);
  for (const Constraint* constraint : constraints_on_[variable]) {
    tester_->add_work(constraint->scope.size());
    int latest = -1;  // the last place among its other variables
    for (const int other : constraint->scope) {
      if (other != variable)
        latest = std::max(latest, has(other) ? place(other) : variable_count());
    }
    if (latest >= earliest || allows(*constraint, variable, value)) continue;
    broken = constraint;
    earliest = latest;
  }
  return broken;
}

int Assignment::count_legal_values(int variable) {
  const Values& domain = domains_[variable];
  return std::count_if(domain.begin(), domain.end(), [&](Value value) {
    return broken_by(variable, value) == nullptr;
  });
}

}  // namespace trace::csp
