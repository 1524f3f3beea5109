// Copyright 2026 The ai-course-solvers contributors.
// The rules that a step applies, written once for any vector type.
//
// A triad is the three cells that a block shares with a row or a column, and we
// keep the union of their domains. The three blocks of a band must put each
// digit in three different rows:
//
//              this block   block a   block b
//     row 0       ?           a0        b0      A digit may stay in row 0 of
//     row 1                   a1        b1      this block only if it is in
//     row 2                   a2        b2      (a1 & b2) | (a2 & b1).
//
// That, the same rule for columns, and naked and hidden singles inside the
// block imply all singles and all locked candidates in rows and columns too.
//
// Each instruction set includes this file in a namespace of its own, after
// sudoku/bulk/step.h, so it has no guard.
// NOLINT(build/header_guard)

// Isa has a type Vector of 16-bit lanes and these functions:
//   load(frames, cells), store(cells, frames)   transposes
//   unless_zero(value, test)   `value` where `test` is positive, else 0
//   count(v), min(a, b), max(a, b)
template <typename Isa>
class Kernel {
 public:
  using Vector = typename Isa::Vector;

  Vector step(Frame* const* frames) {
    Isa::load(frames, cells_);
    for (int block = 0; block < 9; ++block) gather_triads(block);
    for (int round = 1; round < kRounds; ++round) sweep<false>();
    sweep<true>();
    Isa::store(cells_, frames);
    return report();
  }

 private:
  static constexpr int kRounds = 2;
  // A frame in which more triads than this changed in the last round is busy.
  static constexpr int16_t kQuietChanges = 6;
  static constexpr int16_t kAll = 511;

  static constexpr int corner(int block) {
    return block / 3 * 27 + block % 3 * 3;
  }

  void gather_triads(int block) {
    const Vector* cells = cells_ + corner(block);
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
      rows_[block][i] = cells[9 * i] | cells[9 * i + 1] | cells[9 * i + 2];
      columns_[block][i] = cells[i] | cells[i + 9] | cells[i + 18];
    }
  }

  // Each block sees what the blocks before it found. Blocks that follow each
  // other share no line, so the processor can overlap their work.
  template <bool kIsLast>
  void sweep() {
    const Vector zero = {};
    smallest_ = covered_ = zero + kAll;
    changes_ = zero + 54;  // the triads; each one that stays the same adds -1
#pragma GCC unroll 1
    for (const Neighbours& around : kSweep) narrow_block<kIsLast>(around);
  }

  struct Neighbours {
    int block, corner, beside[2], above[2];
  };
  static constexpr Neighbours kSweep[9] = {
      {0, 0, {1, 2}, {3, 6}}, {4, 30, {3, 5}, {1, 7}}, {8, 60, {6, 7}, {2, 5}},
      {1, 3, {0, 2}, {4, 7}}, {5, 33, {3, 4}, {2, 8}}, {6, 54, {7, 8}, {0, 3}},
      {2, 6, {0, 1}, {5, 8}}, {3, 27, {4, 5}, {0, 6}}, {7, 57, {6, 8}, {1, 4}}};

  static Vector allowed(const Vector* a, const Vector* b, int line) {
    const int next = (line + 1) % 3;
    const int last = (line + 2) % 3;
    return (a[next] & b[last]) | (a[last] & b[next]);
  }

  template <bool kIsLast>
  void narrow_block(const Neighbours& around) {
    Vector* cells = cells_ + around.corner;
    Vector block[9];
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
      block[i] =
          cells[i / 3 * 9 + i % 3] &
          allowed(rows_[around.beside[0]], rows_[around.beside[1]], i / 3) &
          allowed(columns_[around.above[0]], columns_[around.above[1]], i % 3);
    }
    naked_singles(block);
    hidden_singles(block);
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
      cells[i / 3 * 9 + i % 3] = block[i];
      if (kIsLast) smallest_ = Isa::lesser(smallest_, block[i]);
    }
    Vector digits{};
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
      const Vector row = block[3 * i] | block[3 * i + 1] | block[3 * i + 2];
      const Vector column = block[i] | block[i + 3] | block[i + 6];
      if (kIsLast) {  // A comparison gives -1 for true.
        changes_ += (row == rows_[around.block][i]) +
                    (column == columns_[around.block][i]);
      }
      rows_[around.block][i] = row;
      columns_[around.block][i] = column;
      digits |= row;
    }
    if (kIsLast) covered_ &= digits;
  }

  static void naked_singles(Vector* block) {
    Vector extra[9];  // a domain without its lowest digit
    Vector decided{};
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
      extra[i] = block[i] & (block[i] - 1);
      decided |= block[i] & (extra[i] == 0);
    }
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
      block[i] &= ~Isa::unless_zero(decided, extra[i]);
    }
  }

  static void hidden_singles(Vector* block) {
    Vector once = block[0];
    Vector twice{};
#pragma GCC unroll 8
    for (int i = 1; i < 9; ++i) {
      twice |= once & block[i];
      once |= block[i];
    }
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
      block[i] &= ~Isa::unless_zero(twice, block[i] & ~twice);
    }
  }

  // A grid of single digits that has not failed is right: each block has all
  // nine, and the last block of each band and stack was held against the
  // others. The cell to guess on is the pair whose units have the most digits
  // to lose.
  Vector report() {
    Vector row_load[9] = {};
    Vector column_load[9] = {};
    Vector block_load[9] = {};
    Vector total{};
#pragma GCC unroll 81
    for (int cell = 0; cell < kCells; ++cell) {
      const Vector size = cells_[cell] = Isa::count(cells_[cell]);
      row_load[cell / 9] += size;
      column_load[cell % 9] += size;
      block_load[block_of(cell)] += size;
    }
    // The best key is load * 128 + cell; no load passes 3 * 81.
    Vector best{};
#pragma GCC unroll 9
    for (int unit = 0; unit < 9; ++unit) {
      total += row_load[unit];
      row_load[unit] = (row_load[unit] << 7) + static_cast<int16_t>(9 * unit);
      column_load[unit] = (column_load[unit] << 7) + static_cast<int16_t>(unit);
      block_load[unit] <<= 7;
    }
#pragma GCC unroll 81
    for (int cell = 0; cell < kCells; ++cell) {
      const Vector key = row_load[cell / 9] + block_load[block_of(cell)] +
                         column_load[cell % 9];
      best = Isa::greater(best, key & (cells_[cell] == 2));
    }
    Vector result = choose(best == 0, kNoPair, best & 127);
    result = choose(changes_ > kQuietChanges, kBusy, result);
    result = choose(total == int16_t{kCells}, kSolved, result);
    return choose((smallest_ == 0) | (covered_ != kAll), kFailed, result);
  }

  static Vector choose(Vector mask, int16_t report, Vector otherwise) {
    return (mask & report) | (~mask & otherwise);
  }

  Vector cells_[kPaddedCells];
  Vector rows_[9][3];  // triads, by block
  Vector columns_[9][3];
  // What the last round saw: the least domain, the digits that every block can
  // place, and how many of the 54 triads changed.
  Vector smallest_;
  Vector covered_;
  Vector changes_;
};
