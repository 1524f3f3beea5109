// Copyright 2026 The ai-course-solvers contributors.
// Which variable the search takes next, and in what order it tries the values.
#include <algorithm>
#include <climits>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "tests/tools/trace/csp/backtrack.h"

namespace trace::csp {

int Search::select_unassigned_variable() {
  const VariableOrder order = order_.variables;
  if (order == VariableOrder::kFile) return assignment_.path().size();
  tester_->add_work(assignment_.variable_count());
  // The lowest rank is the best, and the first in the file among equals.
  std::pair<int, int> best_rank = {INT_MAX, 0};
  int best = 0;
  for (int variable = 0; variable < assignment_.variable_count(); ++variable) {
    if (assignment_.has(variable)) continue;
    const std::pair<int, int> rank = {
        order == VariableOrder::kDegree ? 0 : count_remaining_values(variable),
        order == VariableOrder::kMrv ? 0 : -degree(variable)};
    if (rank < best_rank) {
      best_rank = rank;
      best = variable;
    }
  }
  return best;
}

// The value that rules out the fewest is the one that leaves the most.
Values Search::order_domain_values(int variable) {
  Values values = assignment_.domains()[variable];
  if (order_.values == ValueOrder::kFile) return values;
  std::set<int> neighbours;
  for (const Constraint* constraint : assignment_.constraints_on(variable)) {
    tester_->add_work(work::kLookUp * constraint->scope.size());
    for (const int other : constraint->scope) {
      if (other != variable && !assignment_.has(other))
        neighbours.insert(other);
    }
  }
  std::map<Value, int> left;
  for (const Value value : values) {
    tester_->add_work(work::kTrial);
    assignment_.add(variable, value);
    for (const int other : neighbours)
      left[value] += assignment_.count_legal_values(other);
    assignment_.remove_last();
  }
  std::stable_sort(values.begin(), values.end(),
                   [&](Value a, Value b) { return left[a] > left[b]; });
  return values;
}

// Inference has already removed the values that are not legal.
int Search::count_remaining_values(int variable) {
  return infers(method_) ? assignment_.domains()[variable].size()
                         : assignment_.count_legal_values(variable);
}

// How many constraints tie the variable to another that has no value.
int Search::degree(int variable) {
  int count = 0;
  for (const Constraint* constraint : assignment_.constraints_on(variable)) {
    const std::vector<int>& scope = constraint->scope;
    tester_->add_work(scope.size());
    count += std::any_of(scope.begin(), scope.end(), [&](int other) {
      return other != variable && !assignment_.has(other);
    });
  }
  return count;
}

}  // namespace trace::csp
