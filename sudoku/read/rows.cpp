// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/rows.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/read/brackets.h"
#include "common/strings.h"
#include "sudoku/read/one_line.h"

namespace sudoku {
namespace {

using common::count_of;
using common::made_of;

constexpr std::string_view kAroundCells = " \t\n\"'[](){}";
constexpr std::string_view kBetweenCells = " \t\n\"'[](){},;:|/\\";

bool is_cell(std::string_view field) { return cell_value(field).has_value(); }

// Whether the fields are one row, or a whole grid.
bool are_rows(const Fields& fields) {
  return (fields.size() == 9 || fields.size() == kCells) &&
         std::all_of(fields.begin(), fields.end(), is_cell);
}

// Cells that stand in runs (53..7....) or apart (5 3 . . 7).
Fields single_signs(std::string_view text) {
  Fields fields;
  for (std::string_view item : common::tokens(text, kBetweenCells)) {
    // In 5 3 10 . 7, the 10 is one bad cell and not two good ones.
    const bool is_run = item.size() > 2 && !is_cell(item);
    for (; !item.empty(); item.remove_prefix(fields.back().size()))
      fields.push_back(is_run ? common::first_character(item) : item);
  }
  return fields;
}

// Splits a line at its separator if it has nine fields, and else into signs.
Row split_row(const common::Line& line) {
  const Fields signs = single_signs(line.text);
  for (const char separator : {';', ',', '\t', '|'}) {
    // In a drawn table the outer bars are a frame, and || is a thick bar.
    const bool is_drawn = separator == '|' && common::contains(line.text, " |");
    Fields fields = is_drawn ? common::tokens(common::trim(line.text), "|")
                             : common::split(line.text, separator);
    // The separator may also stand between the nine rows of a whole grid.
    if (fields.size() < (signs.size() == kCells ? kCells
                         : signs.empty()        ? 3
                                                : 9))
      continue;
    for (std::string_view& field : fields)
      field = common::trim(field, kAroundCells);
    if (fields.size() == kCells + 1 && fields.back().empty()) fields.pop_back();
    return {line, fields, separator == '|' ? Form::kRows : Form::kTable};
  }
  return {line, signs};
}

// Cuts a text at its line ends, except that an innermost list of nine cells or
// of 81 is one piece, wherever it starts and ends.
common::Lines pieces_of(std::string_view text) {
  common::Lines pieces;
  int64_t line = 1;
  size_t done = 0;
  const auto cut_at = [&](size_t end, bool is_list) {
    const std::string_view part = text.substr(done, end - done);
    if (is_list) {
      pieces.push_back({line, common::trim(part, " \t\n,")});
      line += count_of(part, "\n");
    } else {
      for (const std::string_view piece : common::split(part, '\n'))
        pieces.push_back({line++, piece});
      --line;
    }
    done = end;
  };
  common::Brackets brackets;
  size_t start = common::kNowhere;
  int64_t line_seen = 1;
  for (size_t at = 0; at < text.size(); line_seen += text[at++] == '\n') {
    const bool opens = common::is_one_of(text[at], common::kOpeningBrackets);
    if (opens || brackets.depth() > 0) brackets.see(text[at], line_seen);
    if (opens) start = at + 1;
    if (start == common::kNowhere ||
        !common::is_one_of(text[at], common::kClosingBrackets))
      continue;
    if (are_rows(single_signs(text.substr(start, at - start)))) {
      cut_at(start, false);
      cut_at(at, true);
    }
    start = common::kNowhere;
  }
  cut_at(text.size(), false);
  return pieces;
}

// Nothing if the line is empty, a drawn rule or a key.
std::optional<Row> read_row(common::Line line) {
  if (common::is_rule(common::join(common::tokens(line.text, ",;"), " ")) &&
      !are_rows(single_signs(line.text)) && !are_rows(split_row(line).fields))
    return std::nullopt;
  if (const std::string_view run = find_run(line); !run.empty()) {
    const size_t end = run.data() + run.size() - line.text.data();
    const Fields later = common::tokens(line.text.substr(end), kBetweenCells);
    const auto is_grid = [](std::string_view field) {
      return common::count_of(field, kCellSigns) >= kCells;
    };
    if (std::none_of(later.begin(), later.end(), is_grid))
      return Row{line, single_signs(run), Form::kLine};
    throw common::BadInput("found more than one grid; expected one, or --batch",
                           line.number);
  }
  const std::string_view value = common::after_label(line.text);
  const bool has_label = value.size() < line.text.size();
  Row row = split_row({line.number, value});
  if (row.fields.empty()) return std::nullopt;
  if (has_label) {
    row.is_title = !are_rows(row.fields);
  } else if (common::has_word(line.text, kCellSigns)) {
    // A row of a table may have a word for its name, or in a damaged cell.
    const auto is_digit = [](std::string_view field) {
      return !field.empty() && common::is_digit(field[0]) && is_cell(field);
    };
    row.is_title =
        row.form != Form::kTable ||
        std::count_if(row.fields.begin(), row.fields.end(), is_digit) < 2;
  }
  if (row.is_title) row.line = line;
  return row;
}

// Nine dashes, dots or stars are a drawn rule, unless that is how the grid
// writes its unknown cells.
void drop_rules(std::vector<Row>* rows) {
  const auto may_be_rule = [](const Row& row) {
    return common::is_rule(row.line.text) || made_of(row.line.text, ". ");
  };
  std::string others;
  for (const Row& row : *rows) {
    if (!row.is_title && !may_be_rule(row)) others += row.line.text;
  }
  const bool has_unknown = count_of(others, "0*._-?xX") > 0;
  const auto is_drawn = [&](const Row& row) {
    const std::string_view signs = common::trim(row.line.text, " \t|'");
    return may_be_rule(row) && !others.empty() &&
           count_of(others, signs.substr(0, 1)) == 0 &&
           (has_unknown || count_of(signs, "-_") > 0);
  };
  rows->erase(std::remove_if(rows->begin(), rows->end(), is_drawn),
              rows->end());
}

}  // namespace

std::optional<int> cell_value(std::string_view field) {
  if (field.empty() || common::is_null(field)) return 0;
  if (!common::is_digit(field[0])) {
    return field.size() == 1 && made_of(field, kCellSigns) ? std::optional(0)
                                                           : std::nullopt;
  }
  // Numeric libraries write 7 as 7., 7.0, 7,0 or 7.000e+00.
  std::string_view rest = field.substr(1);
  if (rest.size() >= 4 &&
      common::lower_case(rest.substr(rest.size() - 4)) == "e+00")
    rest.remove_suffix(4);
  const bool is_whole = rest.empty() || (common::is_one_of(rest[0], ".,") &&
                                         made_of(rest.substr(1), "0"));
  return is_whole ? std::optional(field[0] - '0') : std::nullopt;
}

bool is_half_a_grid(const Fields& lines) {
  size_t cells = 0;
  for (const std::string_view line : lines)
    cells += has_cells(line) ? common::cells_in(line, kCellSigns) : 0;
  return cells > kCells / 2;
}

std::vector<Row> read_rows(std::string_view text) {
  std::vector<Row> rows;
  for (const common::Line& piece : pieces_of(text)) {
    if (const std::optional<Row> row = read_row(piece)) rows.push_back(*row);
  }
  drop_rules(&rows);
  return rows;
}

}  // namespace sudoku
