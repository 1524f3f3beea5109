// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/records/gradebook.h"

#include <algorithm>
#include <string>

#include "common/input.h"
#include "common/strings.h"
#include "tests/tools/grade/write/words.h"

namespace grade {
namespace {

using common::cat;

// A spreadsheet keeps a cell as text if it starts with an apostrophe.
std::string text_cell(const std::string& name) {
  std::string text = common::escape(name);
  if (!common::is_letter(text[0]) && common::is_ascii(text[0]))
    text.insert(0, "'");
  if (common::count_of(text, "\",;") == 0) return text;
  return cat('"', common::join(common::split(text, '"'), "\"\""), '"');
}

// The cells of a row, without their quotes.
Words cells_of(std::string_view row) {
  Words cells(1);
  bool is_quoted = false;
  for (const char c : row) {
    is_quoted = is_quoted != (c == '"');
    if (c == ',' && !is_quoted) {
      cells.emplace_back();
    } else if (c != '"') {
      cells.back() += c;
    }
  }
  return cells;
}

// A student's number, or the name of one who is anonymous.
std::string owner_of(std::string_view row) {
  const Words cells = cells_of(row);
  return cells.size() > 1 && !cells[1].empty() ? cells[1] : cells[0];
}

}  // namespace

Gradebook::Gradebook(const std::string& path, const std::string& title,
                     bool keeps_rows)
    : header_("Student,ID,Section," + text_cell(title)) {
  if (path == "-" || !fs::is_regular_file(path)) return;
  const std::string old = common::parse_file(path, without_byte_order_mark);
  const std::vector<std::string_view> lines = common::tokens(old, "\r\n");
  if (lines.empty()) return;
  if (cells_of(lines[0]) != cells_of(header_)) {
    throw common::BadInput(
        cat(path, ": it is not a gradebook of ", title,
            "; remove it, or give --gradebook another file"));
  }
  for (size_t i = 1; keeps_rows && i < lines.size(); ++i) {
    if (!cells_of(lines[i]).back().empty()) rows_.emplace_back(lines[i]);
  }
}

void Gradebook::set(const Submission& submission,
                    std::optional<double> points) {
  const std::string mark = number_text(points.value_or(0));
  const Student student = submission.student.value_or(Student());
  if (!submission.student || student.is_ambiguous) return;
  // An anonymous ID stays out of the ID column. Canvas would read 3fGh2 there
  // as user 3, and give the mark to someone else.
  const std::string row =
      student.is_anonymous
          ? cat(text_cell(submission.name), ",,,", mark)
          : cat(text_cell(student.name), ',', student.id, ",,", mark);
  auto old = std::find_if(rows_.begin(), rows_.end(), [&](const auto& other) {
    return owner_of(other) == owner_of(row);
  });
  if (old != rows_.end()) old = rows_.erase(old);
  if (points) rows_.insert(old, row);
}

std::string Gradebook::text() const {
  std::string text = header_ + '\n';
  for (const std::string& row : rows_) text += row + '\n';
  return text;
}

}  // namespace grade
