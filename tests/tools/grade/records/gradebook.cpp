// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/records/gradebook.h"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

#include "common/read/text.h"
#include "common/strings.h"
#include "tests/tools/grade/system/pattern.h"
#include "tests/tools/grade/write/words.h"

namespace grade {
namespace {

using common::BadInput;
using common::cat;

enum Column { kName, kId, kSection, kMark, kColumns };

// A line's cells, without their quotes, and without empty ones after the mark.
Words cells_of(std::string_view line, char separator) {
  Words cells(1);
  bool is_quoted = false;
  for (size_t i = 0; i < line.size(); ++i) {
    if (line[i] == separator && !is_quoted) {
      cells.emplace_back();
    } else if (line[i] != '"' || (is_quoted && line.substr(i, 2) == "\"\"")) {
      cells.back() += line[i] == '"' ? line[i++] : line[i];
    } else {
      is_quoted = !is_quoted;
    }
  }
  for (std::string& cell : cells) cell = std::string(common::trim(cell));
  while (cells.size() > kColumns && cells.back().empty()) cells.pop_back();
  return cells;
}

std::string line_of(Words cells) {
  for (std::string& cell : cells) {
    if (common::count_of(cell, "\",;") > 0)
      cell = cat('"', common::join(common::split(cell, '"'), "\"\""), '"');
  }
  return common::join(cells, ",");
}

// Canvas also takes a percentage, or EX for a student who is excused.
bool is_good(const Words& row) {
  return row.size() == kColumns &&
         (matches(row[kId], "^[0-9]+$") ||
          (row[kId].empty() && common::starts_with(row[kName], "anon_"))) &&
         matches(row[kMark], "^([0-9]+(\\.[0-9]+|,[0-9]{1,2})?%?|EX)$");
}

const std::string& id_in(const Words& row) {
  return row[row[kId].empty() ? kName : kId];
}

Words row_of(const Student& student, double points) {
  // An anonymous ID stays out of the ID column. Canvas would read 3fGh2 there
  // as user 3, and give the mark to someone else.
  if (student.is_anonymous)
    return {"anon_" + student.id, "", "", number_text(points)};
  // The name is written as it will be read, so that later runs leave it so.
  const std::string name = common::escape(common::plain_text(student.name));
  // A spreadsheet keeps a cell as text if it starts with an apostrophe.
  const bool is_text = common::is_letter(name[0]) || !common::is_ascii(name[0]);
  return {is_text ? name : "'" + name, student.id, "", number_text(points)};
}

}  // namespace

Gradebook::Gradebook(const std::string& title, std::string_view bytes)
    : header_{"Student", "ID", "Section", title} {
  const std::string text = common::plain_text(bytes);
  const char separator = first_match(text, "[,;\t]").value_or(",")[0];
  bool has_header = false;
  int64_t number = 0;
  for (const std::string_view line : common::split(text, '\n')) {
    ++number;
    if (common::made_of(line, ",;\t\" ")) continue;
    Words row = cells_of(line, separator);
    // In doejane,102,,12,5 the last cell may be the end of the mark instead.
    if (row.size() > kColumns && !common::is_integer(row.back()) &&
        (has_header ||
         std::equal(header_.begin(), header_.end(), row.begin()))) {
      throw BadInput(cat("found ", common::quote(row.back()),
                         " beside the marks; Canvas takes no comments here, so "
                         "delete that column"),
                     number);
    }
    if (!has_header && row != header_) {
      throw BadInput(cat("it is not a gradebook of ", title,
                         ", whose first row would be ", line_of(header_),
                         "; give --gradebook another file"));
    }
    // A row with no mark goes, as it would make Canvas erase the one it has.
    if (!std::exchange(has_header, true) ||
        (row.size() == kColumns && row[kSection].empty() && row[kMark].empty()))
      continue;
    if (!is_good(row)) {
      const Words example = {"doejane", "102", "", "12.5"};
      throw BadInput(
          cat("found ", common::quote(line), "; expected a row like ",
              common::join(example, cat(separator))),
          number);
    }
    if (place_of(id_in(row)) < size())
      throw BadInput("this student has a row already; keep only one", number);
    std::replace(row[kMark].begin(), row[kMark].end(), ',', '.');
    rows_.push_back(row);
  }
}

std::string Gradebook::id_of(const Student& student) {
  return id_in(row_of(student, 0));
}

Words Gradebook::ids() const {
  Words ids;
  for (const Words& row : rows_) ids.push_back(id_in(row));
  return ids;
}

Words Gradebook::rows_above(double points) const {
  // Our own full mark may have been rounded up.
  const double most = std::atof(number_text(points).c_str());
  Words found;
  for (const Words& row : rows_) {
    if (std::atof(row[kMark].c_str()) > (row[kMark].back() == '%' ? 100 : most))
      found.push_back(line_of(row));
  }
  return found;
}

size_t Gradebook::place_of(const std::string& id) const {
  const auto is_theirs = [&](const Words& row) { return id_in(row) == id; };
  return std::find_if(rows_.begin(), rows_.end(), is_theirs) - rows_.begin();
}

bool Gradebook::has_row(const Student& student) const {
  return place_of(id_of(student)) < size();
}

void Gradebook::set(const Student& student, double points) {
  const Words row = row_of(student, points);
  const size_t place = place_of(id_in(row));
  if (place == size()) rows_.push_back(row);
  rows_[place][kMark] = row[kMark];
}

std::string Gradebook::text() const {
  std::string text = line_of(header_) + '\n';
  for (const Words& row : rows_) text += line_of(row) + '\n';
  return text;
}

}  // namespace grade
