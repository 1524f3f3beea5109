// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/formats.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/read/answer.h"
#include "common/read/text.h"
#include "kenken/read/forms.h"

namespace kenken {
namespace {

// A rule, a stray bracket, or the size of the grid, as in 4 or 4 x 4.
bool is_ornament(std::string_view line) {
  const std::string bare =
      common::lower_case(common::join(common::tokens(line, " \t,;\"()"), ""));
  return common::made_of(bare, "'[]{}:.=+-*|_~\\") ||
         (common::is_digit(bare[0]) &&
          (bare.size() == 1 || bare == cat(bare[0], 'x', bare[0])));
}

// A grid less one cage can be a smaller grid, but only if that cage has three
// cells or more. So a line with three numbers is never a title.
bool has_cages(std::string_view line) {
  const std::vector<std::string_view> items = common::tokens(line, " \t,;]");
  return std::count_if(items.begin(), items.end(), common::is_integer) >= 3 ||
         common::contains(line, "[(") || has_keen_clues(line) ||
         find_keen_id(line);
}

// The text from a line's first list or game ID on. The readers of those forms
// refuse a second one themselves.
std::optional<common::Match> first_puzzle(std::string_view line) {
  const size_t list = std::min(line.find("[["), line.find("[("));
  if (list != common::kNowhere) return {{line.substr(list)}};
  const std::optional<std::string_view> id = find_keen_id(line);
  return id ? std::optional<common::Match>({*id}) : std::nullopt;
}

bool has_puzzle(std::string_view line) {
  return first_puzzle(line).has_value();
}

// The cages must cover the grid, so the count shows if one was taken for a
// title.
Puzzle puzzle_of(Reading reading) {
  Lines titles;
  for (const common::Line& line : reading.others) {
    if (is_ornament(line.text)) continue;
    titles.push_back(line);
    if (common::has_word(line.text) && !has_cages(line.text)) continue;
    throw BadInput(cat("found ", common::quote(common::trim(line.text)),
                       ", which is neither a title nor a part of the puzzle"),
                   line.number);
  }
  try {
    return Puzzle(std::move(reading.cages), reading.cage_lines);
  } catch (const BadInput& error) {
    throw BadInput(error.what() + common::passed_over(titles), error.line());
  }
}

Puzzle read_lines(const Lines& lines, bool may_be_map) {
  for (const auto read :
       {read_cage_list, read_keen_id, read_cage_lines, read_letter_map}) {
    if (read == read_letter_map && !may_be_map) break;
    if (std::optional<Reading> reading = read(lines))
      return puzzle_of(std::move(*reading));
  }
  throw BadInput(
      cat("found no puzzle; expected a cage list such as [[(3,'+'),0,1],...]",
          may_be_map ? ", a letter map" : "", " or a Keen game ID"));
}

}  // namespace

const common::BatchForm kBatchForm = {has_cages, first_puzzle, "\t", ""};

Puzzle read_puzzle(std::string_view bytes) {
  const std::string text = common::uncoloured_text(bytes);
  return read_lines(common::split_lines(text, has_puzzle), true);
}

Puzzle read_batch_line(const common::Line& line) {
  common::LineCleaner cleaner(has_puzzle);
  return read_lines({{line.number, cleaner.clean(line.text)}}, false);
}

std::string write_puzzle(const Puzzle& puzzle) {
  std::vector<std::string> cages;
  for (const auto& [target, op, cells] : puzzle.cages()) {
    cages.push_back(
        cat("[(", target, ',',
            op == Op::kNone ? "None" : cat('\'', static_cast<char>(op), '\''),
            "),", common::join(cells, ","), ']'));
  }
  return cat('[', common::join(cages, ","), ']');
}

std::string write_answer(const std::optional<Solution>& solution) {
  if (!solution) return std::string(common::kNone);
  std::string text(2 * solution->size() + 1, ',');
  for (size_t cell = 0; cell < solution->size(); ++cell)
    text[2 * cell + 1] = static_cast<char>('0' + (*solution)[cell]);
  text.front() = '[';
  text.back() = ']';
  return text;
}

std::string clue_of(const Cage& cage) {
  if (cage.op == Op::kNone) return cat(cage.target);
  return cat(cage.target, static_cast<char>(cage.op));
}

std::string cage_name(const Cage& cage) {
  return cat("the ", clue_of(cage), " cage at cell ", cage.cells[0]);
}

}  // namespace kenken
