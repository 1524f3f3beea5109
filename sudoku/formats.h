// Copyright 2026 The ai-course-solvers contributors.
// Grids as text. The readers throw common::BadInput.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/read/answer.h"
#include "common/read/batch_rules.h"
#include "sudoku/grid.h"

namespace sudoku {

// Nine lines of nine comma-separated digits, with 0 for an unknown cell; or
// nine lines of nine characters, or one line of 81, with * for an unknown cell.
enum class Form { kTable, kRows, kLine };

struct Puzzle {
  Grid clues;
  Form form;
};

// The characters that are cells. All but 1 to 9 mean that the cell is unknown.
constexpr std::string_view kCellSigns = "0123456789*._-?xX";

// One grid, as people type and save it.
Puzzle read_puzzle(std::string_view bytes);
// Whether a file has a grid, whole or damaged.
bool holds_puzzle(std::string_view bytes);
extern const common::BatchForm kBatchForm;
// A line of a batch: the first field with 81 cells, or else a whole grid.
Grid read_batch_problem(std::string_view bytes, int64_t number = 1);
// An answer file. Nothing stands for "no solution possible".
std::optional<Grid> read_answer(std::string_view bytes);

std::string write_grid(const Grid& grid, Form form);
// Nine lines of nine cells, each with the digits that it may still take.
std::string write_domains(const Domains& domains);

// "r1c9", counted from 1.
std::string cell_name(Cell cell);
// "row 1", "column 9" or "block 5".
std::string unit_name(Unit unit);

}  // namespace sudoku
