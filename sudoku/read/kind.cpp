// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/kind.h"

#include <algorithm>

#include "common/read/lines.h"
#include "common/strings.h"
#include "sudoku/read/one_line.h"

namespace sudoku {
namespace {

// A line with half of a row is more than a title, and half of a grid's lines
// are more than its heading.
constexpr size_t kHalf = 5;

bool has_word(const Row& row) {
  return common::has_word(row.text, kCellSigns) ||
         common::after_label(row.text).size() < row.text.size();
}

bool may_hold_clues(const Row& row) {
  const bool has_letter =
      std::any_of(row.text.begin(), row.text.end(), common::is_letter);
  return row.written >= (row.is_table || !has_letter ? 1 : 9);
}

// Row 1 and Row 2 are alike, and so are A and B. They differ in one counter.
bool are_alike(std::string_view a, std::string_view b) {
  if (a.size() != b.size() || a == b) return false;
  const size_t at = std::mismatch(a.begin(), a.end(), b.begin()).first - &a[0];
  for (const char* counter : {"0123456789", "ABCDEFGHI", "abcdefghi"}) {
    if (common::is_one_of(a[at], counter) && common::is_one_of(b[at], counter))
      return a.substr(at + 1) == b.substr(at + 1);
  }
  return false;
}

bool is_free_name(std::string_view name) {
  return name.size() > 1 && common::count_of(name, common::kDigits) == 0;
}

// A line of a table that has one cell at most, and perhaps a name.
Kind kind_of_sparse_line(const Row& row, const Neighbours& near) {
  const std::string_view name = row.name;
  if (are_alike(name, near.name_above) || are_alike(name, near.name_below))
    return Kind::kRow;
  if (row.written == 0 && row.bad > 1) return Kind::kTitle;
  if (row.written == 1 && row.bad > 0)
    return near.names >= Names::kWords ? Kind::kRow : Kind::kRowOrTitle;
  // One field stands alone: a clue such as 5, or a title such as 5) or Easy.
  if (name.empty() || common::is_one_of(name.back(), ")]}."))
    return Kind::kTitle;
  if (row.written == 1 || common::has_data_column(name)) return Kind::kRow;
  return name.size() == 1 ||
                 (near.names == Names::kFreeWords && is_free_name(name))
             ? Kind::kRowOrTitle
             : Kind::kTitle;
}

// A line of dashes, dots, stars or empty cells.
Kind kind_of_strokes(const Row& row, const Neighbours& near) {
  if (!has_shape_of_row(row) || row.size < 9) return Kind::kGap;
  // Below 1,2,3,4,5,6,7,8,9, eight empty rows are a grid with just those clues.
  if (near.below_header == 8 && near.doubts_above > 0) return Kind::kRow;
  // If the last row was emptied, the header must not stand in for it.
  if (near.unknowns == 0 || (row.is_empty() && near.below_header == 9))
    return Kind::kRowOrGap;
  if ((row.unknowns() & near.unknowns) == 0) return Kind::kGap;
  // Nine strokes in a run may be a rule, unless they are dots or stars among
  // rows that are runs too.
  const bool may_be_rule =
      row.text.size() == 9 && !(near.has_run && row.has(signs_in(".*")));
  return row.is_empty() || may_be_rule ? Kind::kRowOrGap : Kind::kRow;
}

// Nine names are a header. Nine numbers that count may also be a row, unless
// they lack the name that the rows have, or have a 0 that the rows do not use.
Kind kind_of_labels(const Row& row, const Neighbours& near) {
  const bool lacks_name = row.is_table ? row.at(0) == kEmpty : row.size == 9;
  const bool has_other_zero =
      row.has(only(0)) && near.unknowns != 0 && (near.unknowns & only(0)) == 0;
  return row.bad >= 9 || (near.names != Names::kNone && lacks_name) ||
                 has_other_zero
             ? Kind::kTitle
             : Kind::kRowOrTitle;
}

Kind kind_by_looks(const Row& row, const Neighbours& near) {
  if (!row.has(~kStrokes)) return kind_of_strokes(row, near);
  if (!row.has(signs_in("0123456789")) && common::is_ornament(row.text))
    return Kind::kGap;
  if (row.may_be_labels()) return kind_of_labels(row, near);
  if (row.is_table) return kind_of_sparse_line(row, near);

  // A damaged row keeps nearly all its cells, or some of its separators. A
  // sentence may have those too, but it has many other signs.
  const bool may_be_damaged =
      row.bad < 9 && (row.written == 8 || row.written == 9 ||
                      common::count_of(row.text, ",;\t") >= 3);
  if (has_word(row)) return may_be_damaged ? Kind::kRowOrTitle : Kind::kTitle;
  const bool is_framed = common::count_of(row.text, "|") >= 2;
  return is_framed || common::cells_in(row.text, kCellSigns) >= kHalf ||
                 common::has_data_column(row.text)
             ? Kind::kRow
             : Kind::kTitle;
}

}  // namespace

bool is_plain_row(const Row& row) {
  if (!row.has(~kStrokes) || row.may_be_labels()) return false;
  if (row.is_table) return row.written > 1;
  // Cells that stand apart may follow a name.
  return row.is_whole() || (!row.has_run && row.written >= 9 &&
                            row.bad == (row.at(0) == kNoCell ? 1 : 0));
}

bool has_shape_of_row(const Row& row) { return row.is_table || row.is_whole(); }

void Neighbours::see(const Row& row) {
  unknowns |= row.unknowns();
  has_run = has_run || row.has_run;
  if (row.size <= 9) return;
  if (row.at(0) != kEmpty) names = std::max(names, Names::kNumbers);
  if (row.bad > 0)
    names = std::max(
        names, is_free_name(row.name) ? Names::kFreeWords : Names::kWords);
}

void Neighbours::pass(const Row& row) {
  if (below_header > 0) ++below_header;
  if (row.kind == Kind::kRowOrTitle) below_header = 1;
  if (row.kind == Kind::kTitle) below_header = 0;
  if (row.kind != Kind::kRow) {
    doubts_above += may_hold_clues(row) ? 1 : 0;
    return;
  }
  doubts_above = 0;
  names = Names::kNone;
  has_run = false;
  // A full row does not show how unknown cells are written.
  if (row.unknowns() != 0) unknowns = 0;
  see(row);
}

Kind kind_of(const Row& row, const Neighbours& near) {
  const Kind kind = kind_by_looks(row, near);
  // Otherwise a whole grid in a form that we do not know could be passed over.
  const bool is_one_too_many = near.doubts_above + 1 >= kHalf &&
                               kind != Kind::kGap && may_hold_clues(row);
  return is_one_too_many ? Kind::kRow : kind;
}

}  // namespace sudoku
