// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/gather.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/read/text.h"
#include "common/strings.h"
#include "sudoku/read/one_line.h"
#include "sudoku/read/plain.h"
#include "sudoku/read/rows.h"

namespace sudoku {

void Gatherer::gather(common::Block* block, bool at_end) {
  block_ = block;
  const common::Lines lines = std::exchange(block->lines, {});
  block->lines.reserve(lines.size());
  for (const common::Line& line : lines) {
    if (!has_one_per_line_) {
      take(line);
    } else if (!common::is_blank(line.text)) {
      block->lines.push_back(line);
    }
  }
  if (!at_end) return;
  end_run();
  release_grids();
}

Gatherer::Kind Gatherer::kind_of(std::string_view line) const try {
  if (common::is_blank(line)) return Kind::kGap;
  if (line.size() > common::kMaxLineBytes) return Kind::kWhole;
  if (is_plain_row(line)) return Kind::kRow;
  // Most titles, such as Grid 12, are too short to be a row with a label.
  if (line.size() < 12 && common::is_letter(line[0]) &&
      common::count_of(line, ",;\t#/") == 0 &&
      common::has_word(line, kCellSigns))
    return Kind::kTitle;
  const std::string text = common::uncoloured_text(line);
  const std::vector<Row> rows =
      read_rows(common::split_lines(text, has_cells)[0].text);
  if (rows.empty()) return Kind::kGap;
  size_t cells = 0;
  for (const Row& row : rows) cells += row.is_title ? 0 : row.fields.size();
  if (cells == 0 && rules_->is_title(line)) return Kind::kTitle;
  return cells > kCells / 2 || (cells == 0 && is_half_a_grid({line}))
             ? Kind::kWhole
             : Kind::kRow;
} catch (const common::BadInput&) {
  // The solver will report the error.
  return is_half_a_grid({line}) ? Kind::kWhole : Kind::kRow;
}

void Gatherer::hold(const common::Line& line) {
  // The gaps stay, so that a fault's line can be worked out.
  if (!held_.empty())
    text_.append(std::min<int64_t>(line.number - held_.back().number, 100),
                 '\n');
  held_.push_back({line.number, text_.size(), text_.size() + line.text.size()});
  text_ += line.text;
  if (text_.size() <= common::kMaxFileBytes + held_.size()) return;
  throw common::BadInput(
      "the rows pass the limit of 1 MiB; put an empty line between grids",
      line.number);
}

void Gatherer::take(const common::Line& line) {
  const Kind kind = kind_of(line.text);
  if (kind == Kind::kRow) return hold(line);
  end_run();
  if (kind == Kind::kTitle && rows_ > 0 && titles_ < 9) {
    hold(line);
    ++titles_;
  }
  if (kind != Kind::kWhole) return;
  has_one_per_line_ = !has_grids_ && rows_ < 9;
  if (has_one_per_line_) {  // So what came before were damaged puzzles.
    for (size_t i = 0; i < held_.size(); ++i) release(i, 1);
    titles_ += std::exchange(rows_, 0);
  }
  release_grids();
  block_->lines.push_back(line);
}

bool Gatherer::run_goes_on() const {
  const size_t joined = held_.size();
  if (titles_ == 0)
    return joined <= 9 || std::max(longest_run_, run_size()) < 8;
  // A title that stands where a row is missing is that row, damaged.
  return joined <= 9 || (joined % 9 == 0 && rows_ % 9 != 0);
}

void Gatherer::end_run() {
  if (run_size() == 0) return;
  if (!run_goes_on()) release_grids();
  longest_run_ = std::max(longest_run_, run_size());
  ++runs_;
  rows_ = held_.size();
  // Three bands are a grid, even with a row too few or too many. Rows that each
  // stand alone give no sign of where a grid ends.
  const bool is_grid =
      (runs_ == 3 && (rows_ == 8 || rows_ == 10) && titles_ == 0) ||
      (rows_ == 9 && longest_run_ > 1) || (rows_ % 9 == 0 && longest_run_ >= 8);
  titles_ = 0;
  if (is_grid) release_grids();
}

void Gatherer::release_grids() {
  has_grids_ = has_grids_ || rows_ >= 9;
  if (rows_ % 9 == 0 && (rows_ == 0 || longest_run_ >= 8)) {
    for (size_t first = 0; first < rows_; first += 9) release(first, 9);
  } else if (rows_ <= 12) {
    release(0, rows_);  // The reader passes over a header, or names the fault.
  } else {
    for (size_t first = 0; first + 1 < rows_; first += 9)
      block_->lines.push_back({held_[first].number, ""});
  }
  held_.erase(held_.begin(), held_.begin() + rows_ + titles_);
  const size_t gone = held_.empty() ? text_.size() : held_[0].start;
  text_.erase(0, gone);
  for (Held& line : held_)
    line = {line.number, line.start - gone, line.end - gone};
  rows_ = titles_ = runs_ = longest_run_ = 0;
}

void Gatherer::release(size_t first, size_t count) {
  const size_t start = held_[first].start;
  block_->lines.push_back(
      {held_[first].number,
       block_->texts.emplace_front(text_, start,
                                   held_[first + count - 1].end - start)});
}

}  // namespace sudoku
