// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/rows.h"

#include <string>
#include <utility>

#include "common/read/brackets.h"
#include "common/strings.h"
#include "sudoku/read/kind.h"
#include "sudoku/read/one_line.h"

namespace sudoku {
namespace {

constexpr common::CharSet kBrackets("[({})]");

}  // namespace

void RowReader::read(const common::Line& line) {
  line_ = line.number;
  const size_t before = rows_->size();
  add_line(take_lists(line.text));
  if (rows_->size() == before && !is_in_list()) rows_->emplace_back();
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
  if (list.bad > 0 || list.size > kCells || has_empty_cell || first_run(text) ||
      (is_closed && list_->size == 0 && list.size % 9 != 0))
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
    row.is_table = true;
    for (size_t i = first; i < first + 9; ++i) row.add(list_->at(i));
    // If a cell is lost, none of the rows can be trusted.
    if (list_->size % 9 != 0) row.size = list_->size;
    row.is_plain = is_plain_row(row);
    rows_->push_back(std::move(row));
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
  row.is_plain = is_plain_row(row);
  if (!row.is_plain) row.text = common::trim(text);
  rows_->push_back(std::move(row));
}

}  // namespace sudoku
