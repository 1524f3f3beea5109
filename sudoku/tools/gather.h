// Copyright 2026 The ai-course-solvers contributors.
// Joins each nine-line grid of a batch into one problem, and drops the header
// and the titles. Words between one-line puzzles stay, and become errors.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "common/text/line_reader.h"
#include "common/text/strings.h"
#include "sudoku/read/sheet.h"

namespace sudoku {

class Gatherer {
 public:
  // Replaces the lines of a chunk with its problems. See common::BatchSolver.
  void gather(common::Chunk* chunk, bool at_end) {
    chunk_ = chunk;
    std::vector<common::BatchLine> lines = std::exchange(chunk->lines, {});
    chunk->lines.reserve(lines.size());
    for (const common::BatchLine& line : lines) take(line);
    if (!at_end) return;
    release_rows(rows_.size());
    release_titles();
  }

 private:
  enum class Kind { kRule, kTitle, kRow, kBadRow, kWhole };
  struct Held {
    int64_t number;
    std::string text;
    Kind kind;
  };

  Kind kind_of(const common::BatchLine& line) try {
    if (line.is_blank) return Kind::kRule;
    // A quick test for the usual line, which holds a whole puzzle.
    const auto is_sign = [&](int at) {
      return kCellOfSign[line.text[at] & 0xFF] != kNoCell;
    };
    if (line.text.size() >= kCells && is_sign(40) && is_sign(41) && is_sign(42))
      return Kind::kWhole;
    const std::string text = common::normalize(line.text);
    const std::string_view bare = common::split_lines(text)[0].text;
    // Skip a spreadsheet's sep= line, and the quotes of a Markdown code block.
    if (common::starts_with(bare, "sep=") || common::starts_with(bare, "'''"))
      return Kind::kRule;
    if (common::is_title(bare, kShape)) return Kind::kTitle;
    const size_t cells =
        read_row({0, common::without_words(bare, kShape)}).fields.size();
    if (common::is_rule(bare) && cells != kCells &&
        !(cells == 9 && dashes_are_cells_))
      return Kind::kRule;
    if (cells == 9) dashes_are_cells_ |= common::count_of(bare, "-_") > 0;
    if (cells > 18 || (cells < 5 && rows_.empty())) return Kind::kWhole;
    return cells == 9 ? Kind::kRow : Kind::kBadRow;
  } catch (const common::BadInput&) {
    return Kind::kWhole;  // the solver will report the error for this line
  }

  void take(const common::BatchLine& line) {
    const Kind kind = kind_of(line);
    if (kind == Kind::kRule) {
      // A gap ends a grid, unless there is one after every row or third row.
      if (first_paragraph_ == 0) first_paragraph_ = rows_.size();
      const size_t enough = first_paragraph_ == 1   ? 9
                            : first_paragraph_ == 3 ? 8
                                                    : 0;
      if (rows_.size() >= enough) release_rows(rows_.size());
      return;
    }
    const bool is_first = std::exchange(at_start_, false);
    if (kind == Kind::kRow || kind == Kind::kBadRow) {
      rows_.push_back({line.number, std::string(line.text), kind});
      if (rows_.size() == 18) release_rows(9);
      return;
    }
    if (!rows_.empty()) release_rows(rows_.size());
    if (!titles_.empty() && (kind == Kind::kWhole || titles_.size() == 100))
      release_titles();
    if (kind == Kind::kWhole) {
      chunk_->lines.push_back(line);
      after_grid_ = false;
    } else if (!is_first) {
      titles_.push_back({line.number, std::string(line.text), kind});
    }
  }

  // Passes on the first `count` held lines. If most have nine cells, they form
  // one grid. Otherwise each of them is a damaged one-line puzzle.
  void release_rows(size_t count) {
    const std::vector<Held> rows(rows_.begin(), rows_.begin() + count);
    rows_.erase(rows_.begin(), rows_.begin() + count);
    first_paragraph_ = 0;
    if (rows.empty()) return;
    const size_t good =
        std::count_if(rows.begin(), rows.end(),
                      [](const Held& row) { return row.kind == Kind::kRow; });
    after_grid_ = count > 8 || (count > 2 && 2 * good > count);
    release_titles();
    std::string grid;
    for (size_t i = 0; i < count; ++i) {
      if (!after_grid_) emit(rows[i].number, rows[i].text);
      // The gaps stay, so that a fault's line can be worked out.
      if (i > 0)
        grid.append(std::min<int64_t>(rows[i].number - rows[i - 1].number, 100),
                    '\n');
      grid += rows[i].text;
    }
    if (after_grid_) emit(rows[0].number, grid);
  }

  void release_titles() {
    for (const Held& title : std::exchange(titles_, {})) {
      if (!after_grid_) emit(title.number, title.text);
    }
  }

  void emit(int64_t number, const std::string& text) {
    chunk_->lines.push_back({number, chunk_->gathered.emplace_front(text)});
  }

  common::Chunk* chunk_ = nullptr;
  std::vector<Held> titles_;
  std::vector<Held> rows_;
  size_t first_paragraph_ = 0;  // the rows before the first gap in rows_
  bool at_start_ = true;
  bool after_grid_ = false;
  bool dashes_are_cells_ = false;
};

}  // namespace sudoku
