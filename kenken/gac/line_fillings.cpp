// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/gac/line_fillings.h"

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

// The sets that come from adding the digit to, or removing it from, a member.
template <Change kChange>
Family changed(const Family& family, int digit) {
  Family result;
  if (digit <= kLowDigits) {
    const int shift = 1 << (digit - 1);
    const uint64_t lacking = kLacking[digit - 1];
    for (unsigned word = 0; word < kWords; ++word) {
      result[word] = kChange == Change::kAdd ? (family[word] & lacking) << shift
                                             : family[word] >> shift & lacking;
    }
  } else {
    const unsigned step = 1U << (digit - 1 - kLowDigits);
    for (unsigned word = 0; word < kWords; ++word) {
      const bool has_digit = (word & step) != 0;
      result[word] =
          has_digit == (kChange == Change::kAdd) ? family[word ^ step] : 0;
    }
  }
  return result;
}

// One cell's step from `from`. It may only lead to sets in `allowed`; `digits`
// keeps the digits that do.
template <Change kChange>
Family step(const Family& from, const Family& allowed, DigitSet* digits) {
  Family reached{};
  for (const int digit : DigitSet(*digits)) {
    const Family next = changed<kChange>(from, digit);
    uint64_t any = 0;
    for (unsigned word = 0; word < kWords; ++word) {
      any |= next[word] & allowed[word];
      reached[word] |= next[word] & allowed[word];
    }
    if (any == 0) digits->erase(digit);
  }
  return reached;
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
