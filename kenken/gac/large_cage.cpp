// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/gac/large_cage.h"

#include <algorithm>
#include <bitset>
#include <utility>
#include <vector>

#include "kenken/gac/line_fillings.h"

namespace kenken::gac {
namespace {

constexpr std::array<int, 4> kPrimes = {2, 3, 5, 7};
using Exponents = std::array<int, kPrimes.size()>;

// Divides the primes out of the number.
Exponents take_primes(int64_t* number) {
  Exponents exponents{};
  for (size_t i = 0; i < kPrimes.size(); ++i) {
    for (; *number % kPrimes[i] == 0; *number /= kPrimes[i]) ++exponents[i];
  }
  return exponents;
}

// What the digits may add up to (+ and -) or multiply to (* and /).
std::vector<int64_t> possible_totals(const Cage& cage, int size) {
  if (cage.op == Op::kAdd || cage.op == Op::kMultiply) return {cage.target};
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

LargeCage::LargeCage(const Puzzle& puzzle, const Cage& cage) : cage_(&cage) {
  for (Line line = 0; line < 2 * puzzle.size(); ++line) {
    Crossing crossing;
    for (int place = 0; place < puzzle.size(); ++place) {
      const Cell cell = puzzle.cell_in(line, place);
      crossing.cells.push_back(cell);
      if (&puzzle.cage_of(cell) != &cage) continue;
      std::swap(crossing.cells[crossing.inside++], crossing.cells.back());
    }
    if (crossing.inside == 0) continue;
    lines_ |= 1U << line;
    (line < puzzle.size() ? rows_ : columns_).push_back(crossing);
  }
  const std::vector<int64_t> totals = possible_totals(cage, puzzle.size());
  if (cage.op == Op::kAdd || cage.op == Op::kSubtract) {
    weigh_sums(totals);
  } else {
    weigh_products(totals);
  }
}

void LargeCage::weigh_sums(const std::vector<int64_t>& sums) {
  for (int bits = 0; bits < kDigitSets; ++bits) {
    for (const int digit : DigitSet::from_bits(bits)) weight_[bits] += digit;
  }
  for (const int64_t sum : sums) {
    if (sum >= 0 && sum < kMaxTotal) add_goal(sum);
  }
}

// A product's weight is its prime exponents, read as the places of a number. A
// carry between places can only keep a digit that could have gone, so each
// place gets as much room as fits.
void LargeCage::weigh_products(const std::vector<int64_t>& products) {
  std::vector<Exponents> goals;
  Exponents most{};
  for (int64_t product : products) {
    if (product <= 0) continue;
    const Exponents exponents = take_primes(&product);
    if (product != 1) continue;
    goals.push_back(exponents);
    for (size_t i = 0; i < most.size(); ++i) {
      most[i] = std::max(most[i], exponents[i]);
    }
  }
  int room = 8;
  const auto weigh = [&](const Exponents& exponents) {
    int weight = 0;
    for (size_t i = most.size(); i-- > 0;) {
      if (exponents[i] > most[i]) return kMaxTotal;
      const int base = most[i] + (i < 2 ? room : room / 3) + 1;
      weight = weight * std::max(base, 1) + exponents[i];
    }
    return weight;
  };
  while (weigh(most) >= kMaxTotal) --room;
  for (const Exponents& goal : goals) add_goal(weigh(goal));
  for (int bits = 0; bits < kDigitSets; ++bits) {
    int64_t product = 1;
    for (const int digit : DigitSet::from_bits(bits)) product *= digit;
    weight_[bits] = weigh(take_primes(&product));
  }
}

void LargeCage::add_goal(int total) {
  goals_[total / 64] |= uint64_t{1} << total % 64;
  words_ = std::max(words_, total / 64 + 1);
}

// Adds each total in `from`, plus the weight, to `to`.
void LargeCage::step_forward(const Totals& from, int weight, Totals* to) const {
  const int shift = weight % 64;
  uint64_t carry = 0;
  for (int i = 0; i + weight / 64 < words_; ++i) {
    (*to)[i + weight / 64] |= from[i] << shift | carry;
    carry = from[i] >> 1 >> (63 - shift);
  }
}

// Adds each total in `from`, less the weight, to `to` if it is allowed. False
// if none is.
bool LargeCage::step_back(const Totals& from, int weight, const Totals& allowed,
                          Totals* to) const {
  const int shift = weight % 64;
  uint64_t carry = 0;
  uint64_t any = 0;
  for (int i = words_ - 1 - weight / 64; i >= 0; --i) {
    const uint64_t word = from[i + weight / 64];
    const uint64_t totals = (word >> shift | carry) & allowed[i];
    carry = word << 1 << (63 - shift);
    (*to)[i] |= totals;
    any |= totals;
  }
  return any != 0;
}

bool LargeCage::revise(Domains* domains) const {
  if (!revise(rows_, domains) || !revise(columns_, domains)) return false;
  Tally digits;
  for (const Cell cell : cage_->cells) {
    if (!(*domains)[cell].is_single()) return true;
    digits.add((*domains)[cell].lowest());
  }
  return makes_target(*cage_, digits);
}

bool LargeCage::revise(const std::vector<Crossing>& crossings,
                       Domains* domains) const {
  std::vector<LineFillings> fillings;
  fillings.reserve(crossings.size());
  // Forwards: the totals that the lines before each line can make.
  std::array<Totals, kMaxSize + 1> before{};
  before[0][0] = 1;
  for (size_t i = 0; i < crossings.size(); ++i) {
    fillings.emplace_back(crossings[i].cells, crossings[i].inside, *domains);
    std::bitset<kMaxTotal> tried;
    fillings[i].keep_sets([&](unsigned bits) {
      const int weight = weight_[bits];
      if (weight == kMaxTotal) return false;
      if (!tried[weight] && i + 1 < crossings.size()) {
        step_forward(before[i], weight, &before[i + 1]);
      }
      tried[weight] = true;
      return true;
    });
  }
  // Backwards: those of them from which a goal can be reached.
  Totals wanted = goals_;
  for (size_t i = crossings.size(); i-- > 0;) {
    Totals earlier{};
    std::bitset<kMaxTotal> tried;
    std::bitset<kMaxTotal> useful;
    fillings[i].keep_sets([&](unsigned bits) -> bool {
      const int weight = weight_[bits];
      if (!tried[weight]) {
        tried[weight] = true;
        useful[weight] = step_back(wanted, weight, before[i], &earlier);
      }
      return useful[weight];
    });
    if (useful.none()) return false;
    fillings[i].prune(domains);
    wanted = earlier;
  }
  return true;
}

}  // namespace kenken::gac
