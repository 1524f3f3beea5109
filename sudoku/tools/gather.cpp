// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/gather.h"

#include <string>
#include <utility>
#include <vector>

#include "common/tools/batch.h"
#include "sudoku/read/one_line.h"

namespace sudoku {
namespace {

// Nine cells, perhaps with a name or padding. What is left of a puzzle that was
// one line is seldom that.
bool is_good_row(const Row& row) {
  if (row.is_empty() || row.may_be_labels()) return false;
  return row.is_whole() || (row.size > 9 && row.bad <= 1 && row.written > 0 &&
                            (row.is_table || row.size == 10 || !row.has_run));
}

}  // namespace

Problems Gatherer::gather(common::Block* block, bool at_end) {
  rules_->start(block, at_end);
  problems_.tasks.reserve(block->lines.size());
  for (const common::Line& line : block->lines) take(line);
  if (at_end) end_rows();
  if (has_one_per_line_) problems_.titles = rules_->take_titles();
  return std::exchange(problems_, {});
}

void Gatherer::take(const common::Line& line) {
  if (has_one_per_line_) return add_line(line);
  if (is_lost()) return;
  const std::string_view text = cleaner_.clean(line.text);
  if (line.text.size() > common::kMaxLineBytes || !split({line.number, text})) {
    if (!rules_->is_problem(line)) return;
    end_rows();
    if (!is_lost()) add_line(line);
    return;
  }
  // A line such as "hard:" has lost its puzzle, but a drawn rule has not.
  if (!has_started_ && (rows_due_ > 0 || first_lines_.size() < 100) &&
      !common::is_blank(line.text) && !common::is_ornament(text))
    first_lines_.emplace_back(line.number, line.text);
  for (const Row& row : fresh_)
    rows_due_ -= rows_due_ > 0 && is_good_row(row) ? 1 : 0;
  finder_.add(&fresh_);
  if (rows_due_ == 0) {
    add_grids();
  } else if (first_lines_.size() > kMaxWaitingRows) {
    end_rows();
  }
}

bool Gatherer::split(const common::Line& line) try {
  if (first_run(line.text)) return false;
  const bool was_in_list = reader_.is_in_list();
  reader_.read(line);
  size_t cells = 0;
  for (const Row& row : fresh_) {
    const bool is_cells =
        row.is_whole() || row.written > kCells / 2 || row.is_plain;
    cells += is_cells ? row.size : 0;
  }
  if (was_in_list || cells <= kCells / 2) return true;
  fresh_.clear();
  return false;
} catch (const common::BadInput&) {
  fresh_.clear();
  return false;
}

void Gatherer::end_rows() {
  if (rows_due_ > 0) {
    has_one_per_line_ = true;
    for (const auto& [number, text] : std::exchange(first_lines_, {}))
      add_line({number, text});
    return;
  }
  reader_.end_list();
  finder_.add(&fresh_);
  finder_.finish();
  add_grids();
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
  add_error(line.number, rules_->with_advice(error, line.text));
}

void Gatherer::add_grids() {
  for (const auto& [line, puzzle, error] : finder_.take()) {
    for (const auto& [number, text] : std::exchange(first_lines_, {})) {
      if (number < line)
        problems_.titles.add(
            {number, common::LineCleaner(kBatchForm.has_cells).clean(text)});
    }
    has_started_ = true;
    if (error) {
      add_error(error->line() > 0 ? error->line() : line, *error);
    } else {
      problems_.tasks.push_back({puzzle.clues});
    }
  }
}

void Gatherer::add_error(int64_t line, const common::BadInput& error) {
  problems_.errors.emplace_back(problems_.tasks.size(),
                                common::error_line(line, error));
}

}  // namespace sudoku
