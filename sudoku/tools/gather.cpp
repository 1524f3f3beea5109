// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/gather.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/read/text.h"
#include "common/tools/batch.h"
#include "sudoku/read/rows.h"

namespace sudoku {
namespace {

enum class Kind { kGap, kTitle, kRow, kWhole };

// A line with words may also be a damaged puzzle with its name. That shows by a
// column that is only a number, or by the 17 clues that every puzzle has.
bool holds_data(std::string_view line) {
  const std::vector<std::string_view> columns = common::tokens(line, ",;\t\"");
  return std::any_of(columns.begin(), columns.end(), common::is_integer) ||
         common::count_of(line, common::kDigits) >= 17;
}

Kind kind_of(std::string_view bytes) try {
  if (common::is_blank(bytes)) return Kind::kGap;
  if (bytes.size() > common::kMaxLineBytes) return Kind::kWhole;
  const std::string text = common::uncoloured_text(bytes);
  const std::string_view line = common::split_lines(text)[0].text;
  const std::vector<Row> rows = read_rows(line);
  if (rows.empty()) return Kind::kGap;
  size_t cells = 0;
  for (const Row& row : rows) cells += row.is_title ? 0 : row.fields.size();
  if (cells == 0) return holds_data(line) ? Kind::kWhole : Kind::kTitle;
  return cells > 18 ? Kind::kWhole : Kind::kRow;
} catch (const common::BadInput&) {
  return Kind::kWhole;  // The solver will report the error for this line.
}

}  // namespace

void Gatherer::gather(common::Block* block, bool at_end) {
  block_ = block;
  const common::Lines lines = std::exchange(block->lines, {});
  block->lines.reserve(lines.size());
  for (const common::Line& line : lines) take(line);
  if (at_end) release_all();
}

void Gatherer::take(const common::Line& line) {
  if (has_one_per_line_) {
    if (!common::is_blank(line.text)) block_->lines.push_back(line);
    return;
  }
  const Kind kind = kind_of(line.text);
  if (kind == Kind::kRow) {
    rows_.push_back({line.number, std::string(line.text)});
    if ((bytes_ += line.text.size()) > common::kMaxFileBytes) {
      throw common::BadInput(
          "the rows pass the limit of 1 MiB; put an empty line between grids",
          line.number);
    }
    // Nine rows together are a grid, whatever was left over before them.
    if (++together_ == 9) release(rows_.size() - 9, rows_.size() - 9);
  } else if (kind == Kind::kWhole && !has_grids_ && rows_.size() < 9) {
    has_one_per_line_ = true;
    release(rows_.size(), 1);  // These were damaged puzzles, and not rows.
  } else if (kind != Kind::kGap || together_ >= 9 ||
             (together_ == 3 && rows_.size() == 9)) {
    release_all();
  }
  if (kind != Kind::kRow) together_ = 0;
  if (kind == Kind::kWhole) block_->lines.push_back(line);
}

void Gatherer::release_all() {
  const size_t count = rows_.size();
  has_grids_ = has_grids_ || count >= 9;
  release(count, together_ == count && count % 9 == 0 ? 9 : count);
  bytes_ = 0;
}

void Gatherer::release(size_t count, size_t each) {
  for (size_t first = 0; first < count; first += each) {
    std::string& text = block_->texts.emplace_front(rows_[first].text);
    // The gaps stay, so that a fault's line can be worked out.
    for (size_t i = first + 1; i < first + each; ++i) {
      const int64_t gap = rows_[i].number - rows_[i - 1].number;
      text.append(std::min<int64_t>(gap, 100), '\n') += rows_[i].text;
    }
    block_->lines.push_back({rows_[first].number, text});
  }
  rows_.erase(rows_.begin(), rows_.begin() + count);
}

}  // namespace sudoku
