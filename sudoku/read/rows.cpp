// Copyright 2026 The ai-course-solvers contributors.
// Sorts the lines of a file into the rows of each grid.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/strings.h"
#include "sudoku/read/sheet.h"

namespace sudoku {
namespace {

using common::count_of;
using common::Line;

constexpr std::string_view kBrackets = "[](){}";

size_t count_filled(const Row& row) {
  return row.fields.size() -
         std::count(row.fields.begin(), row.fields.end(), "");
}

bool has_cells(const Row& row) {
  return !row.is_title && count_filled(row) > 0;
}

// Nine dashes are a row of unknown cells only where other rows use dashes too.
bool uses_dashes_as_cells(const std::vector<Line>& lines) {
  bool has_other_unknowns = false;
  for (const Line& line : lines) {
    if (common::is_title(line.text, kShape)) continue;
    const std::string data = common::without_words(line.text, kShape);
    if (count_of(data, "123456789") > 0 && count_of(data, "-_") > 0)
      return true;
    has_other_unknowns |= count_of(data, "0123456789.*xX") > 0;
  }
  return !has_other_unknowns;
}

class SheetReader {
 public:
  explicit SheetReader(bool dashes_are_cells)
      : dashes_are_cells_(dashes_are_cells) {}

  void add(const Line& line) {
    if (add_whole_grids(line)) return brackets_.see_title(line);
    const bool is_title = common::is_title(line.text, kShape);
    const bool in_list =
        brackets_.depth() > 0 || count_of(line.text, kBrackets) > 0;
    Row row = read_row(line);
    // In a table, "Row 3" in the first column names a row. Words in other
    // columns may be a header or bad cells, which find_grid() decides.
    const bool in_table =
        !in_list && row.form == Form::kTable && row.fields.size() >= 9 &&
        (is_title || common::after_label(line.text) == line.text);
    const std::string first = in_table ? common::lower_case(row.fields[0]) : "";
    const bool is_named = common::starts_with(first, "row") &&
                          count_of(first, common::kDigits) == 1 &&
                          first.size() < 6;
    if (in_table && is_title &&
        (is_named || count_filled(row) > (first.empty() ? 0U : 1U))) {
      row.is_title = !is_named;
      sheets_.back().push_back(row);
    } else if (is_title) {
      end_list();
      brackets_.see_title(line);
      end_sheet(line);
    } else if (in_list) {
      add_list(common::without_words(line.text, kShape), line.number);
    } else {
      add_row({line.number, in_table && row.fields.size() < kCells
                                ? line.text
                                : common::without_words(line.text, kShape)});
    }
  }

  std::vector<Sheet> finish() {
    brackets_.expect_closed();
    end_sheet({});
    sheets_.pop_back();
    if (sheets_.empty() && !blank_.empty()) return {blank_};
    return sheets_;
  }

 private:
  // A grid in one run may have a name, a rating or other grids beside it.
  bool add_whole_grids(const Line& line) {
    bool found = false;
    for (const std::string_view field :
         common::tokens(line.text, kAroundGrids)) {
      if ((field.size() != kCells && common::made_of(field, "-_*+~")) ||
          !is_whole_grid(field, line.number))
        continue;
      end_sheet(line);
      sheets_.back() = {read_row({line.number, field})};
      sheets_.back()[0].form = Form::kLine;
      end_sheet(line);
      found = true;
    }
    return found;
  }

  // Where there are brackets, a row is an innermost list.
  void add_list(std::string_view text, int64_t line) {
    while (true) {
      const size_t end = text.find_first_of(kBrackets);
      const std::string_view part = common::trim(text.substr(0, end), " \t,;:");
      if (!common::made_of(part, " ,:\"'") || part.size() == 2)
        parts_.emplace_back(line, part);
      if (end == common::kNowhere) break;
      brackets_.see(text[end], line);
      end_list();
      text.remove_prefix(end + 1);
    }
    if (brackets_.depth() == 0) end_list();
  }

  // A list that is laid out as nine rows stays nine rows, each to be checked.
  // Any other line breaks inside it mean nothing.
  void end_list() {
    if (parts_.empty()) return;
    const auto [line, first] = parts_[0];
    const bool as_rows =
        parts_.size() == 9 && read_row({line, first}).fields.size() > 4;
    const bool by_spaces =
        count_of(first, " \t") > 0 && count_of(first, ",") == 0;
    std::vector<std::string> texts;
    for (const auto& [number, text] : std::exchange(parts_, {})) {
      if (as_rows) add_row({number, text});
      texts.push_back(text);
    }
    if (!as_rows) add_row({line, common::join(texts, by_spaces ? " " : ",")});
  }

  void add_row(const Line& line) {
    const std::string_view bare = common::trim(line.text, " \t,;");
    const size_t signs = count_of(bare, kShape.signs);
    const bool could_be_cells =
        count_of(bare, "=+~:") == 0 &&
        (signs == kCells ||
         (signs == 9 && (dashes_are_cells_ || count_of(bare, "-_") < 9)));
    const bool is_rule =
        common::is_rule(common::join(common::split(bare, ','), " ")) ||
        (bare.size() > 12 && common::made_of(bare, "*"));
    if (is_rule && !could_be_cells) return;
    Row row = read_row(line);
    if (count_filled(row) > 0 || row.fields.size() >= 9)
      sheets_.back().push_back(row);
  }

  // Ends the current sheet. A grid on one line, or with one cell on each line,
  // is cut into rows. A sheet of 18 or 27 rows is cut into grids.
  void end_sheet(const Line& next) {
    const Sheet sheet = std::exchange(sheets_.back(), {});
    Sheet rows;
    Sheet cells;
    for (const Row& row : sheet) {
      if (!has_cells(row)) continue;
      rows.push_back(row);
      for (const std::string& field : row.fields)
        cells.push_back({row.line, {field}, row.form});
    }
    if (rows.empty()) {
      if (sheet.size() >= 9) blank_ = sheet;
      return;
    }
    if (cells.size() == kCells + 1 && !has_cells(cells.back()))
      cells.pop_back();
    const auto is_flat = [](const Row& row) {
      return row.fields.size() == 1 || row.fields.size() >= kCells;
    };
    const bool flat = cells.size() % kCells == 0 &&
                      std::all_of(rows.begin(), rows.end(), is_flat);
    if (flat) {
      rows.clear();
      for (size_t i = 0; i < cells.size(); ++i) {
        if (i % 9 == 0) rows.push_back({cells[i].line, {}, cells[i].form});
        rows.back().fields.push_back(cells[i].fields[0]);
      }
    }
    sheets_.pop_back();
    const bool in_nines = flat || (rows.size() > 9 && rows.size() % 9 == 0);
    for (auto row = rows.begin(); in_nines && row != rows.end(); row += 9)
      sheets_.emplace_back(row, row + 9);
    if (!in_nines) sheets_.push_back(sheet);
    // If more rows follow a title that cut a grid short, blame that title.
    if (cut_by_) throw *cut_by_;
    if (!flat && sheet.size() < 9 && rows[0].fields.size() == 9 &&
        next.number > 0) {
      cut_by_.emplace(common::cat("found ", common::quote(next.text), " after ",
                                  common::counted(sheet.size(), "row"),
                                  "; expected 9 rows together"),
                      next.number);
    }
    sheets_.emplace_back();
  }

  bool dashes_are_cells_;
  std::vector<Sheet> sheets_ = {{}};  // rows are added to the last one
  Sheet blank_;                       // a table with no cell filled
  std::optional<common::BadInput> cut_by_;
  std::vector<std::pair<int64_t, std::string>> parts_;  // of the current list
  common::Brackets brackets_;
};

}  // namespace

std::vector<Sheet> read_sheets(const std::vector<Line>& lines) {
  SheetReader reader(uses_dashes_as_cells(lines));
  for (const Line& line : lines) reader.add(line);
  return reader.finish();
}

}  // namespace sudoku
