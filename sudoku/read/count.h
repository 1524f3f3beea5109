// Copyright 2026 The ai-course-solvers contributors.
// One way to count a file's rows off in nines, and the steps that it may take.
//
// A count takes each line as a row, a gap or a title. A grid has three bands of
// three rows. Three things make a count harder to believe:
//
//   irregular  It has gaps between some bands or grids, but not between others.
//   stray      It has a gap within a band.
//   damage     It has a grid that lacks a row, or has one too many.
#pragma once

#include <array>
#include <cstdint>

namespace sudoku {

// The place of a row or a column among its kind.
using Place = uint32_t;

// The rows of one grid. A damaged grid may have from five to ten.
struct Group {
  std::array<Place, 10> places{};
  uint8_t size = 0;
  bool is_damaged = false;
};
bool operator==(const Group& a, const Group& b);

// A drawn rule adds 1 to the width of a gap, and an empty line adds 2. A title
// is wider than any gap, and so are the two ends of a file.
using Width = uint8_t;
constexpr Width kRuleWidth = 1;
constexpr Width kEmptyLineWidth = 2;
constexpr Width kTitleWidth = 100;

// What a file may do or not do. A regular file sticks to its choice.
enum Habit : uint8_t {
  kGapsBetweenBands = 1,
  kGapsBetweenGrids = 2,
  kHeaders = 4,  // A line such as 1,2,3,4,5,6,7,8,9 is not a row.
};

class Count {
 public:
  // The grid that this count is filling.
  const Group& grid() const { return grid_; }
  // Whether the next row may join that grid.
  bool has_room() const {
    return grid_.size < 9 || (grid_.size == 9 && gap_ == 0);
  }
  bool is_between_bands() const { return grid_.size % 3 == 0; }
  // Whether a band or the grid could end here, if it had one row more or less.
  bool is_one_row_off() const;
  // Whether the grid is whole, and the gap below it is in step with the count.
  // A count `is_hurried` if its answers cannot wait for the end of the file.
  bool is_complete(bool is_hurried) const;

  // `is_sure` is false for a line that might also be a gap or a title.
  void add_row(Place place, bool is_sure);
  void add_gap(Width width);
  // An empty row that is taken for a gap. Any number are as wide as a rule.
  void add_padding();
  void add_title() { gap_ = kTitleWidth; }
  void note(Habit habit, bool is_so);
  // For a title or padding where a row should be.
  void suppose_damage();

  // Whether the grid can end here, whole or damaged.
  bool can_end() const {
    return (grid_.size == 9 || gap_ > 0) && sure_rows_ > 0 && fits();
  }
  // Returns the grid, and starts the next.
  Group end_grid();
  void forget_strays() { has_stray_ = false; }

  // Whether it is regular, with no stray gap and no damage.
  bool is_plain() const {
    return is_regular() && !has_stray_ && damaged_grids_ == 0;
  }
  // Whether all later lines will do the same to both counts.
  bool has_future_of(const Count& other) const;
  // Whether this count leaves no reason to believe the other. Before the end
  // of the file, only damage shows that: a regular count may not stay so.
  bool beats(const Count& other, bool at_end) const;

 private:
  bool fits() const;
  bool is_one_damaged_grid() const;
  Width around() const;
  Width stray_gap() const;
  bool is_regular() const { return (seen_ & not_seen_) == 0; }
  // Irregular counts are all alike, whatever made them so.
  void make_irregular() { seen_ = not_seen_ = UINT8_MAX; }

  Group grid_;
  std::array<Width, 10> gaps_{};  // above each of its rows
  Width gap_ = kTitleWidth;       // since the last row
  uint8_t sure_rows_ = 0;
  Width stray_above_ = 0;  // in the grid before this one

  // The rest tells how well the count explains the file.
  uint8_t seen_ = 0;  // two sets of habits
  uint8_t not_seen_ = 0;
  bool has_stray_ = false;
  int64_t damaged_grids_ = 0;
  int64_t doubtful_rows_ = 0;
};

}  // namespace sudoku
