// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/gac/tables.h"

#include <algorithm>

namespace kenken::gac {
namespace {

// A cage that takes more steps than this to list is a large cage.
constexpr int kMaxSteps = 2000;

// More than the product of any seven digits.
constexpr int kBeyondReach = 5'000'000;

// Lists the fillings of one piece, a cell at a time.
class Lister {
 public:
  Lister(const Puzzle& puzzle, const Cage& cage, std::vector<Filling>* fillings)
      : puzzle_(puzzle),
        cage_(cage),
        size_(puzzle.size()),
        target_(std::clamp<int64_t>(cage.target, -kBeyondReach, kBeyondReach)),
        fillings_(fillings) {
    piece_.first_filling = fillings->size();
  }

  // False, with nothing listed, if the cage is too large.
  bool list_cage() {
    for (const Cell cell : cage_.cells) {
      if (!add_cell(cell)) return false;
    }
    switch (cage_.op) {
      case Op::kNone:
      case Op::kAdd:
        list_sums(0, {}, target_);
        break;
      case Op::kMultiply:
        if (target_ > 0) list_products(0, {}, target_);
        break;
      case Op::kSubtract:
      case Op::kDivide:
        piece_.cell_count == 2 ? list_pairs() : list_by_trial(0, {}, {});
        break;
    }
    if (steps_ > kMaxSteps) fillings_->resize(piece_.first_filling);
    return steps_ <= kMaxSteps;
  }

  void list_free_cell(Cell cell) {
    add_cell(cell);
    for (int digit = 1; digit <= size_; ++digit) finish({}, digit);
  }

  Piece piece() {
    piece_.fillings = fillings_->size() - piece_.first_filling;
    return piece_;
  }

 private:
  bool add_cell(Cell cell) {
    if (piece_.cell_count == kFields) return false;
    const int index = piece_.cell_count++;
    piece_.cells[index] = cell;
    ones_[index] = {uint64_t{1} << (kFieldBits * index), 0};
    for (const Line line : puzzle_.lines_of(cell)) {
      int segment = 0;
      while (segment < piece_.segment_count && piece_.lines[segment] != line) {
        ++segment;
      }
      if (segment == kFields) return false;
      piece_.segment_count = std::max(piece_.segment_count, segment + 1);
      piece_.lines[segment] = line;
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
    if (digit >= 1 && digit <= size_ && fits(filling, last, digit)) {
      fillings_->push_back(with(filling, last, digit));
    }
  }

  void list_sums(int index, Filling filling, int rest) {
    const int after = cells_after(index);
    if (after == 0) return finish(filling, rest);
    const int highest = std::min(size_, rest - after);
    for (int digit = std::max(1, rest - after * size_); digit <= highest;
         ++digit) {
      if (!fits(filling, index, digit) || ++steps_ > kMaxSteps) continue;
      list_sums(index + 1, with(filling, index, digit), rest - digit);
    }
  }

  void list_products(int index, Filling filling, unsigned rest) {
    if (cells_after(index) == 0) return finish(filling, rest);
    for (int digit = 1; digit <= size_; ++digit) {
      if (rest % digit != 0 || !fits(filling, index, digit)) continue;
      if (++steps_ > kMaxSteps) return;
      list_products(index + 1, with(filling, index, digit), rest / digit);
    }
  }

  // The commonest cages: a difference or a quotient of two cells.
  void list_pairs() {
    const bool subtracts = cage_.op == Op::kSubtract;
    const int step = subtracts ? std::abs(target_) : target_;
    for (int low = 1; low <= size_; ++low) {
      const int high = subtracts ? low + step : low * step;
      if (high < low || high > size_) return;
      finish(with({}, 0, low), high);
      if (high != low) finish(with({}, 0, high), low);
    }
  }

  void list_by_trial(int index, Filling filling, const Tally& tally) {
    if (index == piece_.cell_count) {
      if (makes_target(cage_, tally)) fillings_->push_back(filling);
      return;
    }
    for (int digit = 1; digit <= size_; ++digit) {
      Tally more = tally;
      more.add(digit);
      // The first value is at most size_, which bounds the total of them all.
      if (cage_.op == Op::kSubtract ? more.sum + target_ > 2 * size_
                                    : more.product * target_ > size_ * size_) {
        return;
      }
      if (!fits(filling, index, digit) || ++steps_ > kMaxSteps) continue;
      list_by_trial(index + 1, with(filling, index, digit), more);
    }
  }

  const Puzzle& puzzle_;
  const Cage& cage_;
  int size_;
  int target_;
  std::vector<Filling>* fillings_;
  Piece piece_;
  std::array<Filling, kFields> ones_{};  // what a 1 in each cell adds
  int steps_ = 0;
};

}  // namespace

Tables::Tables(const Puzzle& puzzle) {
  fillings.reserve(1024);
  pieces.reserve(puzzle.cell_count());
  for (const Cage& cage : puzzle.cages()) {
    if (Lister lister(puzzle, cage, &fillings); lister.list_cage()) {
      pieces.push_back(lister.piece());
      continue;
    }
    large_cages.push_back(&cage);
    for (const Cell cell : cage.cells) {
      Lister lister(puzzle, cage, &fillings);
      lister.list_free_cell(cell);
      pieces.push_back(lister.piece());
    }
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
