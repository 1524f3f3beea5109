// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/ac3.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/strings.h"

namespace trace::csp {
namespace {

// A queue that holds no arc twice.
class ArcQueue {
 public:
  explicit ArcQueue(size_t arcs) : is_queued_(arcs) {}

  bool empty() const { return ids_.empty(); }

  // False if the arc is already in the queue.
  bool push(size_t id) {
    if (is_queued_[id]) return false;
    is_queued_[id] = true;
    ids_.push(id);
    return true;
  }

  size_t pop() {
    const size_t id = ids_.front();
    ids_.pop();
    is_queued_[id] = false;
    return id;
  }

 private:
  std::queue<size_t> ids_;
  std::vector<bool> is_queued_;
};

// Whether the code is parts joined by "and", each on two variables at most.
bool has_binary_parts(const Code& code) {
  struct Part {
    std::set<Value> variables;  // the first three
    bool is_binary;
  };
  std::vector<Part> stack;
  for (const auto& [op, operand] : code) {
    if (op <= Op::kVariable) stack.push_back({{}, true});
    if (op == Op::kVariable) stack.back().variables = {operand};
    const Part right = stack.back();
    if (op >= Op::kTimes) stack.pop_back();
    Part& part = stack.back();
    for (const Value variable : right.variables) {
      if (part.variables.size() < 3) part.variables.insert(variable);
    }
    part.is_binary = op == Op::kAnd ? part.is_binary && right.is_binary
                                    : part.variables.size() < 3;
  }
  return stack.back().is_binary;
}

}  // namespace

Domains node_consistent(const Problem& problem, Tester* tester,
                        const OnRevision& observe) {
  CurrentDomains domains(problem.domains(), tester);
  Values values(problem.variables.size());
  for (const Constraint& constraint : problem.constraints) {
    if (constraint.scope.size() != 1) continue;
    const int variable = constraint.scope[0];
    const bool has_changed = domains.keep_only(variable, [&](Value value) {
      values[variable] = value;
      return tester->holds(constraint, values);
    });
    observe({{variable, variable, &constraint},
             has_changed,
             domains[variable],
             {}});
  }
  return domains.all();
}

Arcs::Arcs(const Problem& problem, Tester* tester)
    : tester_(tester),
      into_(problem.variables.size()),
      values_(problem.variables.size()) {
  for (const Constraint& constraint : problem.constraints) {
    const std::vector<int>& scope = constraint.scope;
    if (scope.size() > 2) {
      throw common::BadInput(common::cat(
          common::quote(constraint.text), " has ", scope.size(),
          " variables, but AC-3 takes two at most; ",
          has_binary_parts(constraint.code)
              ? "put each part on a line of its own, without the 'and', or "
              : "",
          "use --method backtrack, forward or backjump"));
    }
    for (size_t i = 0; i < 2 && scope.size() == 2; ++i) {
      into_[scope[1 - i]].push_back(arcs_.size());
      arcs_.push_back({scope[i], scope[1 - i], &constraint});
    }
  }
}

Arcs::Ids Arcs::all() const {
  Ids ids(arcs_.size());
  std::iota(ids.begin(), ids.end(), 0);
  return ids;
}

std::optional<int> Arcs::ac3(const Ids& start, CurrentDomains* domains,
                             const OnRevision& observe) {
  tester_->add_work(work::kQueue + arcs_.size() / work::kFlagsCleared);
  ArcQueue queue(arcs_.size());
  for (const size_t id : start) queue.push(id);
  while (!queue.empty()) {
    const Arc& arc = arcs_[queue.pop()];
    const bool is_revised = revise(arc, domains);
    const Values& domain = (*domains)[arc.from];
    std::vector<Arc> queued;
    if (is_revised && !domain.empty()) {
      // A neighbour's value may have needed one of those that are gone.
      for (const size_t id : into_[arc.from]) {
        if (arcs_[id].constraint != arc.constraint && queue.push(id))
          queued.push_back(arcs_[id]);
      }
      tester_->add_work(into_[arc.from].size());
    }
    observe({arc, is_revised, domain, std::move(queued)});
    if (domain.empty()) return arc.from;
  }
  return std::nullopt;
}

// True if the domain of arc.from has lost a value.
bool Arcs::revise(const Arc& arc, CurrentDomains* domains) {
  tester_->add_work(work::kLookUp);
  const Values& others = (*domains)[arc.to];
  return domains->keep_only(arc.from, [&](Value x) {
    values_[arc.from] = x;
    return std::any_of(others.begin(), others.end(), [&](Value y) {
      values_[arc.to] = y;
      return tester_->holds(*arc.constraint, values_);
    });
  });
}

Domains arc_consistent(const Problem& problem, Tester* tester,
                       const OnRevision& observe) {
  Arcs arcs(problem, tester);
  CurrentDomains domains(node_consistent(problem, tester, observe), tester);
  if (!domains.first_empty()) arcs.ac3(arcs.all(), &domains, observe);
  return domains.all();
}

Problem with_pairs_joined(const Problem& problem) {
  Problem joined = {problem.variables, problem.names, {}};
  std::map<std::pair<int, int>, size_t> index_of_pair;
  for (const Constraint& constraint : problem.constraints) {
    const std::vector<int>& scope = constraint.scope;
    const size_t next = joined.constraints.size();
    const size_t index =
        scope.size() != 2
            ? next
            : index_of_pair.emplace(std::minmax(scope[0], scope[1]), next)
                  .first->second;
    if (index == next) {
      joined.constraints.push_back(constraint);
      continue;
    }
    Code& code = joined.constraints[index].code;
    code.insert(code.end(), constraint.code.begin(), constraint.code.end());
    code.push_back({Op::kAnd});
  }
  return joined;
}

}  // namespace trace::csp
