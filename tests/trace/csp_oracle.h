// Copyright 2026 The ai-course-solvers contributors.
// Works a constraint problem straight from the definitions, and shares no code
// with `trace`. It copies its state at each step, and undoes nothing.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tests/trace/random_csp.h"

namespace tests::traces {

using Domains = std::vector<Numbers>;

// Tries every assignment that starts with these `values`, in the file's order.
inline std::vector<Numbers> solutions_of(const std::vector<const Rule*>& rules,
                                         const Domains& domains,
                                         Numbers values = {}) {
  if (values.size() == domains.size()) {
    for (const Rule* rule : rules) {
      if (!rule->holds(values)) return {};
    }
    return {values};
  }
  std::vector<Numbers> all;
  values.push_back(0);
  for (const int value : domains[values.size() - 1]) {
    values.back() = value;
    for (const Numbers& one : solutions_of(rules, domains, values))
      all.push_back(one);
  }
  return all;
}

// The values of x that some choice from the other domains can go with, so that
// all the rules hold. The rules are on the same variables.
inline Numbers supported(const std::vector<const Rule*>& rules, int x,
                         const Domains& domains) {
  Domains choices(domains.size(), {0});
  for (const int y : rules[0]->scope) choices[y] = domains[y];
  Numbers kept;
  for (const int value : domains[x]) {
    choices[x] = {value};
    if (!solutions_of(rules, choices).empty()) kept.push_back(value);
  }
  return kept;
}

// Removes values that have no support until none is left to remove. It needs no
// queue, because the result is the same in any order. If it `joins`, one value
// must meet all the constraints on the pair.
inline Domains arc_consistent(const RandomCsp& csp, bool joins) {
  Domains domains = csp.domains;
  for (Domains before; before != domains;) {
    before = domains;
    for (const Rule& rule : csp.rules) {
      std::vector<const Rule*> rules = {&rule};
      for (const Rule& twin : csp.rules) {
        if (joins && twin.scope == rule.scope) rules.push_back(&twin);
      }
      for (const int x : rule.scope) domains[x] = supported(rules, x, domains);
    }
  }
  return domains;
}

inline bool has_empty(const Domains& domains) {
  return std::count(domains.begin(), domains.end(), Numbers()) > 0;
}

inline std::string write_domain(int x, const Numbers& domain) {
  return common::cat('V', x, "={", common::join(domain, ","), '}');
}

inline std::string write_values(const Numbers& values) {
  std::vector<std::string> texts;
  for (const int value : values)
    texts.push_back(common::cat('V', texts.size(), '=', value));
  return common::join(texts, " ");
}

// The options are spelled as on the command line.
class SearchOracle {
 public:
  SearchOracle(const RandomCsp& csp, std::string method, std::string order,
               std::string values)
      : csp_(csp),
        method_(std::move(method)),
        order_(std::move(order)),
        values_(std::move(values)) {}

  // The key without its header.
  std::string key() {
    State start = {{}, Numbers(csp_.domains.size()), csp_.domains};
    if (infers()) start.domains = legal_domains(start);
    for (size_t x = 0; x < start.domains.size(); ++x) {
      if (!start.domains[x].empty()) continue;
      add_row(start, x, {}, "none", {});
      return rows_ + "solution: None\n";
    }
    std::set<int> blamed;
    if (!search(start, &blamed)) rows_ += "solution: None\n";
    return rows_;
  }

 private:
  struct State {
    int place(int x) const {
      return std::find(path.begin(), path.end(), x) - path.begin();
    }
    bool has(int x) const { return place(x) < static_cast<int>(path.size()); }
    State with(int x, int value) const {
      State next = *this;
      next.path.push_back(x);
      next.values[x] = value;
      next.domains[x] = {value};
      return next;
    }

    Numbers path;
    Numbers values;
    Domains domains;
  };

  bool infers() const { return method_ == "forward" || method_ == "mac"; }

  // Of the constraints that x = value breaks, the one whose other variables
  // were assigned soonest.
  const Rule* broken(const State& state, int x, int value) const {
    const State next = state.with(x, value);
    for (size_t known = 0; known <= state.path.size(); ++known) {
      for (const Rule& rule : csp_.rules) {
        bool is_ready = rule.scope.count(x) > 0;
        for (const int y : rule.scope)
          is_ready &= y == x || next.place(y) < static_cast<int>(known);
        if (is_ready && !rule.holds(next.values)) return &rule;
      }
    }
    return nullptr;
  }

  Domains legal_domains(const State& state) const {
    Domains legal(state.domains.size());
    for (size_t x = 0; x < legal.size(); ++x) {
      for (const int value : state.domains[x]) {
        if (state.has(x) || broken(state, x, value) == nullptr)
          legal[x].push_back(value);
      }
    }
    return legal;
  }

  int next_variable(const State& state) const {
    const Domains legal = legal_domains(state);
    std::set<Numbers> ranks;
    for (int x = 0; x < static_cast<int>(legal.size()); ++x) {
      int degree = 0;
      for (const Rule& rule : csp_.rules) {
        int open = 0;
        for (const int y : rule.scope) open += !state.has(y);
        degree += rule.scope.count(x) > 0 && open > 1;
      }
      const int size = legal[x].size();
      if (!state.has(x))
        ranks.insert({common::contains(order_, "mrv") ? size : 0,
                      common::contains(order_, "degree") ? -degree : 0, x});
    }
    return ranks.begin()->back();
  }

  Numbers ordered_values(const State& state, int x) const {
    const Domains before = legal_domains(state);
    std::set<Numbers> ranks;
    for (const int value : state.domains[x]) {
      const Domains after = legal_domains(state.with(x, value));
      int ruled_out = 0;
      for (int y = 0; y < static_cast<int>(after.size()); ++y)
        ruled_out += y == x ? 0 : before[y].size() - after[y].size();
      ranks.insert({values_ == "lcv" ? ruled_out : 0,
                    static_cast<int>(ranks.size()), value});
    }
    Numbers values;
    for (const Numbers& rank : ranks) values.push_back(rank.back());
    return values;
  }

  // Forward checking, or else AC-3 from the arcs into x. Returns the variable
  // that is left with no value, or -1.
  int infer(int x, State* state) const {
    using Arc = std::pair<const Rule*, int>;  // and the variable to revise
    std::vector<Arc> queue;
    const auto add_arcs_into = [&](int to, const Rule* except) {
      for (const Rule& rule : csp_.rules) {
        Numbers others;
        for (const int y : rule.scope) {
          if (y != to && !state->has(y)) others.push_back(y);
        }
        if (&rule == except || rule.scope.count(to) == 0 || others.size() != 1)
          continue;
        const Arc arc = {&rule, others[0]};
        if (std::count(queue.begin(), queue.end(), arc) == 0)
          queue.push_back(arc);
      }
    };
    for (add_arcs_into(x, nullptr); !queue.empty();) {
      const auto [rule, y] = queue.front();
      queue.erase(queue.begin());
      const Numbers kept = supported({rule}, y, state->domains);
      if (kept.empty()) return y;
      if (std::exchange(state->domains[y], kept) != kept && method_ == "mac")
        add_arcs_into(y, rule);
    }
    return -1;
  }

  void add_row(const State& state, int x,
               const std::vector<std::string>& rejected,
               const std::string& choice, const std::set<int>& conflicts) {
    using common::cat;
    std::vector<std::string> texts;
    for (const int y : state.path) {
      if (method_ == "backtrack")
        texts.push_back(cat('V', y, '=', state.values[y]));
      if (method_ == "backjump" && conflicts.count(y) > 0)
        texts.push_back(cat('V', y));
    }
    for (size_t y = 0; infers() && y < state.domains.size(); ++y) {
      if (!state.has(y)) texts.push_back(write_domain(y, state.domains[y]));
    }
    rows_ +=
        cat(++steps_, "\tV", x, '\t', common::join(rejected, ", "), '\t',
            choice, '\t',
            method_ == "backjump" ? cat('{', common::join(texts, ", "), '}')
                                  : common::join(texts, " "),
            '\n');
  }

  bool search(const State& state, std::set<int>* blamed) {
    if (state.path.size() == state.values.size()) {
      rows_ += common::cat("solution: ", write_values(state.values), '\n');
      return true;
    }
    const bool jumps = method_ == "backjump";
    const int x = next_variable(state);
    std::vector<std::string> rejected;
    std::set<int> conflicts;
    for (const int value : ordered_values(state, x)) {
      State next = state.with(x, value);
      const int emptied = infers() ? infer(x, &next) : -1;
      std::string reason = "failed";
      if (const Rule* rule = broken(state, x, value)) {
        *blamed = rule->scope;
        reason = rule->text;
      } else if (emptied >= 0) {
        reason = common::cat("leaves V", emptied, " no value");
      } else {
        add_row(next, x, std::exchange(rejected, {}), common::cat(value),
                conflicts);
        if (search(next, blamed)) return true;
        if (jumps && blamed->count(x) == 0) return false;
      }
      conflicts.insert(blamed->begin(), blamed->end());
      conflicts.erase(x);
      rejected.push_back(common::cat(value, " (", reason, ')'));
    }
    std::string choice = "none";
    for (const int y : state.path) {
      if (!jumps || conflicts.count(y) > 0)
        choice = common::cat("none: ", jumps ? "jump" : "back", " to V", y);
    }
    add_row(state, x, rejected, choice, conflicts);
    *blamed = conflicts;
    return false;
  }

  const RandomCsp& csp_;
  std::string method_;
  std::string order_;
  std::string values_;
  std::string rows_;
  int steps_ = 0;
};

}  // namespace tests::traces
