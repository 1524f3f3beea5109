// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/finder.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "sudoku/read/layout.h"

namespace sudoku {
namespace {

// The grids above and below take eight empty rows each at most. So in a longer
// stretch of them, the rest can change nothing.
constexpr size_t kMaxBlanks = 20;

}  // namespace

void Finder::add(Rows* rows) {
  for (Row& row : *rows) {
    if (row.is_plain) {
      give_kinds(&row);
      count(&row);
      continue;
    }
    // At a gap or a title the row above must do, or the last grid would wait.
    const bool can_wait = has_shape_of_row(row) || held_.empty();
    unsorted_.push_back(std::move(row));
    if (!can_wait || unsorted_.size() > 2 * kMaxBlanks) give_kinds(nullptr);
  }
  rows->clear();
}

void Finder::give_kinds(const Row* below) {
  for (size_t i = 0; i < unsorted_.size(); ++i) {
    Neighbours near = above_;
    if (below != nullptr) near.see(*below);
    const Row* next = i + 1 < unsorted_.size() ? &unsorted_[i + 1] : below;
    if (next != nullptr) near.name_below = next->name;
    if (!held_.empty()) near.name_above = held_.back().name;
    unsorted_[i].kind = kind_of(unsorted_[i], near);
    count(&unsorted_[i]);
  }
  unsorted_.clear();
}

void Finder::count(Row* row) {
  const Kind kind = row->kind;
  const Width width = row->is_empty() ? kEmptyLineWidth : kRuleWidth;
  if (kind != Kind::kGap) {
    above_.pass(*row);
    blanks_ = kind == Kind::kRowOrGap ? blanks_ + 1 : 0;
    if (blanks_ <= 1) held_.push_back(std::move(*row));
  }
  if (is_lost_ || (kind == Kind::kRowOrGap && blanks_ > kMaxBlanks)) return;

  counter_.add(kind, first_ + held_.size() - 1, width);
  const size_t waiting = held_.size() - done_;
  if (waiting > kMaxWaitingRows) {
    give_up("over 120,000 rows cannot be told apart into grids");
  } else if (kind != Kind::kRow) {
    read(counter_.take_settled(waiting > kMaxWaitingRows / 2));
  }
}

void Finder::read(const Settled& settled) {
  for (Verdict verdict : settled.grids) {
    Group& group = verdict.group;
    for (Place& place : group.places) place -= first_;
    done_ = group.places[group.size - 1] + 1;
    Found& found = found_.emplace_back();
    found.line = held_[group.places[0]].line;
    try {
      found.puzzle = read_grid(held_, verdict);
    } catch (const common::BadInput& error) {
      found.error = error;
    }
  }
  if (settled.is_lost) give_up("cannot tell how many grids these rows hold");
}

void Finder::give_up(std::string_view cause) {
  const auto is_row = [](const Row& row) { return row.kind == Kind::kRow; };
  const auto row = std::find_if(held_.begin() + done_, held_.end(), is_row);
  const common::BadInput error(common::cat(
      cause, ", down to line ", held_.back().line,
      ", so the run ends here; give each grid nine rows, put an empty line "
      "between grids, and write 0 in the cells of an empty row"));
  found_.push_back(
      {(row == held_.end() ? held_.back() : *row).line, {}, error});
  is_lost_ = true;
}

void Finder::finish() {
  give_kinds(nullptr);
  if (!is_lost_) read(std::exchange(counter_, Counter(is_live_)).finish());
  blanks_ = 0;
}

std::vector<Found> Finder::take() {
  // The last row stays, since the next grid may share it if it is empty.
  if (done_ > 1) {
    held_.erase(held_.begin(), held_.begin() + (done_ - 1));
    first_ += std::exchange(done_, 1) - 1;
  }
  return std::exchange(found_, {});
}

Puzzle Finder::only_grid() {
  give_kinds(nullptr);
  // Nine empty rows have no sure row to count from.
  if (blanks_ == 9 && held_.size() == 1 && held_[0].size == 9)
    return {{}, held_[0].form};
  finish();
  if (found_.size() != 1 || is_lost_) return read_one_line(held_);
  if (const auto& error = found_[0].error) throw common::BadInput(*error);
  return found_[0].puzzle;
}

}  // namespace sudoku
