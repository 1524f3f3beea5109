// Copyright 2026 The ai-course-solvers contributors.
// A partial assignment: the variables that have a value, in the order in which
// they got it, and the domains that inference has left for the others.
#pragma once

#include <vector>

#include "tests/tools/trace/csp/domains.h"
#include "tests/tools/trace/csp/problem.h"

namespace trace::csp {

class Assignment {
 public:
  using Constraints = std::vector<const Constraint*>;

  Assignment(const Problem& problem, Domains domains, Tester* tester);

  void add(int variable, Value value) {
    values_[variable] = value;
    place_[variable] = path_.size();
    removals_before_[variable] = domains_.removals();
    path_.push_back(variable);
  }
  // Takes back the latest value, and all that was inferred from it.
  void remove_last();

  int variable_count() const { return values_.size(); }
  bool is_complete() const { return path_.size() == values_.size(); }
  bool has(int variable) const { return place_[variable] >= 0; }
  const std::vector<int>& path() const { return path_; }
  // Where in the path the variable is.
  int place(int variable) const { return place_[variable]; }
  // Only those of the variables in the path mean anything.
  const Values& values() const { return values_; }
  const CurrentDomains& domains() const { return domains_; }
  CurrentDomains& domains() { return domains_; }
  const Constraints& constraints_on(int variable) const {
    return constraints_on_[variable];
  }

  // Whether the constraint holds with this value for a variable that has none.
  // Its other variables must have values.
  bool allows(const Constraint& constraint, int variable, Value value) {
    values_[variable] = value;
    return tester_->holds(constraint, values_);
  }
  // Of the constraints that this value would break, the one that was the first
  // to have all its other variables assigned. Null if the value is legal.
  const Constraint* broken_by(int variable, Value value);
  // How many values of its domain would break no constraint.
  int count_legal_values(int variable);

 private:
  Tester* tester_;
  std::vector<Constraints> constraints_on_;
  CurrentDomains domains_;
  Values values_;
  std::vector<int> path_;
  std::vector<int> place_;  // or -1
  std::vector<size_t> removals_before_;
};

}  // namespace trace::csp
