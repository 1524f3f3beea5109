// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/gather.h"

#include <string>
#include <utility>
#include <vector>

#include "common/tools/batch.h"
#include "sudoku/read/one_line.h"

namespace sudoku {
namespace {

constexpr size_t kMaxHeldRows = 120'000;

bool is_grid(const Group& group) { return group.is_sure && group.size == 9; }

}  // namespace

Problems Gatherer::gather(const common::Lines& lines, bool at_end) {
  problems_.tasks.reserve(lines.size());
  for (const common::Line& line : lines) take(line);
  if (at_end) end_all();
  return std::exchange(problems_, {});
}

void Gatherer::take(const common::Line& line) {
  if (has_one_per_line_) return add_line(line);
  const int gap_before = reader_.gap();
  if (!split(line)) {
    if (!rules_->is_problem(line)) return;
    end_all();
    return add_line(line);
  }
  const bool is_gap = fresh_.empty();
  if (is_gap && reader_.gap() > gap_before)
    end_at_gap(held_.size(), reader_.gap());
  hold_fresh_rows();
  // A line such as "hard:" has lost its puzzle, but a drawn rule has not.
  if (rows_due_ > 0 && rules_->is_problem(line) &&
      (!is_gap || common::has_word(line.text)))
    first_lines_.emplace_back(line.number, line.text);
  if (rows_due_ > 0 && held_.size() + first_lines_.size() > kMaxHeldRows)
    end_all();
  if (held_.size() > kMaxHeldRows + 100) {
    throw common::BadInput(
        "over 120,000 rows stand together; put an empty line between grids",
        line.number);
  }
}

bool Gatherer::split(const common::Line& line) try {
  const std::string_view text = cleaner_.clean(line.text);
  if (line.text.size() > common::kMaxLineBytes || first_run(text)) return false;
  const bool was_in_list = reader_.is_in_list();
  reader_.read({line.number, text});
  size_t cells = 0;
  for (const Row& row : fresh_) cells += row.is_title ? 0 : row.size;
  if (was_in_list || cells <= kCells / 2) return true;
  fresh_.clear();
  return false;
} catch (const common::BadInput&) {
  fresh_.clear();
  return false;
}

void Gatherer::hold_fresh_rows() {
  for (Row& row : fresh_) {
    // An empty row is a gap below one that writes its unknown cells otherwise.
    if (row.may_be_gap() && (unknowns_ & ~row.signs) != 0) ++row.gap;
    if (!row.may_be_gap()) unknowns_ = row.signs & kWrittenUnknowns;
    const bool is_good =
        row.is_whole() || (row.form == Form::kTable && row.size > 9);
    if (rows_due_ > 0 && is_good && !row.is_title && !row.is_empty())
      --rows_due_;
    const Row& last = held_.emplace_back(std::move(row));
    if (last.is_title || last.may_be_gap())
      end_at_gap(held_.size() - 1, last.is_title ? kTitleGap : last.gap);
  }
  fresh_.clear();
}

void Gatherer::end_at_gap(size_t end, int width) {
  // When no more rows can be held, any gap will do.
  const bool is_full = end > kMaxHeldRows;
  if (rows_due_ > 0 || (width == 0 && !is_full)) return;
  size_t first = is_full ? 0 : end;
  while (first > 0 && !held_[first - 1].is_title) {
    if (held_[--first].gap >= width) break;
  }
  if (end - first < 9) return;
  const std::vector<Group> last = group_rows(held_, first, end);
  const bool are_whole =
      last.empty()
          ? is_full
          : is_grid(last.back()) && (first == 0 || is_grid(last.front()));
  if (!are_whole) return;
  add_grids(group_rows(held_, 0, first));
  add_grids(last);
  held_.erase(held_.begin(), held_.begin() + end);
}

void Gatherer::end_all() {
  reader_.end_list();
  hold_fresh_rows();
  has_one_per_line_ = has_one_per_line_ || rows_due_ > 0;
  if (has_one_per_line_) {
    for (const auto& [number, text] : first_lines_) add_line({number, text});
  } else {
    // The end counts as a gap of any width.
    for (const int width : {1, 2, kTitleGap}) end_at_gap(held_.size(), width);
    add_grids(group_rows(held_, 0, held_.size()));
  }
  first_lines_.clear();
  held_.clear();
}

void Gatherer::add_line(const common::Line& line) try {
  Grid grid;
  // Cells alone have no columns to check.
  if (line.text.size() != kCells || !read_run(line.text, &grid)) {
    if (!rules_->is_problem(line)) return;
    rules_->check(line.text);
    grid = read_batch_problem(line.text, line.number);
  }
  problems_.tasks.push_back({grid});
} catch (const common::BadInput& error) {
  add_error(line.number, error);
}

void Gatherer::add_grids(const std::vector<Group>& groups) {
  for (const Group& group : groups) {
    try {
      problems_.tasks.push_back({read_group(held_, group).clues});
    } catch (const common::BadInput& error) {
      add_error(error.line() > 0 ? error.line() : held_[group.places[0]].line,
                error);
    }
  }
}

void Gatherer::add_error(int64_t line, const common::BadInput& error) {
  problems_.errors.emplace_back(problems_.tasks.size(),
                                common::error_line(line, error));
}

}  // namespace sudoku
