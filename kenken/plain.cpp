// Copyright 2026 The ai-course-solvers contributors.
#include <istream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "common/plain_input.h"
#include "kenken/formats.h"
#include "kenken/solve.h"

namespace kenken {

// Takes the mark if it comes next. Dots are a Python prompt's.
bool take(std::istream* text, char mark) {
  while ((*text >> std::ws).peek() == '.') text->ignore();
  return text->peek() == mark && text->ignore();
}

// The rest of [(3,'+'),0,1], after its first bracket.
std::optional<Cage> read_cage(std::istream* text) {
  Cage cage{};
  std::string op;
  if (!take(text, '(') || !(*text >> cage.target) || !take(text, ',') ||
      !std::getline(*text >> std::ws, op, ')')) {
    return std::nullopt;
  }
  const bool quoted = op.size() == 3 && (op[0] == '\'' || op[0] == '"');
  cage.op = op == "None" ? Op::kNone : static_cast<Op>(quoted ? op[1] : '?');
  for (Cell cell = 0; take(text, ',') && *text >> cell;) {
    cage.cells.push_back(cell);
  }
  return take(text, ']') ? std::optional(cage) : std::nullopt;
}

std::vector<Cage> load_cages(const std::string& path) {
  std::stringstream text = common::open_text(path);
  std::string outside;  // the other lines of a Python session, say
  std::getline(text, outside, '[');
  std::vector<Cage> cages;
  for (; take(&text, '['); take(&text, ',')) {
    const std::optional<Cage> cage = read_cage(&text);
    if (!cage) {
      throw common::BadInput("cannot read cage " +
                             std::to_string(cages.size() + 1) +
                             "; expected one such as [(3,'+'),0,1]");
    }
    cages.push_back(*cage);
  }
  const bool closed = take(&text, ']');
  std::getline(text, outside, '\0');
  if (closed && outside.find("[(") == std::string::npos) return cages;
  throw common::BadInput("expected one list of cages, [[(3,'+'),0,1], ...]");
}

std::optional<Solution> solve_large(const Puzzle& puzzle) {
  NoObserver observer;
  return Backtracking(puzzle, &observer).search(1).first;
}

}  // namespace kenken
