// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/gac/tables.h"

#include <algorithm>
#include <memory>

namespace kenken::gac {
namespace {

// If listing a cage's fillings takes more steps than this, it gets no table.
constexpr int kMaxSteps = 6000;

// More than the product of any seven digits.
constexpr int kBeyondReach = 5'000'000;

// The digits that divide the number.
DigitSet divisors(unsigned number) {
  return DigitSet::from_bits(
      1 | (number % 2 == 0) << 1 | (number % 3 == 0) << 2 |
      (number % 4 == 0) << 3 | (number % 5 == 0) << 4 | (number % 6 == 0) << 5 |
      (number % 7 == 0) << 6 | (number % 8 == 0) << 7 | (number % 9 == 0) << 8);
}

// Lists the fillings of a cage, by trying digits in one cell after another.
class Lister {
 public:
  Lister(const Puzzle& puzzle, Tables* tables)
      : puzzle_(puzzle), size_(puzzle.size()), tables_(tables) {
    for (int cells = 1; cells < kFields; ++cells) {
      largest_product_[cells] = largest_product_[cells - 1] * size_;
    }
  }

  // False, with nothing listed, if the cage is too large.
  bool list_cage(const Cage& cage) {
    start_piece();
    for (const Cell cell : cage.cells) {
      if (!add_cell(cell)) return false;
    }
    const int target =
        std::clamp<int64_t>(cage.target, -kBeyondReach, kBeyondReach);
    if (cage.op == Op::kNone) {
      finish({}, target);
    } else if (cage.op == Op::kAdd) {
      list_sums(0, {}, target);
    } else if (cage.op == Op::kMultiply) {
      if (target > 0) list_products(0, {}, target);
    } else if (piece_.cell_count == 2) {
      list_pairs(cage.op, target);
    } else {
      list_by_trial({target, cage.op, {}}, 0, {}, {});
    }
    if (steps_ > kMaxSteps) return false;
    end_piece();
    return true;
  }

 private:
  void start_piece() {
    piece_ = {static_cast<int>(tables_->fillings.size())};
    lines_ = 0;
    steps_ = 0;
  }

  void end_piece() {
    tables_->pieces.push_back(piece_);
    tables_->fillings.insert(tables_->fillings.end(), listed_.begin(),
                             listed_.begin() + piece_.fillings);
  }

  bool add_cell(Cell cell) {
    if (piece_.cell_count == kFields) return false;
    const int index = piece_.cell_count++;
    piece_.cells[index] = cell;
    ones_[index] = {uint64_t{1} << (kFieldBits * index), 0};
    for (const Line line : puzzle_.lines_of(cell)) {
      const bool is_new = (lines_ >> line & 1) == 0;
      const int segment = is_new ? piece_.segment_count : segment_in_[line];
      if (segment == kFields) return false;
      lines_ |= 1U << line;
      piece_.segment_count += is_new;
      piece_.lines[segment] = line;
      segment_in_[line] = segment;
      ones_[index].segments |= uint64_t{1} << (kFieldBits * segment);
    }
    return true;
  }

  int cells_after(int index) const { return piece_.cell_count - 1 - index; }

  // Whether the digit is new to the cell's row and column.
  bool fits(Filling filling, int index, int digit) const {
    return (filling.segments & ones_[index].segments << (digit - 1)) == 0;
  }

  Filling with(Filling filling, int index, int digit) const {
    return {filling.cells | ones_[index].cells << (digit - 1),
            filling.segments | ones_[index].segments << (digit - 1)};
  }

  // Lists the filling, if the last cell can take the digit.
  void finish(Filling filling, int digit) {
    const int last = piece_.cell_count - 1;
    const bool in_range = digit >= 1 && digit <= size_;
    if (!in_range) digit = 1;
    listed_[piece_.fillings] = with(filling, last, digit);
    piece_.fillings += in_range & fits(filling, last, digit);
    ++steps_;
  }

  void list_sums(int index, Filling filling, int rest) {
    const int after = cells_after(index);
    if (steps_ > kMaxSteps) return;
    const int highest = std::min(size_, rest - after);
    for (int digit = std::max(1, rest - after * size_); digit <= highest;
         ++digit) {
      if (!fits(filling, index, digit)) continue;
      const Filling more = with(filling, index, digit);
      after == 1 ? finish(more, rest - digit)
                 : list_sums(index + 1, more, rest - digit);
    }
  }

  void list_products(int index, Filling filling, unsigned rest) {
    const int after = cells_after(index);
    if (steps_ > kMaxSteps) return;
    // With a digit this small, the other cells could not make up the product.
    const unsigned too_small =
        std::min<unsigned>((rest - 1) / largest_product_[after], kMaxSize);
    for (const int digit : divisors(rest) & (DigitSet::up_to(size_) -
                                             DigitSet::up_to(too_small))) {
      if (!fits(filling, index, digit)) continue;
      const Filling more = with(filling, index, digit);
      after == 1 ? finish(more, rest / digit)
                 : list_products(index + 1, more, rest / digit);
    }
  }

  // The commonest cages: a difference or a quotient of two cells.
  void list_pairs(Op op, int target) {
    for (int low = 1; low <= size_; ++low) {
      const int high =
          op == Op::kSubtract ? low + std::abs(target) : low * target;
      if (high < low || high > size_) return;
      finish(with({}, 0, low), high);
      if (high != low) finish(with({}, 0, high), low);
    }
  }

  void list_by_trial(const Cage& cage, int index, Filling filling,
                     const Tally& tally) {
    if (++steps_ > kMaxSteps) return;
    for (int digit = 1; digit <= size_; ++digit) {
      Tally more = tally;
      more.add(digit);
      // The digits must add up to 2 * first - target, or multiply to
      // first * first / target, and the first digit is at most size_.
      if (cage.op == Op::kSubtract
              ? more.sum + cage.target > 2 * size_
              : more.product * cage.target > size_ * size_) {
        return;
      }
      if (!fits(filling, index, digit)) continue;
      if (cells_after(index) > 0) {
        list_by_trial(cage, index + 1, with(filling, index, digit), more);
      } else if (makes_target(cage, more)) {
        finish(filling, digit);
      }
    }
  }

  const Puzzle& puzzle_;
  int size_;
  Tables* tables_;
  std::array<unsigned, kFields> largest_product_ = {1};  // by number of cells

  Piece piece_;
  uint32_t lines_ = 0;  // a bit for each line that the piece touches
  std::array<uint8_t, kMaxLines> segment_in_{};
  std::array<Filling, kFields> ones_{};  // what a 1 in each cell adds
  int steps_ = 0;
  // This array is on the heap, because it could overflow a small stack. It is
  // not set to zero, which would take time although most of it is never used.
  using Listed = std::array<Filling, kMaxSteps + 2 * kMaxSize>;
  std::unique_ptr<Listed> room_{new Listed};
  Listed& listed_ = *room_;
};

}  // namespace

Tables::Tables(const Puzzle& puzzle) {
  fillings.reserve(1024);
  pieces.reserve(puzzle.cell_count());
  Lister lister(puzzle, this);
  for (const Cage& cage : puzzle.cages()) {
    if (lister.list_cage(cage)) continue;
    large_cage = &cage;
    return;
  }
  uint8_t index = 0;
  for (const Piece& piece : pieces) {
    for (uint8_t i = 0; i < piece.cell_count; ++i) {
      place_of[piece.cells[i]] = {index, i};
    }
    for (int i = 0; i < piece.segment_count; ++i) {
      LineSegments& line = in_line[piece.lines[i]];
      line.segments[line.count++] = {index,
                                     static_cast<uint8_t>(kFieldBits * i)};
    }
    ++index;
  }
}

}  // namespace kenken::gac
