// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/backtrack.h"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "tests/tools/trace/csp/ac3.h"

namespace trace::csp {

Search::Search(const Problem& problem, Method method, Order order,
               Tester* tester, OnVisit observe)
    : method_(method),
      order_(order),
      tester_(tester),
      observe_(std::move(observe)),
      constraints_on_(problem.variables.size()),
      domains_(method == Method::kForward
                   ? node_consistent(problem, tester, [](const Revision&) {})
                   : problem.domains()),
      values_(problem.variables.size()),
      place_(problem.variables.size(), -1) {
  for (const Constraint& constraint : problem.constraints) {
    for (const int variable : constraint.scope)
      constraints_on_[variable].push_back(&constraint);
  }
}

std::optional<Values> Search::first_solution() {
  std::set<int> blamed;
  return backtrack(&blamed) ? std::optional(values_) : std::nullopt;
}

int64_t Search::count_solutions() {
  counts_ = true;
  first_solution();
  return solutions_;
}

// True if the assignment can be completed. If it cannot, backjumping says which
// of the assigned variables are `blamed` for that.
bool Search::backtrack(std::set<int>* blamed) {
  if (path_.size() == values_.size()) {
    ++solutions_;
    return !counts_;
  }
  const int variable = select_variable();
  const int place = place_[variable] = path_.size();
  path_.push_back(variable);
  Visit visit = {variable};
  bool is_passed_over = false;
  // Forward checking changes only the domains of the other variables.
  for (const Value value : domains_[variable]) {
    ++values_tried_;
    values_[variable] = value;
    const size_t removals = removals_.size();
    Rejection rejection = {value};
    if (method_ == Method::kForward) {
      rejection.emptied = check_forward(variable);
    } else {
      rejection.broken = broken_by(variable);
    }
    std::set<int> conflicts;
    if (rejection.broken != nullptr) {
      for (const int other : rejection.broken->scope)
        conflicts.insert(place_[other]);
    } else if (!rejection.emptied) {
      visit.taken = value;
      if (observe_) observe_(*this, visit);
      if (backtrack(&conflicts)) return true;
      visit.rejected.clear();
      is_passed_over =
          method_ == Method::kBackjump && conflicts.count(place) == 0;
    }
    undo(removals);
    if (is_passed_over) {
      visit.conflicts = conflicts;
      break;
    }
    conflicts.erase(place);
    if (method_ == Method::kBackjump) visit.conflicts.merge(conflicts);
    if (observe_) visit.rejected.push_back(rejection);
  }
  path_.pop_back();
  place_[variable] = -1;
  visit.taken.reset();
  if (observe_ && !is_passed_over) observe_(*this, visit);
  *blamed = visit.conflicts;
  return false;
}

int Search::select_variable() {
  if (order_ == Order::kFile) return path_.size();
  tester_->add_work(values_.size());
  // The number of legal values, and the variable.
  std::pair<size_t, int> best = {SIZE_MAX, 0};
  for (int variable = 0; variable < static_cast<int>(values_.size());
       ++variable) {
    if (is_assigned(variable)) continue;
    const auto is_legal = [&](Value value) {
      values_[variable] = value;
      return broken_by(variable) == nullptr;
    };
    // Forward checking has already removed the values that are not legal.
    const Values& domain = domains_[variable];
    const size_t legal =
        method_ == Method::kForward
            ? domain.size()
            : std::count_if(domain.begin(), domain.end(), is_legal);
    best = std::min(best, {legal, variable});
  }
  return best.second;
}

const Constraint* Search::broken_by(int variable) {
  const Constraint* broken = nullptr;
  int earliest = values_.size();
  tester_->add_work(1);
  for (const Constraint* constraint : constraints_on_[variable]) {
    tester_->add_work(constraint->scope.size());
    int latest = -1;  // the last place among its other variables
    for (const int other : constraint->scope) {
      if (other != variable)
        latest = std::max<int>(
            latest, is_assigned(other) ? place_[other] : values_.size());
    }
    if (latest >= earliest || tester_->holds(*constraint, values_)) continue;
    broken = constraint;
    earliest = latest;
  }
  return broken;
}

// Each constraint that has just one variable left narrows that one's domain.
std::optional<int> Search::check_forward(int variable) {
  tester_->add_work(5);
  for (const Constraint* constraint : constraints_on_[variable]) {
    const std::vector<int>& scope = constraint->scope;
    tester_->add_work(scope.size());
    const auto is_open = [&](int other) { return !is_assigned(other); };
    if (std::count_if(scope.begin(), scope.end(), is_open) != 1) continue;
    const int other = *std::find_if(scope.begin(), scope.end(), is_open);
    Values& domain = domains_[other];
    for (size_t index = domain.size(); index-- > 0;) {
      values_[other] = domain[index];
      if (tester_->holds(*constraint, values_)) continue;
      removals_.push_back({other, index, domain[index]});
      domain.erase(domain.begin() + index);
      tester_->add_work(domain.size() / 16);
    }
    if (domain.empty()) return other;
  }
  return std::nullopt;
}

void Search::undo(size_t removals) {
  for (; removals_.size() > removals; removals_.pop_back()) {
    const auto [variable, index, value] = removals_.back();
    domains_[variable].insert(domains_[variable].begin() + index, value);
  }
}

}  // namespace trace::csp
