// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/read.h"

#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/strings.h"
#include "common/text/text.h"
#include "common/tools/input.h"
#include "sudoku/read/fields.h"
#include "sudoku/read/layout.h"
#include "sudoku/read/rows.h"

namespace sudoku {

Puzzle read_puzzle(std::string_view bytes) {
  const Sheet sheet = read_sheet(common::normalize(bytes));
  return {find_grid(sheet.rows), sheet.form};
}

std::optional<Grid> read_answer(std::string_view bytes) {
  const std::string text = common::normalize(bytes);
  bool denies = false;
  bool has_grid = false;
  for (const common::Line& line : common::split_lines(text)) {
    const std::string words = common::lower_case(common::join(
        common::tokens(common::after_label(line.text), " \t\"',;.!"), " "));
    denies = denies || words == kNoSolution;
    has_grid = has_grid || (!words.empty() && !is_prose(line.text));
  }
  if (!denies) return find_grid(read_sheet(text).rows);
  if (!has_grid) return std::nullopt;
  throw common::BadInput(
      common::cat("found both cells and '", kNoSolution, "'; expected one"));
}

Puzzle load_puzzle(const std::string& path) {
  return common::parse_file(path, read_puzzle);
}

}  // namespace sudoku
