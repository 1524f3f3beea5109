// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/rows.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/strings.h"
#include "common/text/text.h"
#include "sudoku/read/fields.h"
#include "sudoku/read/records.h"

namespace sudoku {
namespace {

using common::BadInput;
using common::cat;
using common::made_of;
using Fields = std::vector<std::string>;

bool is_table_row(std::string_view text, char separator) {
  const std::vector<std::string_view> fields = common::split(text, separator);
  for (const std::string_view field : fields) {
    // Whole rows in the fields, as in 53..7....,6..195... or 5 3 0 ...;6 0 0
    // ...
    if (is_run_of_rows(common::trim(field)) ||
        common::tokens(field, kSpacing).size() >= 9) {
      return false;
    }
  }
  return fields.size() >= 9;
}

// The separator that makes table rows of at least half the records.
std::optional<char> find_separator(const std::vector<Record>& records) {
  std::optional<char> best;
  int most = 0;
  for (const char separator : {';', ',', '\t', '|'}) {
    int rows = 0;
    int others = 0;
    for (const Record& record : records) {
      if (record.is_prose) continue;
      const bool is_row = is_table_row(record.text, separator);
      rows += is_row;
      others += !is_row && !made_of(record.text, " \t") &&
                !common::is_rule(record.text);
    }
    if (rows > most && rows >= others) {
      best = separator;
      most = rows;
    }
  }
  return best;
}

Fields table_fields(std::string_view text, char separator) {
  // In a drawn table the outer bars are a frame, and || is a thick bar.
  const bool drawn = separator == '|' && common::contains(text, " |");
  Fields fields;
  for (const std::string_view field :
       drawn ? common::tokens(common::trim(text), "|")
             : common::split(text, separator)) {
    const std::string_view bare = common::trim(field, " \t,=|");
    if (bare.empty() && common::contains(field, "|")) continue;
    fields.emplace_back(bare);
  }
  return fields;
}

// Cells that stand in runs (53..7....) or apart (5 3 . . 7).
Fields loose_fields(const Record& record) {
  std::vector<std::string_view> tokens =
      common::tokens(record.text, cat(kSpacing, ':'));
  size_t apart = 0;
  for (const std::string_view token : tokens) apart += !!cell_value(token);
  // Among cells that stand apart, 10 is a bad cell and not two good ones.
  if (apart >= 5 && apart * 2 > tokens.size()) {
    return {tokens.begin(), tokens.end()};
  }
  // A whole grid in one run may have a name or a rating beside it.
  const auto is_long = [](std::string_view token) {
    return token.size() >= kCells - 9 && made_of(token, kCellSigns);
  };
  if (std::count_if(tokens.begin(), tokens.end(), is_long) == 1) {
    const auto grid = std::find_if(tokens.begin(), tokens.end(), is_long);
    if (grid->size() == kCells) tokens = {*grid};
  }
  Fields fields;
  for (const std::string_view token : tokens) {
    if (!made_of(token, kCellSigns)) {
      if (token.size() > 2) {
        throw BadInput(cat("found ", quote_bad_sign(token), " in ",
                           common::quote(token), kExpectedCell),
                       record.line);
      }
      fields.emplace_back(token);
      continue;
    }
    // Rows on one line must each be whole.
    if (record.text.size() > kCells && fields.size() % 9 + token.size() > 9 &&
        !(fields.size() % 9 == 0 && is_run_of_rows(token)) &&
        tokens.size() > 1) {
      throw BadInput(cat("the run ", common::quote(token),
                         " crosses the end of a row; expected 9 cells a row"),
                     record.line);
    }
    for (const char sign : token) fields.emplace_back(1, sign);
  }
  return fields;
}

// Nine dashes are a row of unknown cells only where other rows use dashes too.
bool is_divider(std::string_view text, bool dashes_are_cells) {
  const std::string_view bare = common::trim(text, " \t,;");
  if (bare.size() > 12 && bare.size() != kCells && made_of(bare, "*")) {
    return true;
  }
  std::string spaced(bare);
  std::replace(spaced.begin(), spaced.end(), ',', ' ');
  if (!common::is_rule(spaced)) return false;
  if (bare.find_first_of("=+~:") != common::kNowhere) return true;
  std::string signs;
  for (const auto token : common::tokens(bare, kSpacing)) signs += token;
  if (signs.size() == kCells && !dashes_are_cells) return false;
  return signs.size() != 9 || (!dashes_are_cells && made_of(signs, "-_"));
}

bool uses_dashes_as_cells(const std::vector<Record>& records) {
  bool has_other_unknowns = false;
  for (const Record& record : records) {
    if (record.is_prose) continue;
    const auto has = [&](const char* signs) {
      return record.text.find_first_of(signs) != common::kNowhere;
    };
    if (has("123456789") && has("-_")) return true;
    has_other_unknowns = has_other_unknowns || has("0123456789.*");
  }
  return !has_other_unknowns && records.size() > 1;
}

bool has_content(const Fields& fields) {
  return std::any_of(fields.begin(), fields.end(),
                     [](const std::string& field) { return !field.empty(); });
}

// Cuts a grid that stands on one line, or one cell to a line, into rows.
void reshape(Sheet* sheet) {
  Fields cells;
  std::vector<int64_t> lines;
  for (const Row& row : sheet->rows) {
    if (!has_content(row.fields) && sheet->rows.size() > 1) continue;
    if (row.fields.size() > 1 && row.fields.size() < kCells) return;
    cells.insert(cells.end(), row.fields.begin(), row.fields.end());
    lines.resize(cells.size(), row.line);
  }
  if (cells.size() == kCells + 1 && cells.back().empty()) cells.pop_back();
  if (cells.size() != kCells) return;
  sheet->rows.clear();
  for (int first = 0; first < kCells; first += 9) {
    sheet->rows.push_back(
        {lines[first], {cells.begin() + first, cells.begin() + first + 9}});
  }
}

}  // namespace

Sheet read_sheet(std::string_view text) {
  const std::vector<Record> records = read_records(text);
  const std::optional<char> separator = find_separator(records);
  const bool dashes_are_cells = uses_dashes_as_cells(records);
  Sheet sheet;
  if (separator && *separator != '|') sheet.form = Form::kTable;
  bool in_grid = false;
  const Record* last_prose = nullptr;
  for (const Record& record : records) {
    if (record.is_prose) {
      if (in_grid && last_prose == nullptr) last_prose = &record;
      if (in_grid || !separator) continue;
      // Column names are kept, for they show which columns are the grid's.
      const Fields names = table_fields(record.text, *separator);
      if (names.size() - std::count(names.begin(), names.end(), "") >= 9) {
        sheet.rows.push_back({record.line, names});
      }
      continue;
    }
    if (is_divider(record.text, dashes_are_cells)) continue;
    const bool in_table =
        separator && common::contains(record.text, cat(*separator));
    Fields fields =
        in_table ? table_fields(record.text, *separator) : loose_fields(record);
    if (has_content(fields)) {
      if (last_prose != nullptr) {
        throw BadInput(cat("found ", common::quote(last_prose->text),
                           " between rows; expected one grid"),
                       last_prose->line);
      }
      in_grid = true;
    } else if (fields.size() < 9 || last_prose != nullptr) {
      continue;
    }
    for (const std::string_view token : common::tokens(record.text, kSpacing)) {
      if (token.size() == kCells) sheet.form = Form::kLine;
    }
    sheet.rows.push_back({record.line, fields});
  }
  reshape(&sheet);
  return sheet;
}

}  // namespace sudoku
