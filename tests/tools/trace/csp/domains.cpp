// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/domains.h"

namespace trace::csp {

std::optional<int> CurrentDomains::first_empty() const {
  for (size_t variable = 0; variable < domains_.size(); ++variable) {
    if (domains_[variable].empty()) return variable;
  }
  return std::nullopt;
}

void CurrentDomains::remove(int variable, size_t index) {
  Values& domain = domains_[variable];
  removals_.push_back({variable, index, domain[index]});
  domain.erase(domain.begin() + index);
  tester_->add_work(domain.size() / work::kValuesMoved);
}

void CurrentDomains::restore(size_t count) {
  for (; removals_.size() > count; removals_.pop_back()) {
    const auto [variable, index, value] = removals_.back();
    domains_[variable].insert(domains_[variable].begin() + index, value);
  }
}

}  // namespace trace::csp
