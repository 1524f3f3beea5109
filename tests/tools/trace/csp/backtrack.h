// Copyright 2026 The ai-course-solvers contributors.
// Backtracking search as in the book: plain, with forward checking, or with
// conflict-directed backjumping.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "tests/tools/trace/csp/problem.h"

namespace trace::csp {

enum class Method { kBacktrack, kForward, kBackjump, kAc3 };
enum class Order { kFile, kFewestValues };

// A value that a variable did not take, or did not keep.
struct Rejection {
  Value value;
  const Constraint* broken = nullptr;  // if it breaks one
  std::optional<int> emptied = {};  // the variable that it leaves with no value
};

// The search comes to a variable, or back to it, and stays until it has taken a
// value or has none left.
struct Visit {
  int variable;
  std::vector<Rejection> rejected = {};
  std::optional<Value> taken = {};
  std::set<int> conflicts = {};  // in backjumping; each is a place in path()
};

class Search {
 public:
  using OnVisit = std::function<void(const Search&, const Visit&)>;

  // The `method` is not kAc3. `observe` may be empty.
  Search(const Problem& problem, Method method, Order order, Tester* tester,
         OnVisit observe = nullptr);

  std::optional<Values> first_solution();
  // For any method but backjumping.
  int64_t count_solutions();

  // The assigned variables.
  const std::vector<int>& path() const { return path_; }
  bool is_assigned(int variable) const { return place_[variable] >= 0; }
  const Values& values() const { return values_; }
  const Domains& domains() const { return domains_; }
  int64_t values_tried() const { return values_tried_; }

 private:
  bool backtrack(std::set<int>* blamed);
  int select_variable();
  // Of the constraints that the variable's value breaks, the one that was the
  // first to have all its other variables assigned.
  const Constraint* broken_by(int variable);
  // Returns the variable that it has left with no value, if there is one.
  std::optional<int> check_forward(int variable);
  void undo(size_t removals);

  struct Removal {
    int variable;
    size_t index;  // that the value had in the domain
    Value value;
  };

  Method method_;
  Order order_;
  Tester* tester_;
  OnVisit observe_;
  std::vector<std::vector<const Constraint*>> constraints_on_;
  Domains domains_;
  Values values_;
  std::vector<int> path_;
  std::vector<int> place_;  // of each variable in the path, or -1
  std::vector<Removal> removals_;
  bool counts_ = false;
  int64_t solutions_ = 0;
  int64_t values_tried_ = 0;
};

}  // namespace trace::csp
