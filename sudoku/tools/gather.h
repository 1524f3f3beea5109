// Copyright 2026 The ai-course-solvers contributors.
// Joins each nine-line grid of a batch into one problem, and drops the header
// and the titles. Words between one-line puzzles stay, and become errors.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/text/line_reader.h"

namespace sudoku {

class Gatherer {
 public:
  // Replaces the lines of a chunk with its problems. See common::BatchSolver.
  void gather(common::Chunk* chunk, bool at_end);

 private:
  enum class Kind { kRule, kTitle, kRow, kBadRow, kWhole };
  struct Held {
    int64_t number;
    std::string text;
    Kind kind;
  };

  Kind kind_of(const common::BatchLine& line);
  void take(const common::BatchLine& line);
  void release_rows(size_t count);
  void release_titles();
  void emit(int64_t number, const std::string& text);

  common::Chunk* chunk_ = nullptr;
  std::vector<Held> titles_;
  std::vector<Held> rows_;
  size_t first_paragraph_ = 0;  // the rows before the first gap in rows_
  bool at_start_ = true;
  bool after_grid_ = false;
  bool dashes_are_cells_ = false;
};

}  // namespace sudoku
