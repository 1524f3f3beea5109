// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/ac3.h"

#include <algorithm>
#include <deque>
#include <numeric>
#include <vector>

#include "common/error.h"
#include "common/strings.h"

namespace trace::csp {
namespace {

// Returns whether the domain of arc.from has changed.
bool revise(Arc arc, Domains* domains, Tester* tester) {
  Values values(domains->size());
  Values kept;
  for (const Value x : (*domains)[arc.from]) {
    const auto supports = [&](Value y) {
      values[arc.to] = y;
      values[arc.from] = x;
      return tester->holds(*arc.constraint, values);
    };
    const Values& others = (*domains)[arc.to];
    if (arc.from == arc.to
            ? supports(x)
            : std::any_of(others.begin(), others.end(), supports))
      kept.push_back(x);
  }
  kept.swap((*domains)[arc.from]);
  return kept.size() > (*domains)[arc.from].size();
}

bool has_empty(const Domains& domains) {
  return std::any_of(domains.begin(), domains.end(),
                     [](const Values& domain) { return domain.empty(); });
}

}  // namespace

Domains node_consistent(const Problem& problem, Tester* tester,
                        const OnRevision& observe) {
  Domains domains = problem.domains();
  for (const Constraint& constraint : problem.constraints) {
    if (constraint.scope.size() != 1) continue;
    const Arc arc = {constraint.scope[0], constraint.scope[0], &constraint};
    const bool has_changed = revise(arc, &domains, tester);
    observe({arc, has_changed, domains[arc.from], {}});
  }
  return domains;
}

Domains ac3(const Problem& problem, Tester* tester, const OnRevision& observe) {
  std::vector<Arc> arcs;
  std::vector<std::vector<size_t>> arcs_into(problem.variables.size());
  for (const Constraint& constraint : problem.constraints) {
    const std::vector<int>& scope = constraint.scope;
    if (scope.size() > 2) {
      throw common::BadInput(
          common::cat(common::quote(constraint.text), " has ", scope.size(),
                      " variables, but AC-3 takes two at most; use --method "
                      "backtrack, forward or backjump"));
    }
    for (size_t i = 0; i < 2 && scope.size() == 2; ++i) {
      arcs_into[scope[1 - i]].push_back(arcs.size());
      arcs.push_back({scope[i], scope[1 - i], &constraint});
    }
  }
  Domains domains = node_consistent(problem, tester, observe);
  std::deque<size_t> queue(arcs.size());
  std::iota(queue.begin(), queue.end(), 0);
  std::vector<bool> is_queued(arcs.size(), true);
  for (; !queue.empty() && !has_empty(domains); queue.pop_front()) {
    const Arc arc = arcs[queue.front()];
    is_queued[queue.front()] = false;
    const bool has_changed = revise(arc, &domains, tester);
    Revision revision = {arc, has_changed, domains[arc.from], {}};
    for (const size_t other : arcs_into[arc.from]) {
      if (!has_changed || revision.domain.empty() || is_queued[other] ||
          arcs[other].constraint == arc.constraint)
        continue;
      is_queued[other] = true;
      queue.push_back(other);
      revision.queued.push_back(arcs[other]);
    }
    observe(revision);
  }
  return domains;
}

}  // namespace trace::csp
