// Copyright 2026 The ai-course-solvers contributors.
// The rules that a step applies, written once for any vector type.
//
// A segment is the three cells that a block shares with a row or a column. For
// each segment we keep the digits that any of its cells may take. Three blocks
// that lie side by side must put each digit in three different rows:
//
//              this block   block a   block b
//     row 0       ?           a0        b0      A digit may stay in row 0 of
//     row 1                   a1        b1      this block only if it is in
//     row 2                   a2        b2      (a1 & b2) | (a2 & b1).
//
// Columns have the same rule. Thanks to it, we need only look for naked and
// hidden singles inside blocks, because those of rows and columns then follow.
// The last rule is that a segment holds exactly three digits. It refutes nearly
// every impossible grid without a guess, however few clues the grid has.
//
// Each instruction set includes this file in a namespace of its own, after
// sudoku/bulk/step.h, so it has no guard.
// NOLINT(build/header_guard)

template <typename Vector>
Vector without_lowest(Vector digits) {
  return digits & (digits - 1);
}

// Isa has a type Vector of 16-bit lanes, in which a comparison gives -1 for
// true and 0 for false. It also has these functions:
//   load(frames, cells), store(cells, frames)   transpose the frames
//   unless_zero(value, test)   `value` where `test` is positive, and else 0
//   lesser(a, b)               the smaller number in each lane
//   bits(comparison)           a bit for each lane in which it is true
//   sum(v)                     the sum of the lanes, if that is below 256
template <typename Isa>
class Kernel {
 public:
  Report propagate(Frame* const* frames) {
    Isa::load(frames, cells_);
    for (const Place& place : kSweep) {
      find_segments<9>(cells_ + place.corner, &segments_[place.block]);
    }
    Tally tally;
#pragma GCC unroll 1
    for (const Place& place : kSweep) narrow_block<false>(place, &tally);
    for (Segments& segments : segments_) {
      tally.faults |= hold_three_digits(segments.rows);
      tally.faults |= hold_three_digits(segments.columns);
    }
#pragma GCC unroll 1
    for (const Place& place : kSweep) narrow_block<true>(place, &tally);
    Isa::store(cells_, frames);
    return report(tally);
  }

 private:
  using Vector = typename Isa::Vector;
  static constexpr int16_t kAll = kAllDigits.bits();
  // If more segments than this changed in the second sweep, another step is
  // likely to do more good than a guess.
  static constexpr int16_t kFewChanges = 6;

  struct Segments {
    Vector rows[3], columns[3];
  };
  // What a step has seen, from which it makes its report.
  struct Tally {
    Vector faults{};                     // not 0 if a rule was broken
    Vector smallest = Vector() + kAll;   // 0 if a cell has no digit left
    Vector placeable = Vector() + kAll;  // digits with a place in every block
    Vector changes = Vector() + 54;      // how many of the 54 segments changed
    Vector total{};                      // the segments, added up as numbers
  };
  // A block, its first cell, and the blocks that share its rows and columns.
  struct Place {
    int block, corner, beside[2], above[2];
  };
  // A sweep narrows each block in turn, using what the earlier ones found. In
  // this order most blocks share no line with the one before, so the processor
  // can work on both at once.
  static constexpr Place kSweep[9] = {
      {0, 0, {1, 2}, {3, 6}}, {4, 30, {3, 5}, {1, 7}}, {8, 60, {6, 7}, {2, 5}},
      {1, 3, {0, 2}, {4, 7}}, {5, 33, {3, 4}, {2, 8}}, {6, 54, {7, 8}, {0, 3}},
      {2, 6, {0, 1}, {5, 8}}, {3, 27, {4, 5}, {0, 6}}, {7, 57, {6, 8}, {1, 4}}};

  // The rows of the block start kGap cells apart.
  template <int kGap>
  static void find_segments(const Vector* block, Segments* found) {
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
      const Vector* row = block + kGap * i;
      found->rows[i] = row[0] | row[1] | row[2];
      found->columns[i] = block[i] | block[i + kGap] | block[i + 2 * kGap];
    }
  }

  // The rule in the diagram above.
  static Vector allowed(const Vector* a, const Vector* b, int line) {
    const int next = (line + 1) % 3;
    const int last = (line + 2) % 3;
    return (a[next] & b[last]) | (a[last] & b[next]);
  }

  template <bool kIsSecondSweep>
  void narrow_block(const Place& place, Tally* tally) {
    Vector* cells = cells_ + place.corner;
    Segments* own = &segments_[place.block];
    Vector block[9];
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
      Vector row = allowed(segments_[place.beside[0]].rows,
                           segments_[place.beside[1]].rows, i / 3);
      Vector column = allowed(segments_[place.above[0]].columns,
                              segments_[place.above[1]].columns, i % 3);
      if (kIsSecondSweep) {  // hold_three_digits() has narrowed the segments.
        row &= own->rows[i / 3];
        column &= own->columns[i % 3];
      }
      block[i] = cells[i / 3 * 9 + i % 3] & row & column;
    }
    const Vector decided = naked_singles(block);
    const Vector clash = hidden_singles(block, decided);
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
      cells[i / 3 * 9 + i % 3] = block[i];
      if (kIsSecondSweep)
        tally->smallest = Isa::lesser(tally->smallest, block[i]);
    }
    if (!kIsSecondSweep) return find_segments<3>(block, own);
    tally->faults |= clash;
    Segments now;
    find_segments<3>(block, &now);
    tally->placeable &= now.rows[0] | now.rows[1] | now.rows[2];
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
      tally->total += now.rows[i] + now.columns[i];
      tally->changes +=
          (now.rows[i] == own->rows[i]) + (now.columns[i] == own->columns[i]);
      own->rows[i] = now.rows[i];
      own->columns[i] = now.columns[i];
    }
  }

  // A cell with one digit left takes that digit from the block's other cells.
  // The result is the digits that are decided in this way.
  static Vector naked_singles(Vector* block) {
    Vector decided{};
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
      decided |= block[i] & (without_lowest(block[i]) == 0);
    }
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
      block[i] &= ~Isa::unless_zero(decided, without_lowest(block[i]));
    }
    return decided;
  }

  // A digit with one place in the block goes there. The result is not 0 if two
  // digits need the same cell, or if two cells are decided on the same digit.
  static Vector hidden_singles(Vector* block, Vector decided) {
    Vector once = block[0];
    Vector twice{};
#pragma GCC unroll 8
    for (int i = 1; i < 9; ++i) {
      twice |= once & block[i];
      once |= block[i];
    }
    Vector clash = decided & twice;
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
      clash |= without_lowest(block[i] & ~twice);
      block[i] &= ~Isa::unless_zero(twice, block[i] & ~twice);
    }
    return clash;
  }

  static Vector beyond_two(Vector digits) {
    return without_lowest(without_lowest(digits));
  }

  // Narrows three parallel segments of a block. If three digits fit only in one
  // of them, it has no room for others. If one has only three digits left, the
  // other two cannot have those. The result is not 0 if one needs four digits,
  // or has only two.
  static Vector hold_three_digits(Vector* three) {
    const Vector twice =
        (three[0] & three[1]) | (three[2] & (three[0] | three[1]));
    Vector faults{};
    Vector taken[3];
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
      const Vector needed = beyond_two(three[i] & ~twice);
      three[i] &= ~Isa::unless_zero(twice, needed);
      const Vector possible = beyond_two(three[i]);
      taken[i] = three[i] & (without_lowest(possible) == 0);
      faults |= without_lowest(needed) | (possible == 0);
    }
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
      three[i] &= ~(taken[(i + 1) % 3] | taken[(i + 2) % 3]);
    }
    return faults;
  }

  // Three parallel segments add up to kAll only if no digit is in two of them.
  // If that is so for all 18 sets of three, each digit has one cell in each
  // block. The rows and columns are then right too, because the last block that
  // was narrowed in each line had to agree with the other two.
  static Report report(const Tally& tally) {
    const Vector alive =
        (tally.faults == 0) & (tally.smallest != 0) & (tally.placeable == kAll);
    const Vector full = tally.total == int16_t{18 * kAll};
    return {Isa::bits(~alive), Isa::bits(alive & full),
            Isa::bits(alive & ~full & (tally.changes <= kFewChanges))};
  }

  Vector cells_[kPaddedCells];
  Segments segments_[9];  // by block
};
