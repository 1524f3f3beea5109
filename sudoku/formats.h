// Copyright 2026 The ai-course-solvers contributors.
// Grids as text. The readers throw common::BadInput.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sudoku/grid.h"

namespace sudoku {

constexpr std::string_view kNoSolution = "no solution possible";
constexpr std::string_view kExpectedCell =
    "; expected 1 to 9, or one of 0 * . _ - for an unknown cell";

// An answer is written in the form in which its puzzle came.
enum class Form {
  kTable,  // nine lines of comma-separated digits
  kLine,   // 81 characters
  kRows,   // nine lines of nine characters
};

struct Puzzle {
  Grid clues;
  Form form;
};

Puzzle read_puzzle(std::string_view bytes);
// A grid, or nothing for "no solution possible".
std::optional<Grid> read_answer(std::string_view bytes);

// Each line ends in LF.
std::string write_grid(const Grid& grid, Form form);
std::string write_domains(const Domains& domains);
// The clues in bold, and the other digits of `filled` in blue.
std::string write_svg(const Grid& clues, const Grid& filled);

}  // namespace sudoku
