// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/gac/line_fillings.h"

#include <vector>

namespace kenken::gac {
namespace {

using Family = LineFillings::Family;
constexpr unsigned kWords = std::tuple_size_v<Family>;

// Digits 1 to 6 choose the bit within a word, and 7 to 9 the word. These are
// the bits of the sets that lack each low digit.
constexpr int kLowDigits = 6;
constexpr std::array<uint64_t, kLowDigits> kLacking = {
    0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F,
    0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};

enum class Change { kAdd, kRemove };

// One word of the family that comes from adding the digit to every member that
// lacks it, or from removing it from every member that has it.
template <Change kChange, int kDigit>
uint64_t changed(const Family& family, unsigned word) {
  if constexpr (kDigit <= kLowDigits) {
    constexpr int kShift = 1 << (kDigit - 1);
    return kChange == Change::kAdd
               ? (family[word] & kLacking[kDigit - 1]) << kShift
               : family[word] >> kShift & kLacking[kDigit - 1];
  } else {
    constexpr unsigned kStep = 1U << (kDigit - 1 - kLowDigits);
    const bool has_digit = (word & kStep) != 0;
    return has_digit == (kChange == Change::kAdd) ? family[word ^ kStep] : 0;
  }
}

// One cell's step from `from`. It may only lead to sets in `allowed`; `digits`
// keeps the digits that do.
template <Change kChange, int kDigit = kMaxSize>
inline Family step(const Family& from, const Family& allowed,
                   DigitSet* digits) {
  if constexpr (kDigit == 0) {
    return {};
  } else {
    Family reached = step<kChange, kDigit - 1>(from, allowed, digits);
    if (!digits->contains(kDigit)) return reached;
    uint64_t any = 0;
#pragma GCC unroll 8
    for (unsigned word = 0; word < kWords; ++word) {
      const uint64_t next =
          changed<kChange, kDigit>(from, word) & allowed[word];
      any |= next;
      reached[word] |= next;
    }
    if (any == 0) digits->erase(kDigit);
    return reached;
  }
}

}  // namespace

LineFillings::LineFillings(const std::vector<Cell>& cells, int inside,
                           const Domains& domains)
    : cells_(cells), inside_(inside) {
  Family every;
  every.fill(~uint64_t{0});
  before_[0] = {1};
  for (int i = 0; i < inside; ++i) {
    DigitSet digits = domains[cells[i]];
    before_[i + 1] = step<Change::kAdd>(before_[i], every, &digits);
  }
  const int size = cells.size();
  const unsigned full = DigitSet::up_to(size).bits();
  after_[size] = {};
  after_[size][full / 64] = uint64_t{1} << full % 64;
  for (int i = size - 1; i >= inside; --i) {
    DigitSet digits = domains[cells[i]];
    after_[i] = step<Change::kRemove>(after_[i + 1], every, &digits);
  }
  for (unsigned word = 0; word < kWords; ++word) {
    sets_[word] = before_[inside][word] & after_[inside][word];
  }
}

void LineFillings::prune(Domains* domains) const {
  Family sets = sets_;
  for (int i = inside_ - 1; i >= 0; --i) {
    sets = step<Change::kRemove>(sets, before_[i], &(*domains)[cells_[i]]);
  }
  sets = sets_;
  for (size_t i = inside_; i < cells_.size(); ++i) {
    sets = step<Change::kAdd>(sets, after_[i + 1], &(*domains)[cells_[i]]);
  }
}

}  // namespace kenken::gac
