// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/formats.h"

#include <utility>
#include <vector>

#include "common/error.h"
#include "common/strings.h"
#include "common/text.h"
#include "kenken/read/forms.h"

namespace kenken {

using common::cat;

Puzzle read_puzzle(std::string_view bytes) {
  const std::string text = common::normalize(bytes);
  const std::vector<common::Line> lines = common::split_lines(text);
  for (const auto read : {read_cage_list, read_keen_id, read_letter_map}) {
    if (std::optional<Puzzle> puzzle = read(lines)) return std::move(*puzzle);
  }
  throw common::BadInput(
      "found no puzzle; expected a cage list such as [[(3,'+'),0,1],...], a "
      "letter map or a Keen game ID");
}

std::string write_puzzle(const Puzzle& puzzle) {
  std::vector<std::string> cages;
  for (const Cage& cage : puzzle.cages()) {
    cages.push_back(cat("[(", cage.target, ',',
                        cage.op == Op::kNone
                            ? "None"
                            : cat('\'', static_cast<char>(cage.op), '\''),
                        "),", common::join(cage.cells, ","), ']'));
  }
  return cat('[', common::join(cages, ","), ']');
}

std::string write_answer(const std::optional<Solution>& solution) {
  if (!solution) return "None";
  std::string text(2 * solution->size() + 1, ',');
  for (size_t cell = 0; cell < solution->size(); ++cell) {
    text[2 * cell + 1] = '0' + (*solution)[cell];
  }
  text.front() = '[';
  text.back() = ']';
  return text;
}

}  // namespace kenken
