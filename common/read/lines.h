// Copyright 2026 The ai-course-solvers contributors.
// What may stand around a puzzle: comments, drawn rules, labels and titles.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace common {

struct Line {
  int64_t number;  // counted from 1
  std::string_view text;
};
using Lines = std::vector<Line>;

// What may stand between the words, numbers and grids of a line.
constexpr std::string_view kBetweenItems = " \t,;:=|\"'[](){}";

// Whether a text has too many cells of a puzzle to be a title or a label.
using CellTest = bool (*)(std::string_view text);

// The lines of plain text, which they point into. Comments (# and //), code
// fences and Python's prompts are cut away. Lines that are left empty stay.
// Given `has_cells`, it keeps the # of a label before a puzzle: Puzzle #1.
Lines split_lines(std::string_view text, CellTest has_cells = nullptr);

// The same for a file that comes a line at a time.
class LineCleaner {
 public:
  explicit LineCleaner(CellTest has_cells) : has_cells_(has_cells) {}

  // For a line of plain text, which the result points into.
  std::string_view cut(std::string_view line);
  // For a line as it was saved. The result lasts until the next call.
  std::string_view clean(std::string_view line);

 private:
  CellTest has_cells_;
  bool in_statement_ = false;
  std::string plain_;
};

// Whether a line only draws a rule, as +---+---+ does.
bool is_rule(std::string_view line);

// The same, but it may be split in columns, or be only brackets.
bool is_ornament(std::string_view line);

// What follows `name =` or `Some label:`; the whole line if it has neither.
std::string_view after_label(std::string_view line);

// None, null, NaN or NA in any case, which programs write for an empty cell.
bool is_null(std::string_view item);

// Whether the text has a word: an item with two different letters side by side,
// and more letters than digits. A null is no word, and letters that are among
// the puzzle's own `signs` do not count.
bool has_word(std::string_view text, std::string_view signs = "");

// Whether a column is only a number, a null or a spreadsheet's error, as in
// Ann,9.06E+79 or Lee,#N/A. Such a line is a row of data, and not a title.
bool has_data_column(std::string_view line);

// How many cells a line has, if cells are written with these `signs`. Cells are
// written alike: one by one (1 4 2), in groups of one length (142 305 678), or
// in one run, which may be damaged (1423o5678). So this is the largest count of
// any one way. A date is not cells, and neither is an ornament such as *****.
size_t cells_in(std::string_view line, std::string_view signs);

// The end of a message about a missing row or cage, which may be in one of the
// lines that were taken for `titles`. Empty if there are none.
std::string passed_over(const Lines& titles);

}  // namespace common
