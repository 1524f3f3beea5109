// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/count.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace sudoku {

bool operator==(const Group& a, const Group& b) {
  return a.size == b.size && a.is_damaged == b.is_damaged &&
         a.places == b.places;
}

void Count::add_row(Place place, bool is_sure) {
  if (grid_.size == 0 && gap_ != kTitleWidth) note(kGapsBetweenGrids, gap_ > 0);
  gaps_[grid_.size] = std::exchange(gap_, 0);
  grid_.places[grid_.size++] = place;
  sure_rows_ += is_sure ? 1 : 0;
  doubtful_rows_ += is_sure ? 0 : 1;
}

void Count::add_gap(Width width) {
  if (gap_ + width < kTitleWidth) gap_ += width;
}

void Count::add_padding() { gap_ = std::max(gap_, kRuleWidth); }

void Count::note(Habit habit, bool is_so) {
  (is_so ? seen_ : not_seen_) |= habit;
  if (!is_regular()) make_irregular();
}

void Count::suppose_damage() {
  if (!std::exchange(grid_.is_damaged, true)) ++damaged_grids_;
}

// The narrower of the gaps above and below the grid.
Width Count::around() const { return std::min(gaps_[0], gap_); }

// A gap within a band is stray. But a grid with wider gaps around it may have
// drawn rules anywhere, or the same gap below every row.
Width Count::stray_gap() const {
  const auto [narrowest, widest] =
      std::minmax({gaps_[1], gaps_[2], gaps_[4], gaps_[5], gaps_[7], gaps_[8]});
  const bool is_tidy = widest == narrowest || widest == kRuleWidth;
  return is_tidy && widest < around() ? 0 : widest;
}

bool Count::is_one_row_off() const {
  const auto is_gap = [](Width width) { return width > 0; };
  const int bands = 1 + std::count_if(gaps_.begin() + 1, gaps_.end(), is_gap);
  return std::abs(grid_.size - 3 * bands) == 1 || std::abs(grid_.size - 9) == 1;
}

bool Count::is_complete(bool is_hurried) const {
  if (grid_.size != 9 || gap_ == 0 || grid_.is_damaged || sure_rows_ == 0 ||
      stray_gap() > 0)
    return false;
  if (gap_ > std::max(gaps_[3], gaps_[6])) return true;
  // If bands stand just as far apart as grids do, this gap shows that no row
  // was lost. Only the end of the file can show that no whole band was.
  return gaps_[3] == gaps_[6] && (gap_ != gaps_[3] || is_hurried);
}

// A count that is out of step finds a stray gap in one grid after another,
// where the gaps between those grids should be.
bool Count::fits() const {
  if (grid_.size != 9 || grid_.is_damaged) return is_one_damaged_grid();
  return gaps_[0] >= std::min(stray_gap(), stray_above_);
}

// Rows that are not nine are one grid only if they stand apart from the others.
bool Count::is_one_damaged_grid() const {
  const int size = grid_.size;
  if (sure_rows_ < (size == 10 ? 10 : 5)) return false;
  const Width* first = &gaps_[1];
  const Width* end = first + size - 1;
  const auto [narrowest, widest] = std::minmax_element(first, end);
  if (size < 8) return !grid_.is_damaged && around() > *widest;

  // With just one row amiss, the gaps around it need not be the widest.
  const int shift = size - 9;
  const bool has_bands = std::count(first, end, 0) == size - 3 &&
                         gaps_[3] + gaps_[3 + shift] > 0 &&
                         gaps_[6] + gaps_[6 + shift] > 0;
  // Any other gap may be a lost row, if that is all that is wrong.
  const bool has_emptied_row = size == 8 && !grid_.is_damaged;
  if (has_bands || has_emptied_row) return around() > *narrowest;
  return around() > *widest && (size != 8 || *widest == *narrowest);
}

Group Count::end_grid() {
  if (grid_.size != 9) suppose_damage();
  stray_above_ = grid_.is_damaged ? 0 : stray_gap();
  has_stray_ = has_stray_ || stray_above_ > 0;
  if (!grid_.is_damaged) {
    note(kGapsBetweenBands, gaps_[3] > 0);
    if (gaps_[3] != gaps_[6]) make_irregular();
  }
  gaps_ = {};
  sure_rows_ = 0;
  return std::exchange(grid_, {});
}

bool Count::has_future_of(const Count& other) const {
  const auto rest = [](const Count& count) {
    return std::tie(count.gap_, count.stray_above_, count.seen_,
                    count.not_seen_, count.has_stray_, count.sure_rows_,
                    count.gaps_);
  };
  return grid_ == other.grid_ && rest(*this) == rest(other);
}

// A regular file with a damaged grid is as likely as an odd file without one.
// So a count must be as good in both ways to beat another.
bool Count::beats(const Count& other, bool at_end) const {
  const std::pair oddness(!is_regular(), has_stray_);
  const std::pair other_oddness(!other.is_regular(), other.has_stray_);
  if (damaged_grids_ > other.damaged_grids_ || oddness > other_oddness)
    return false;
  const bool is_fewer = damaged_grids_ < other.damaged_grids_;
  // A later grid could break a habit that only this count has.
  if (!at_end)
    return is_fewer && (seen_ & ~other.seen_) == 0 &&
           (not_seen_ & ~other.not_seen_) == 0;
  // A regular count is not believed if it makes one more grid out of lines that
  // another regular count explains as gaps.
  return is_fewer || oddness < other_oddness ||
         (is_regular() && doubtful_rows_ + 9 <= other.doubtful_rows_);
}

}  // namespace sudoku
