// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/records.h"

#include <string>
#include <vector>

#include "common/text/strings.h"
#include "common/text/text.h"
#include "sudoku/read/fields.h"

namespace sudoku {
namespace {

std::string without_quotes(std::string_view text) {
  std::string bare;
  for (const char c : text) {
    if (c != '"' && c != '\'') bare += c;
  }
  return bare;
}

class RecordReader {
 public:
  void add(const common::Line& line) {
    const std::string_view text = without_wrapping(line.text);
    if (is_prose(text)) {
      records_.push_back({line.number, without_quotes(text), true});
    } else if (brackets_.depth() > 0 ||
               text.find_first_of("[](){}") != common::kNowhere) {
      add_bracketed(text, line.number);
      // without_wrapping() cut off the end of array(..., dtype=int).
      if (common::contains(line.text, "dtype")) brackets_.see(')', line.number);
    } else if (!common::trim(text, " ").empty()) {
      records_.push_back({line.number, without_quotes(text)});
    }
  }

  std::vector<Record> finish() {
    brackets_.expect_closed();
    return records_;
  }

 private:
  void add_bracketed(std::string_view text, int64_t line) {
    while (true) {
      const size_t end = text.find_first_of("[](){}");
      const std::string_view part = common::trim(text.substr(0, end), " \t,;");
      if (!common::made_of(part, "\"'") || part.size() == 2) {
        parts_.push_back({line, without_quotes(part)});
      }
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
    const bool one_cell_a_line =
        cell_value(parts_[0].text) || parts_[0].text.size() < 3;
    if (parts_.size() == 9 && !one_cell_a_line) {
      records_.insert(records_.end(), parts_.begin(), parts_.end());
    } else {
      const std::string_view glue =
          parts_[0].text.find_first_of(" \t") == common::kNowhere ||
                  common::contains(parts_[0].text, ",")
              ? ","
              : " ";
      records_.push_back(parts_[0]);
      for (size_t i = 1; i < parts_.size(); ++i) {
        records_.back().text += common::cat(glue, parts_[i].text);
      }
    }
    parts_.clear();
  }

  std::vector<Record> records_;
  std::vector<Record> parts_;  // of the list that is open, one for each line
  common::Brackets brackets_;
};

}  // namespace

std::vector<Record> read_records(std::string_view text) {
  RecordReader reader;
  for (const common::Line& line : common::split_lines(text)) reader.add(line);
  return reader.finish();
}

}  // namespace sudoku
