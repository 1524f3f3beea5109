// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/row.h"

#include <algorithm>
#include <string>

#include "common/read/lines.h"
#include "common/strings.h"

namespace sudoku {
namespace {

constexpr common::CharSet kAroundCells(" \t\"'[](){}");
constexpr common::CharSet kBetweenCells(" \t\"'[](){},;:|/\\");

constexpr auto kSignOfByte = [] {
  std::array<Sign, 256> signs{};
  for (Sign& sign : signs) sign = kNoCell;
  for (Sign sign = 0; sign < kEmpty; ++sign) signs[kCellSigns[sign]] = sign;
  return signs;
}();

inline void add_field(std::string_view field, Row* row) {
  const Sign sign =
      field.size() == 1 ? kSignOfByte[field[0] & 0xFF] : sign_of(field);
  if (sign == kNoCell) row->bad_field = field;
  row->add(sign);
}

bool is_name(std::string_view item) {
  return common::is_letter(item[0]) && common::has_word(item, kCellSigns);
}

void add_table_cells(std::string_view text, char separator, Row* row) {
  // In a drawn table the outer bars are a frame, and || is a thick bar.
  const bool is_drawn = separator == '|' && common::contains(text, " |");
  if (is_drawn) text = common::trim(text);
  for (size_t start = 0, end = 0; start <= text.size(); start = ++end) {
    while (end < text.size() && text[end] != separator) ++end;
    if (is_drawn && start == end) continue;
    if (row->is_empty())
      row->name = common::trim(text.substr(start, end - start), " \t\"'");
    size_t last = end;
    while (start < last && kAroundCells.has(text[start])) ++start;
    while (start < last && kAroundCells.has(text[last - 1])) --last;
    add_field({text.data() + start, last - start}, row);
  }
  if (row->size == kCells + 1 && row->at(kCells) == kEmpty) --row->size;
  row->is_table = true;
  row->form = separator == '|' ? Form::kRows : Form::kTable;
}

}  // namespace

Sign sign_of(std::string_view field) {
  if (field.empty()) return kEmpty;
  const Sign first = kSignOfByte[field[0] & 0xFF];
  if (field.size() == 1) return first;
  if (first > 9)
    return first == kNoCell && common::is_null(field) ? 0 : kNoCell;
  // Numeric libraries write 7 as 7., 7.0, 7,0 or 7.000e+00.
  std::string_view rest = field.substr(1);
  if (common::is_one_of(rest[0], ".,"))
    rest.remove_prefix(std::min(rest.find_first_not_of('0', 1), rest.size()));
  return rest.empty() || rest == "e+00" || rest == "E+00" ? first : kNoCell;
}

void Row::add(Sign sign) {
  if (size < cells.size()) {
    cells[size] = sign;
  } else if (sign != kEmpty) {
    cells.back() = kNoCell;
  }
  ++size;
  written += sign < kEmpty ? 1 : 0;
  bad += sign == kNoCell ? 1 : 0;
  signs |= only(sign);
}

bool Row::may_be_labels() const {
  constexpr Signs kInEachCount = signs_in("12345678");
  if (bad < 9 && (signs & kInEachCount) != kInEachCount) return false;
  const auto end = cells.begin() + std::min<size_t>(size, cells.size());
  decltype(cells) filled;
  const size_t count =
      std::remove_copy(cells.begin(), end, filled.begin(), kEmpty) -
      filled.begin();
  if (count != 9 && count != 10) return false;
  const Sign* nine = &filled[count - 9];
  const auto is_odd = [](Sign a, Sign b) {
    return b != (a == kNoCell ? a : a + 1);
  };
  return (nine[0] <= 1 || nine[0] == kNoCell) &&
         std::adjacent_find(nine, nine + 9, is_odd) == nine + 9;
}

void add_signs(std::string_view text, Row* row) {
  for (std::string_view item;
       !(item = kBetweenCells.next_piece(&text)).empty();) {
    // In 5 3 10 . 7, the 10 is one bad cell and not two good ones. A word at
    // the start is one field too, since it may be the row's name.
    if (item.size() <= 2 || sign_of(item) != kNoCell ||
        (row->size == 0 && is_name(item))) {
      add_field(item, row);
      continue;
    }
    row->has_run = true;
    for (std::string_view sign; !item.empty();
         item.remove_prefix(sign.size())) {
      sign = common::is_ascii(item[0]) ? item.substr(0, 1)
                                       : common::first_character(item);
      add_field(sign, row);
    }
  }
}

Row split_row(std::string_view text) {
  Row row;
  for (const char separator : {';', ',', '\t', '|'}) {
    if (text.find(separator) == common::kNowhere) continue;
    add_table_cells(text, separator, &row);
    if (row.size == kCells || (row.is_empty() && row.size > 2)) return row;
    if (row.size >= 9 && row.bad == 0) return row;
    // The separator may also stand between blocks, or between the rows of a
    // whole grid. But single signs would lose the empty cells of a damaged row.
    Row signs;
    add_signs(text, &signs);
    const size_t least = row.has(only(kEmpty)) ? 7 : 9;
    if (row.size >= least && signs.size != kCells) return row;
    row = {};
  }
  add_signs(text, &row);
  return row;
}

}  // namespace sudoku
