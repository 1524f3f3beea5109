// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/gather.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/read/text.h"
#include "sudoku/read/one_line.h"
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

void Gatherer::take(const common::Line& line) {
  const Kind kind = kind_of(line.text);
  if (kind == Kind::kRow) {
    run_.push_back({line.number, std::string(line.text)});
    if ((bytes_ += line.text.size()) > common::kMaxFileBytes) {
      throw common::BadInput(
          "the rows pass the limit of 1 MiB; put an empty line between grids",
          line.number);
    }
    return;
  }
  end_run();
  if (kind == Kind::kTitle && !rows_.empty() && titles_.size() < 9)
    titles_.push_back({line.number, std::string(line.text)});
  if (kind != Kind::kWhole) return;
  has_one_per_line_ = !has_grids_ && rows_.size() < 9;
  if (has_one_per_line_) {  // So what came before were damaged puzzles.
    rows_.insert(rows_.end(), titles_.begin(), titles_.end());
    for (size_t i = 0; i < rows_.size(); ++i) release(i, 1);
    rows_.clear();
  }
  release_grids();
  block_->lines.push_back(line);
}

bool Gatherer::run_goes_on() const {
  const size_t joined = rows_.size() + titles_.size() + run_.size();
  if (titles_.empty())
    return joined <= 9 || std::max(longest_run_, run_.size()) < 8;
  // A title that stands where a row is missing is that row, damaged.
  return joined <= 9 || (joined % 9 == 0 && rows_.size() % 9 != 0);
}

void Gatherer::end_run() {
  if (run_.empty()) return;
  if (!run_goes_on()) release_grids();
  rows_.insert(rows_.end(), titles_.begin(), titles_.end());
  rows_.insert(rows_.end(), run_.begin(), run_.end());
  longest_run_ = std::max(longest_run_, run_.size());
  ++runs_;
  const size_t count = rows_.size();
  // Three bands are a grid, even with a row too few or too many. Rows that each
  // stand alone give no sign of where a grid ends.
  const bool is_grid =
      (runs_ == 3 && (count == 8 || count == 10) && titles_.empty()) ||
      (count == 9 && longest_run_ > 1) || (count % 9 == 0 && longest_run_ >= 8);
  titles_.clear();
  run_.clear();
  if (is_grid) release_grids();
}

void Gatherer::release_grids() {
  const size_t count = rows_.size();
  has_grids_ = has_grids_ || count >= 9;
  if (count % 9 == 0 && (count == 0 || longest_run_ >= 8)) {
    for (size_t first = 0; first < count; first += 9) release(first, 9);
  } else if (count <= 12) {
    release(0, count);  // The reader passes over a header, or names the fault.
  } else {
    for (size_t first = 0; first + 1 < count; first += 9)
      block_->lines.push_back({rows_[first].number, ""});
  }
  rows_.clear();
  titles_.clear();
  runs_ = longest_run_ = bytes_ = 0;
}

void Gatherer::release(size_t first, size_t count) {
  std::string& text = block_->texts.emplace_front(rows_[first].text);
  // The gaps stay, so that a fault's line can be worked out.
  for (size_t i = first + 1; i < first + count; ++i) {
    const int64_t gap = rows_[i].number - rows_[i - 1].number;
    text.append(std::min<int64_t>(gap, 100), '\n') += rows_[i].text;
  }
  block_->lines.push_back({rows_[first].number, text});
}

}  // namespace sudoku
