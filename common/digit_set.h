// Copyright 2026 The ai-course-solvers contributors.
// A set of the digits 1 to 9: the domain of a Sudoku or KenKen cell.
#pragma once

#include <array>
#include <cstdint>

namespace common {

class DigitSet {
 public:
  // Visits the digits in ascending order.
  struct Iterator {
    unsigned bits;
    constexpr int operator*() const { return __builtin_ctz(bits) + 1; }
    constexpr void operator++() { bits &= bits - 1; }
    constexpr bool operator!=(Iterator other) const {
      return bits != other.bits;
    }
  };

  constexpr DigitSet() = default;
  // Bit 0 stands for the digit 1.
  static constexpr DigitSet from_bits(unsigned bits) { return DigitSet(bits); }
  static constexpr DigitSet only(int digit) {
    return DigitSet(1U << (digit - 1));
  }
  static constexpr DigitSet up_to(int digit) {
    return DigitSet((1U << digit) - 1);
  }

  constexpr unsigned bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return kSizes[bits_]; }
  constexpr bool is_single() const {
    return bits_ != 0 && (bits_ & (bits_ - 1)) == 0;
  }
  constexpr bool contains(int digit) const { return bits_ >> (digit - 1) & 1; }
  // These two need a set that is not empty.
  constexpr int lowest() const { return *begin(); }
  constexpr int highest() const { return 32 - __builtin_clz(bits_); }

  constexpr void insert(int digit) { bits_ |= only(digit).bits_; }
  constexpr void erase(int digit) { bits_ &= ~only(digit).bits_; }

  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

  constexpr DigitSet operator|(DigitSet other) const {
    return DigitSet(bits_ | other.bits_);
  }
  constexpr DigitSet operator&(DigitSet other) const {
    return DigitSet(bits_ & other.bits_);
  }
  constexpr DigitSet operator-(DigitSet other) const {
    return DigitSet(bits_ & ~other.bits_);
  }
  constexpr bool operator==(DigitSet other) const {
    return bits_ == other.bits_;
  }
  constexpr bool operator!=(DigitSet other) const { return !(*this == other); }

 private:
  constexpr explicit DigitSet(unsigned bits) : bits_(bits) {}

  // __builtin_popcount is a library call unless the compiler may assume the
  // instruction.
  static constexpr std::array<uint8_t, 512> kSizes = [] {
    std::array<uint8_t, 512> sizes{};
    for (int bits = 1; bits < 512; ++bits)
      sizes[bits] = sizes[bits / 2] + bits % 2;
    return sizes;
  }();

  uint16_t bits_ = 0;
};

}  // namespace common
