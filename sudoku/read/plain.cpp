// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/plain.h"

#include <algorithm>
#include <array>

#include "common/read/lines.h"
#include "common/strings.h"
#include "sudoku/formats.h"

namespace sudoku {
namespace {

// The cells so far, as they are written. An empty cell of a table is a comma.
struct Signs {
  std::array<char, kCells + 1> all{};
  size_t count = 0;
};

// In a table, each cell is one sign or none.
bool add_table_cells(std::string_view line, char separator, Signs* signs) {
  size_t count = signs->count;
  bool is_plain = true;
  bool is_filled = false;
  signs->all[count] = ',';
  for (const char c : line) {
    const bool is_sign = c != separator;
    is_plain &= !(is_sign & (is_filled | (c == ',')));
    is_filled = is_sign;
    count = std::min<size_t>(count + !is_sign, kCells);
    signs->all[count] = is_sign ? c : ',';
  }
  signs->count = count + 1;
  return is_plain;
}

// Two signs alone, as in 10 or 7., are one number. More than four bars are a
// drawn table, whose cells may be empty.
bool add_spaced_cells(std::string_view line, Signs* signs) {
  size_t count = signs->count;
  unsigned last_four = 0;  // a bit for each of them that is a sign
  int bars = 0;
  bool is_plain = true;
  for (const char c : line) {
    const bool is_sign = c != ' ' && c != '|';
    last_four = (2 * last_four + is_sign) % 16;
    is_plain &= (last_four != 0b0110) & (c != ',');
    bars += c == '|';
    signs->all[count] = c;
    if ((count += is_sign) > kCells) return false;
  }
  signs->count = count;
  return is_plain && bars <= 4 && last_four % 8 != 0b011;
}

bool add_cells(std::string_view line, Signs* signs) {
  if (signs->count >= kCells) return false;
  // A table shows its separator within its first two characters.
  for (const char c : line.substr(0, 2)) {
    if (common::is_one_of(c, ",;\t")) return add_table_cells(line, c, signs);
  }
  return add_spaced_cells(line, signs);
}

// With sums in place of branches or a table, a loop over these tests can work
// on many cells at a time.
bool is_clue(char c) { return static_cast<uint8_t>(c - '1') < 9; }
uint8_t one_if_cell(char c) {
  static_assert(kCellSigns == "0123456789*._-?xX");
  return is_clue(c) + (c == '0') + (c == '*') + (c == '.') + (c == '_') +
         (c == '-') + (c == '?') + (c == 'x') + (c == 'X');
}

}  // namespace

bool read_run(std::string_view text, Grid* grid) {
  if (text.size() < kCells) return false;
  if (text.size() > kCells &&
      !common::is_one_of(text[kCells], common::kBetweenItems))
    return false;
  uint8_t count = 0;
  uint8_t* cell = grid->data();
  for (const char c : std::string_view(text.data(), kCells)) {
    count += one_if_cell(c);
    *cell++ = is_clue(c) ? c - '0' : 0;
  }
  return count == kCells;
}

bool is_plain_row(std::string_view line) {
  Signs signs;
  if (!add_cells(line, &signs) || signs.count != 9) return false;
  int cells = 0;
  int empty = 0;
  for (int i = 0; i < 9; ++i) {
    cells += one_if_cell(signs.all[i]);
    empty += signs.all[i] == ',';
  }
  return cells > 0 && cells + empty == 9;
}

bool read_plain(std::string_view text, Grid* grid) {
  Signs signs;
  for (size_t end = 0; end != common::kNowhere; text.remove_prefix(end + 1)) {
    const size_t before = signs.count;
    end = text.find('\n');
    if (!add_cells(text.substr(0, end), &signs)) return false;
    if (const size_t added = signs.count - before;
        added != 0 && added != 9 && added != kCells)
      return false;
  }
  if (signs.count != kCells) return false;
  signs.all.back() = '0';  // for a grid with no unknown cell
  const char unknown =
      *std::find_if_not(signs.all.begin(), signs.all.end(), is_clue);
  // Dashes are left to the later steps, since a row of them may be a rule.
  if (unknown != ',' &&
      (one_if_cell(unknown) == 0 || common::is_one_of(unknown, "-_")))
    return false;
  // Any other sign becomes a comma, which is no cell.
  for (char& sign : signs.all)
    sign = sign == unknown ? '0' : is_clue(sign) ? sign : ',';
  return read_run({signs.all.data(), kCells}, grid);
}

}  // namespace sudoku
