// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/rows.h"

#include <algorithm>
#include <string>
#include <utility>

#include "common/read/brackets.h"
#include "common/strings.h"
#include "sudoku/read/one_line.h"

namespace sudoku {
namespace {

constexpr common::CharSet kBrackets("[({})]");

}  // namespace

void RowReader::read(const common::Line& line) {
  line_ = line.number;
  const size_t before = rows_->size();
  add_line(take_lists(line.text));
  if (rows_->size() == before && gap_ + 2 < kTitleGap)
    gap_ += common::is_rule(line.text) ? 1 : 2;
}

std::string_view RowReader::take_lists(std::string_view text) {
  common::Brackets brackets;
  size_t done = 0;
  for (size_t start = 0, end = 0;; start = ++end) {
    while (end < text.size() && !kBrackets.has(text[end])) ++end;
    const bool is_last = end == text.size();
    const bool opens =
        !is_last && common::is_one_of(text[end], common::kOpeningBrackets);
    if (list_ && !opens &&
        extend_list(text.substr(start, end - start), !is_last)) {
      add_line(text.substr(done, start - done));
      done = end;
      // The list goes on in the next line, but its whole rows need not wait.
      if (is_last && list_->size % 9 == 0) {
        end_list();
        list_.emplace();
      }
      if (is_last) return {};
    }
    end_list();
    if (is_last) return text.substr(done);
    if (opens) list_.emplace();
    if (opens || brackets.depth() > 0) brackets.see(opens ? '[' : ']', line_);
  }
}

// False if the text is no part of a list of cells, as in "Puzzle (3)".
bool RowReader::extend_list(std::string_view text, bool is_closed) {
  Row list = *list_;
  add_signs(text, &list);
  const size_t added = list.size - list_->size;
  const size_t commas = common::count_of(text, ",;");
  const bool goes_on =
      common::trim(text, " \t,;").size() < common::trim(text).size();
  const bool has_empty_cell = commas > 0 && commas >= added + (goes_on ? 1 : 0);
  if (list.has(only(kNoCell)) || list.size > kCells || has_empty_cell ||
      first_run(text) || (is_closed && list_->size == 0 && list.size % 9 != 0))
    return false;
  if (commas > 0 && commas + 1 >= added) list.form = Form::kTable;
  list_ = list;
  return true;
}

void RowReader::end_list() {
  for (size_t first = 0; list_ && first < list_->size; first += 9) {
    Row row;
    row.line = line_;
    row.form = list_->form;
    for (size_t i = first; i < first + 9; ++i) row.add(list_->at(i));
    // If a cell is lost, none of the rows can be trusted.
    if (list_->size % 9 != 0) row.size = list_->size;
    add(&row);
  }
  list_.reset();
}

void RowReader::add_line(std::string_view text) {
  const std::string_view run = find_run({line_, text});
  if (!run.empty() &&
      common::cells_in(text.substr(run.data() + kCells - text.data()),
                       kCellSigns) >= kCells)
    throw common::BadInput("found more than one grid; expected one, or --batch",
                           line_);
  const std::string_view value = run.empty() ? common::after_label(text) : run;
  Row row = split_row(value);
  if (row.size == 0) return;
  row.line = line_;
  if (!run.empty()) row.form = Form::kLine;
  if (!row.is_whole() && (row.form != Form::kTable || row.has(only(kNoCell)))) {
    if (common::is_rule(common::join(common::tokens(text, ",;"), " "))) return;
    row.is_title = is_title(text, row);
  }
  if (row.is_title) row.text = common::trim(text);
  // Titles with half of a grid's cells between them are its damaged rows.
  if (row.is_title && text.size() >= 9 && has_cells(text)) {
    if (title_cells_ == 0) first_title_ = row;
    title_cells_ += common::cells_in(text, kCellSigns);
    if (title_cells_ > kCells / 2) {
      row = first_title_;
      row.is_title = false;
    }
  }
  add(&row);
}

// This is the one place that tells a title from a row. It need not know a
// damaged row, because the count of rows fails if one is taken for a title.
bool RowReader::is_title(std::string_view text, const Row& row) const {
  const bool has_word = common::has_word(text, kCellSigns);
  if (row.form == Form::kTable) {
    // A row of a table may have a name, such as B, or a word in a damaged cell.
    const auto is_cell = [](Sign sign) { return sign < kEmpty; };
    const auto end = row.cells.begin() + std::min(row.size, row.cells.size());
    const bool is_named =
        (names_due_ > 0 && gap_ == 0) ||
        (!has_word && row.text.size() == 1 && !row.may_be_labels());
    if (is_named || std::count_if(row.cells.begin(), end, is_cell) > 1)
      return false;
  }
  // Without a word, as in Q1, it must have less than half of a row's cells.
  const bool has_label = common::after_label(text).size() < text.size();
  return has_word || has_label ||
         (common::cells_in(text, kCellSigns) < 5 &&
          !common::has_data_column(text));
}

void RowReader::add(Row* row) {
  if (!row->is_title && !row->has(only(kNoCell))) title_cells_ = 0;
  // After a header or a row with a name, the grid's other rows have names.
  const bool has_name = row->size > 9 && row->has(only(kNoCell));
  if (row->size > 9 && names_due_ == 0 && row->may_be_labels()) {
    names_due_ = 9;
  } else if (!row->is_title && !row->is_empty()) {
    names_due_ = has_name ? (names_due_ + 8) % 9 : 0;
  }

  row->gap = std::exchange(gap_, 0);
  rows_->push_back(std::move(*row));
}

}  // namespace sudoku
