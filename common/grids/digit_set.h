// Copyright 2026 The ai-course-solvers contributors.
// A set of the digits 1 to 9, in which bit 0 stands for the digit 1.
#pragma once

#include <cstdint>

namespace common {

class DigitSet {
 public:
  constexpr DigitSet() = default;
  static constexpr DigitSet from_bits(unsigned bits) { return DigitSet(bits); }
  static constexpr DigitSet only(int d) { return DigitSet(1U << (d - 1)); }
  static constexpr DigitSet up_to(int d) { return DigitSet((1U << d) - 1); }

  constexpr unsigned bits() const { return bits_; }
  constexpr int size() const { return __builtin_popcount(bits_); }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool is_single() const { return bits_ && !(bits_ & (bits_ - 1)); }
  constexpr bool contains(int digit) const { return bits_ >> (digit - 1) & 1; }
  // These two need a set that is not empty.
  constexpr int lowest() const { return __builtin_ctz(bits_) + 1; }
  constexpr int highest() const { return 32 - __builtin_clz(bits_); }

  constexpr void insert(int digit) { bits_ |= only(digit).bits_; }
  constexpr void erase(int digit) { bits_ &= ~only(digit).bits_; }

  // Union, intersection and difference.
  DigitSet operator|(DigitSet b) const { return DigitSet(bits_ | b.bits_); }
  DigitSet operator&(DigitSet b) const { return DigitSet(bits_ & b.bits_); }
  DigitSet operator-(DigitSet b) const { return DigitSet(bits_ & ~b.bits_); }
  constexpr bool operator==(DigitSet b) const { return bits_ == b.bits_; }
  constexpr bool operator!=(DigitSet b) const { return bits_ != b.bits_; }

  // These let a for loop visit the digits in ascending order.
  constexpr DigitSet begin() const { return *this; }
  constexpr DigitSet end() const { return {}; }
  constexpr int operator*() const { return lowest(); }
  constexpr void operator++() { bits_ &= bits_ - 1; }

 private:
  constexpr explicit DigitSet(unsigned bits) : bits_(bits) {}

  uint16_t bits_ = 0;
};

}  // namespace common
