// Copyright 2026 The ai-course-solvers contributors.
// A random constraint problem as text, and the same constraints in C++.
#pragma once

#include <cstdlib>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "common/random.h"
#include "common/strings.h"

namespace tests::traces {

using Numbers = std::vector<int>;

struct Rule {
  std::string text;
  std::set<int> scope;
  std::function<bool(const Numbers&)> holds;
};

// A constraint on up to three of the variables, which need not differ.
inline Rule random_rule(int x, int y, int z, common::Random* random) {
  using common::cat;
  using V = const Numbers&;
  const int k = random->below(3);
  const std::string a = cat('V', x), b = cat('V', y), c = cat('V', z);
  switch (random->below(8)) {
    case 0:
      return {cat(a, " - ", b, " - ", c, " <= ", k), {x, y, z}, [=](V v) {
                return v[x] - v[y] - v[z] <= k;
              }};
    case 1:
      return {cat('|', a, " - ", b, "| + -", c, "·2 ≠ ", k),
              {x, y, z},
              [=](V v) { return std::abs(v[x] - v[y]) - v[z] * 2 != k; }};
    case 2:
      return {cat("not ", a, " = ", b, " || ", a, " > 0 & ", c, " < 2"),
              {x, y, z},
              [=](V v) { return v[x] != v[y] || (v[x] > 0 && v[z] < 2); }};
    case 3:
      return {cat(a, " > 0 -> ", b, " > 0 => ", c, " = 1 <-> ", b, " >= 0"),
              {x, y, z},
              [=](V v) {
                return (v[x] <= 0 || v[y] <= 0 || v[z] == 1) == (v[y] >= 0);
              }};
    case 4:
      return {cat("~[", k, " <= ", a, " < ", b, ']'), {x, y}, [=](V v) {
                return v[x] < k || v[x] >= v[y];
              }};
    case 5:
      return {
          cat('(', a, ", ", b, ") in {(-1, 0), (1, 1), (2, 3), (3, ", k, ")}"),
          {x, y},
          [=](V v) {
            const std::set<Numbers> pairs = {{-1, 0}, {1, 1}, {2, 3}, {3, k}};
            return pairs.count({v[x], v[y]}) > 0;
          }};
    default:
      return {cat(a, " != ", b, " - ", k), {x, y}, [=](V v) {
                return v[x] != v[y] - k;
              }};
  }
}

struct RandomCsp {
  RandomCsp(bool is_binary, common::Random* random)
      : domains(3 + random->below(4)) {
    const int count = domains.size();
    for (int i = 0; i < count; ++i) {
      domains[i] = {-1, 0, 1, 2, 3};
      random->shuffle(&domains[i]);
      domains[i].resize(2 + random->below(4));
      text +=
          common::cat('V', i, " = {", common::join(domains[i], ", "), "}\n");
    }
    for (int left = 2 + random->below(8); left > 0; --left) {
      const int x = random->below(count);
      const int y = random->below(count);
      const int z = is_binary ? x : random->below(count);
      rules.push_back(random_rule(x, y, z, random));
      text += rules.back().text + (random->below(2) == 0 ? "\n" : ", ");
    }
  }

  std::vector<Numbers> domains;
  std::vector<Rule> rules;
  std::string text;
};

}  // namespace tests::traces
