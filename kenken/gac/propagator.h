// Copyright 2026 The ai-course-solvers contributors.
// Keeps each cage arc consistent by crossing out fillings in its table. It also
// makes sure that each digit of a line goes to exactly one cage.
#pragma once

#include <array>
#include <optional>

#include "common/random.h"
#include "kenken/gac/search.h"
#include "kenken/gac/tables.h"

namespace kenken::gac {

// What is known about a cage, with its bits laid out as in a Filling. The first
// `live` fillings in its table are still possible. The others are only moved
// behind them, so going back to an older copy of this brings them back.
struct Known {
  uint64_t cells;  // the domains
  uint64_t may;    // the digits that each segment may hold
  uint64_t must;   // and those that it is sure to hold
  int live;
};

// The engine that kenken/gac/search.cpp uses when every cage has a table.
class Propagator {
 public:
  using Known = gac::Known;
  struct Choice {
    Cell cell;
    int digit;
    DigitSet options;
  };
  static constexpr int kFirstPatience = 50;
  static constexpr int kPatienceGrowth = 4;

  Propagator(const Puzzle& puzzle, Tables* tables, Listener* observer)
      : puzzle_(puzzle), tables_(*tables), observer_(observer) {
    blame_.fill(1);
  }

  size_t size() const { return tables_.pieces.size(); }

  bool start(Known* known);
  // Chooses the first undecided cell of one cage. It prefers a cage that has
  // few fillings left, has caused many dead ends, and touches many lines.
  std::optional<Choice> choose(const Known* known, bool restarted);
  bool take(Known* known, Choice choice);
  bool refuse(Known* known, Choice choice);
  int digit(const Known* known, Cell cell) const;

 private:
  bool remove(Known* known, Cell cell, DigitSet digits);
  bool propagate(Known* known);
  void enqueue(int piece, bool wanted = true);
  bool revise_pieces(Known* known);
  // Drops the fillings that contradict what is known, and then works out from
  // the rest which digits are still possible. False if no filling is left.
  bool revise(const Piece& piece, Known* known);
  bool revise_lines(Known* known);
  // If one segment of the line must hold a digit, no other segment may. If only
  // one segment may hold a digit, then that segment must.
  bool revise(Line line, Known* known);
  void report(const Piece& piece, uint64_t from, uint64_t to);

  const Puzzle& puzzle_;
  Tables& tables_;
  Listener* observer_;
  // For each cage, 1 plus the number of dead ends that it has helped to cause.
  std::array<int64_t, kMaxCells> blame_{};
  std::array<int16_t, kMaxCells + 1> queue_{};
  std::array<bool, kMaxCells> is_queued_{};
  int queued_ = 0;
  uint32_t dirty_lines_ = 0;
  common::Random random_{1};
};

}  // namespace kenken::gac
