// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/line.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/strings.h"
#include "common/text/text.h"
#include "sudoku/read/fields.h"
#include "sudoku/read/read.h"

namespace sudoku {
namespace {

using common::BadInput;
using common::cat;

constexpr std::string_view kGridEnds = ", \t;:|\"'";

// The usual line: 81 signs, then its end or a separator. It has no branches, so
// that compilers can vectorize it.
bool read_run(std::string_view text, Grid* grid) {
  if (text.size() < kCells) return false;
  if (text.size() > kCells && !common::is_one_of(text[kCells], kGridEnds)) {
    return false;
  }
  Grid signs;
  std::copy_n(text.begin(), kCells, signs.begin());
  uint8_t all_good = 1;
  const auto convert = [&](uint8_t sign) {
    const uint8_t digit = sign - '0';
    all_good &= (digit <= 9) | (sign == '.') | (sign == '*') | (sign == '_') |
                (sign == '-');
    return digit <= 9 ? digit : uint8_t{0};
  };
  for (Cell cell = 0; cell < kCells - 1; ++cell) {
    signs[cell] = convert(signs[cell]);
  }
  signs.back() = convert(signs.back());
  *grid = signs;
  return all_good != 0;
}

bool is_header(std::string_view text) {
  const auto signs = std::count_if(text.begin(), text.end(), [](char c) {
    return common::is_one_of(c, kCellSigns);
  });
  const auto letters =
      std::count_if(text.begin(), text.end(), common::is_letter);
  return common::has_word(text) && (signs < 20 || letters >= kCells);
}

// A line that starts with most of a grid in one run is damaged. It must not be
// mended with the text after it, which may be a solution or a rating.
void refuse_damaged_run(std::string_view text) {
  const std::string_view run = text.substr(0, text.find_first_of(kGridEnds));
  if (run.size() <= 27 || common::contains(run, "/")) return;
  const size_t bad = run.find_first_not_of(kCellSigns);
  if (bad == common::kNowhere) {
    throw BadInput(
        cat("found ", common::counted(run.size(), "cell"), "; expected 81"));
  }
  if (bad == 0 && common::is_one_of(run[0], common::kOpeningBrackets)) return;
  throw BadInput(
      cat("found ", quote_bad_sign(run), " as cell ", bad + 1, kExpectedCell));
}

}  // namespace

std::optional<Grid> read_batch_line(std::string_view bytes, bool is_first) {
  Grid grid;
  if (read_run(bytes, &grid)) return grid;

  const std::string normal = common::normalize(bytes);
  const std::string_view text = common::trim(normal, " \t\"'");
  if (read_run(text, &grid)) return grid;
  if (is_first && is_header(text)) return std::nullopt;
  refuse_damaged_run(text);
  try {
    return read_puzzle(text).clues;
  } catch (const BadInput& error) {
    // Only a bad cell is worth repeating: the rest speaks of rows and lines.
    if (common::contains(error.what(), kExpectedCell)) throw;
    throw BadInput(cat("found ", common::quote(text), "; expected 81 cells"));
  }
}

}  // namespace sudoku
