// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/why.h"

#include <string>
#include <vector>

#include "common/error.h"
#include "common/strings.h"
#include "sudoku/formats.h"

namespace sudoku {
namespace {

using common::cat;

// The clues that keep the digit out of the cell, in words. Empty if none does.
std::string obstacles(const Grid& clues, Cell cell, int digit) {
  if (clues[cell] != 0) return cat("it holds the clue ", clues[cell]);
  std::vector<std::string> reasons;
  for (const Cell peer : kPeers[cell]) {
    if (clues[peer] != digit) continue;
    reasons.push_back(cat(unit_name(shared_unit(cell, peer)), " has the clue ",
                          digit, " at ", cell_name(peer)));
  }
  return common::in_words(reasons, "and");
}

}  // namespace

Question read_question(std::string_view text) {
  const std::string bare =
      common::lower_case(common::join(common::tokens(text, " "), ""));
  const auto is_1_to_9 = [](char c) { return c >= '1' && c <= '9'; };
  if (bare.size() > 3 && is_1_to_9(bare[0]) && bare[1] == ',' &&
      is_1_to_9(bare.back())) {
    const std::string kind = bare.substr(2, bare.size() - 3);
    const int digit = bare[0] - '0';
    const int index = bare.back() - '1';
    if (kind == "row") return {digit, index};
    if (kind == "col" || kind == "column") return {digit, 9 + index};
    if (kind == "block" || kind == "box") return {digit, 18 + index};
  }
  throw common::BadInput(cat("--why is ", common::quote(text),
                             "; expected DIGIT,UNIT such as 8,block9, 3,row2 ",
                             "or 5,col7, with numbers from 1 to 9"));
}

std::string answer_why(const Grid& clues, Question question) {
  const auto [digit, unit] = question;
  std::string text;
  std::vector<std::string> places;
  std::vector<std::string> given;
  for (const Cell cell : kUnits[unit]) {
    const std::string reason = obstacles(clues, cell, digit);
    text += cell_name(cell);
    if (clues[cell] == digit) {
      given.push_back(cell_name(cell));
      text += cat(": yes, it holds the clue ", digit, '\n');
    } else if (reason.empty()) {
      places.push_back(cell_name(cell));
      text += ": yes, no clue forbids it\n";
    } else {
      text += cat(": no, ", reason, '\n');
    }
  }
  const std::string subject = cat("So the ", digit, " of ", unit_name(unit));
  if (!given.empty()) {
    return cat(text, subject, " is given at ", common::in_words(given, "and"),
               given.size() > 1 ? ": the clues clash.\n" : ".\n");
  }
  if (places.empty()) {
    return cat(text, subject, " has no place: no solution is possible.\n");
  }
  return cat(text, subject, places.size() == 1 ? " must go in " : " can go in ",
             common::in_words(places, "or"),
             places.size() == 1 ? ", its only place.\n"
                                : "; the clues alone do not say which.\n");
}

}  // namespace sudoku
