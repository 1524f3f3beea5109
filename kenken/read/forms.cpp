// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/read/forms.h"

#include <string>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/text/strings.h"
#include "common/tools/input.h"
#include "kenken/formats.h"

namespace kenken {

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

std::vector<Cage> load_cages(const std::string& path) {
  return common::parse_file(path, read_puzzle).cages();
}

}  // namespace kenken
