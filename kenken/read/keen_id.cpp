// Copyright 2026 The ai-course-solvers contributors.
// A game ID of Simon Tatham's Keen, N:walls,clues. kenken/README.md spells out
// the form.
#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "common/error.h"
#include "common/numbers.h"
#include "common/strings.h"
#include "kenken/read/forms.h"

namespace kenken {
namespace {

using common::is_digit;
using common::kNowhere;

std::string_view take_digits(std::string_view* text) {
  size_t length = 0;
  while (length < text->size() && is_digit((*text)[length])) ++length;
  const std::string_view digits = text->substr(0, length);
  text->remove_prefix(length);
  return digits;
}

// For each cell, the lowest cell of its cage.
class Regions {
 public:
  explicit Regions(int size) : size_(size) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  // Borders are numbered as the ID lists them.
  void open_border(int border) {
    const bool across = border < size_ * (size_ - 1);
    const int line = border / (size_ - 1) - (across ? 0 : size_);
    const int place = border % (size_ - 1);
    const Cell cell = across ? line * size_ + place : place * size_ + line;
    const Cell a = lowest(cell);
    const Cell b = lowest(cell + (across ? 1 : size_));
    parent_[std::max(a, b)] = std::min(a, b);
  }

  Cell lowest(Cell cell) const {
    while (parent_[cell] != cell) cell = parent_[cell];
    return cell;
  }

 private:
  int size_;
  std::array<uint8_t, kMaxCells> parent_{};
};

Regions read_walls(std::string_view text, int size) {
  const int borders = 2 * size * (size - 1);
  const auto miscounted = [&](std::string_view how) {
    return BadInput(cat("the walls describe too ", how, " borders; a ", size,
                        'x', size, " puzzle has ", borders,
                        " and a closing wall"));
  };
  Regions regions(size);
  int border = 0;
  while (!text.empty()) {
    const char symbol = text.front();
    if (symbol != '_' && (symbol < 'a' || symbol > 'y')) {
      throw BadInput(cat("the walls have ", common::quote(text),
                         "; expected _ or a letter from a to y"));
    }
    text.remove_prefix(1);
    const std::string_view count = take_digits(&text);
    int repeats = count.empty() ? 1
                                : common::parse_integer(count, "a repeat count",
                                                        {1, borders + 1});
    const int open = symbol == '_' ? 0 : symbol - 'a' + 1;
    for (; repeats > 0; --repeats) {
      if (border + open > borders) throw miscounted("many");
      for (int i = 0; i < open; ++i) regions.open_border(border++);
      if (symbol != 'y') ++border;
    }
  }
  if (border <= borders) throw miscounted("few");
  return regions;
}

void read_clues(std::string_view text, std::vector<Cage>* cages) {
  constexpr std::string_view kLetters = "asmd";
  constexpr std::array<Op, 4> kOps = {Op::kAdd, Op::kSubtract, Op::kMultiply,
                                      Op::kDivide};
  size_t clues = 0;
  for (; !text.empty(); ++clues) {
    const size_t op = kLetters.find(text.front());
    if (op == kNowhere) {
      throw BadInput(cat("clue ", clues + 1, " is ", common::quote(text),
                         "; expected a, s, m or d and a target"));
    }
    text.remove_prefix(1);
    const int64_t target =
        common::parse_integer(take_digits(&text), "a target");
    if (clues >= cages->size()) continue;
    Cage& cage = (*cages)[clues];
    cage.target = target;
    if (cage.cells.size() > 1) cage.op = kOps[op];
  }
  if (clues != cages->size()) {
    throw BadInput(cat("the ID has ", common::counted(clues, "clue"), " for ",
                       common::counted(cages->size(), "cage")));
  }
}

std::vector<Cage> read_id(std::string_view id) {
  const int size =
      common::parse_integer(take_digits(&id), "the size", {1, kMaxSize});
  id.remove_prefix(id.find(':') + 1);
  const size_t comma = id.find(',');
  if (comma == kNowhere) {
    throw BadInput("the ID has no clues; expected N:walls,clues");
  }
  const Regions regions = read_walls(common::trim(id.substr(0, comma)), size);
  std::vector<Cage> cages;
  cages.reserve(size * size);
  std::array<uint8_t, kMaxCells> cage_at{};
  for (Cell cell = 0; cell < size * size; ++cell) {
    const Cell lowest = regions.lowest(cell);
    if (lowest == cell) {
      cage_at[cell] = cages.size();
      cages.push_back({0, Op::kNone, {}});
      cages.back().cells.reserve(6);
    }
    cages[cage_at[lowest]].cells.push_back(cell);
  }
  read_clues(common::trim(id.substr(comma + 1)), &cages);
  return cages;
}

}  // namespace

std::optional<std::string_view> find_keen_id(std::string_view line) {
  static constexpr common::CharSet kBetween(" \t\"'#=,;");
  for (std::string_view rest = line, item;
       !(item = kBetween.next_piece(&rest)).empty();) {
    const size_t colon = item.find(':');
    if (is_digit(item[0]) && colon < item.size() - 1 &&
        !is_digit(item[colon + 1]))
      return common::trim(line.substr(item.data() - line.data()), " \t\"',;");
  }
  return std::nullopt;
}

bool has_keen_clues(std::string_view text) {
  int clues = 0;
  for (size_t i = 2; i < text.size(); ++i) {
    clues += is_digit(text[i - 2]) && common::is_one_of(text[i - 1], "asmd") &&
             is_digit(text[i]);
  }
  return clues > 1;
}

std::optional<Reading> read_keen_id(const Lines& lines) {
  Reading reading;
  for (const common::Line& line : lines) {
    const std::optional<std::string_view> id = find_keen_id(line.text);
    if (!id) {
      reading.others.push_back(line);
      continue;
    }
    if (!reading.cages.empty()) throw second_puzzle(line.number);
    try {
      reading.cages = read_id(*id);
    } catch (const BadInput& error) {
      throw BadInput(error.what(), line.number);
    }
    reading.cage_lines.assign(reading.cages.size(), line.number);
  }
  if (reading.cages.empty()) return std::nullopt;
  return reading;
}

}  // namespace kenken
