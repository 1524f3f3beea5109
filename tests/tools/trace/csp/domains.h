// Copyright 2026 The ai-course-solvers contributors.
// The values that are left for each variable, while inference removes them and
// the search puts them back.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "tests/tools/trace/csp/problem.h"

namespace trace::csp {

class CurrentDomains {
 public:
  CurrentDomains(Domains domains, Tester* tester)
      : domains_(std::move(domains)), tester_(tester) {}

  const Domains& all() const { return domains_; }
  const Values& operator[](int variable) const { return domains_[variable]; }
  // The first variable that has no value left.
  std::optional<int> first_empty() const;

  // Removes the values that fail the test. True if there were any.
  template <typename Test>
  bool keep_only(int variable, Test passes) {
    const size_t before = removals();
    for (size_t index = domains_[variable].size(); index-- > 0;) {
      if (!passes(domains_[variable][index])) remove(variable, index);
    }
    return removals() > before;
  }

  // How many values have been removed so far.
  size_t removals() const { return removals_.size(); }
  // Puts the latest back, until only so many stay removed.
  void restore(size_t count);

 private:
  struct Removal {
    int variable;
    size_t index;  // that the value had in the domain
    Value value;
  };
  void remove(int variable, size_t index);

  Domains domains_;
  Tester* tester_;
  std::vector<Removal> removals_;
};

}  // namespace trace::csp
