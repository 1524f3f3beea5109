// Copyright 2026 The ai-course-solvers contributors.
// Reads a batch of Sudokus as --batch does, without solving them.
#pragma once

#include <string>
#include <vector>

#include "sudoku/tools/gather.h"
#include "tests/sudoku/puzzles.h"
#include "tests/support/expect.h"

namespace tests::grids {

using Texts = std::vector<std::string>;

// Each problem as 81 cells, or its error. The text is a `whole` file, or else
// what has come through a pipe so far.
inline Texts batch_of(const std::string& text, bool whole = true) {
  common::Block block;
  for (const std::string_view line : common::split(text, '\n'))
    block.lines.push_back({static_cast<int64_t>(block.lines.size() + 1), line});
  if (!text.empty() && text.back() == '\n') block.lines.pop_back();
  common::BatchRules rules(sudoku::kBatchForm);
  const sudoku::Problems problems =
      sudoku::Gatherer(&rules, !whole).gather(&block, whole);
  Texts found;
  for (const sudoku::bulk::Task& task : problems.tasks)
    found.push_back(text_of(task.grid));
  size_t errors = 0;
  for (const auto& [place, error] : problems.errors)
    found.insert(found.begin() + place + errors++, error);
  return found;
}

inline bool is_error(const std::string& line) {
  return common::starts_with(line, "error: line ");
}

// Whether each line is the right one for its place or an error, and the lines
// stop early only where the last one says so.
inline bool is_in_place(const Texts& found, const Texts& good) {
  if (found.empty() || found.size() > good.size()) return false;
  for (size_t i = 0; i < found.size(); ++i) {
    if (found[i] != good[i] && !is_error(found[i])) return false;
  }
  return found.size() == good.size() || contains(found.back(), "the run ends");
}

}  // namespace tests::grids
