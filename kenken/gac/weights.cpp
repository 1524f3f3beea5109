// Copyright 2026 The ai-course-solvers contributors.
// Gives each set of digits a weight, so that any cage can be tested by adding.
#include <algorithm>
#include <set>
#include <vector>

#include "kenken/gac/chain.h"

namespace kenken::gac {
namespace {

constexpr std::array<int, 4> kPrimes = {2, 3, 5, 7};
using Exponents = std::array<int, kPrimes.size()>;

// Divides the number by each prime as often as it can, and counts how often.
Exponents take_primes(int64_t* number) {
  Exponents exponents{};
  for (size_t i = 0; i < kPrimes.size(); ++i) {
    for (; *number % kPrimes[i] == 0; *number /= kPrimes[i]) ++exponents[i];
  }
  return exponents;
}

bool multiplies(const Cage& cage) {
  return cage.op == Op::kMultiply || cage.op == Op::kDivide;
}

// What the digits may add up to (+ and -) or multiply to (* and /).
std::vector<int64_t> possible_totals(const Cage& cage, int size) {
  if (cage.op != Op::kSubtract && cage.op != Op::kDivide) return {cage.target};
  const int64_t target = std::clamp<int64_t>(cage.target, -10'000, 10'000);
  std::vector<int64_t> totals;
  for (int first = 1; first <= size; ++first) {
    if (cage.op == Op::kSubtract) {
      totals.push_back(2 * first - target);
    } else if (target > 0 && first % target == 0) {
      totals.push_back(first * (first / target));
    }
  }
  return totals;
}

}  // namespace

std::vector<int> weigh(const Cage& cage, int size, Weights* weights) {
  Weights& of = *weights;
  std::vector<int> goals;
  const auto add_goal = [&](int64_t total) {
    if (total >= 0 && total < kUnusable) goals.push_back(total);
  };
  const std::vector<int64_t> totals = possible_totals(cage, size);
  if (!multiplies(cage)) {
    for (size_t bits = 1; bits < of.size(); ++bits)
      of[bits] = of[bits & (bits - 1)] + __builtin_ctz(bits) + 1;
    std::for_each(totals.begin(), totals.end(), add_goal);
    return goals;
  }

  // To multiply numbers is to add their exponents of 2, 3, 5 and 7. So a weight
  // holds those four exponents, like the four digits of a number. A carry from
  // one to the next could let a wrong filling pass, so each gets extra room.
  std::vector<Exponents> products;
  Exponents most{};
  for (int64_t product : totals) {
    if (product <= 0) continue;
    const Exponents exponents = take_primes(&product);
    if (product != 1) continue;
    products.push_back(exponents);
    for (size_t i = 0; i < most.size(); ++i)
      most[i] = std::max(most[i], exponents[i]);
  }
  int room = 3;
  const auto weight_of = [&](const Exponents& exponents) {
    int weight = 0;
    for (size_t i = most.size(); i-- > 0;) {
      if (exponents[i] > most[i]) return kUnusable;
      const int base = most[i] + (i < 2 ? room : room / 3) + 1;
      weight = weight * std::max(base, 1) + exponents[i];
    }
    return weight;
  };
  while (weight_of(most) >= kUnusable) --room;
  for (const Exponents& product : products) add_goal(weight_of(product));
  for (int64_t digit = 1; digit <= size; ++digit) {
    const int bit = 1 << (digit - 1);
    int64_t number = digit;
    const int weight = weight_of(take_primes(&number));
    for (int set = 0; set < bit; ++set)
      of[bit + set] = std::min(of[set] + weight, kUnusable);
  }
  std::sort(goals.begin(), goals.end());
  return goals;
}

}  // namespace kenken::gac
