// Copyright 2026 The ai-course-solvers contributors.
// The four rules that keep each answer of a batch in its problem's place.
//
// 1. A title has a letter or a closing bracket, too few cells to be a problem
//    or a row of one, and no column that is only a number. The titles above the
//    first problem are passed over, and named.
// 2. A comment starts its line or follows a problem.
// 3. The first problem fixes the column. In a later line with as many columns,
//    no other column is read in its place.
// 4. A second unsolved problem on a line is an error.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.h"
#include "common/read/line_reader.h"

namespace common {

// A whole problem within a line.
struct Match {
  std::string_view text;
  bool is_solved = false;  // If so, it may be the solution of another.
};

// What the rules need to know about one program's problems.
struct BatchForm {
  CellTest has_cells;
  std::optional<Match> (*first_problem)(std::string_view text);
  std::string_view separators;  // between columns, from the usual to the rare
  std::string_view advice;      // for a line with two problems
};

// Whether a line has nothing but spaces, empty cells and a comment.
bool is_blank(std::string_view line);

// The titles above the first problem.
class Titles {
 public:
  // Takes a line that has been cleaned.
  void add(const Line& line);
  bool empty() const { return count_ == 0; }
  std::string words() const;

 private:
  std::vector<std::string> first_few_;
  int64_t count_ = 0;
};

class BatchRules {
 public:
  explicit BatchRules(const BatchForm& form) : form_(form) {}

  // Whether a line is neither blank nor above the first problem.
  bool is_problem(const Line& line) const {
    return line.number >= first_line_ && !is_blank(line.text);
  }

  // Finds the first problem, and learns the column. It must see the blocks in
  // order, and an empty one at the end.
  void start(Block* block, bool at_end);
  // Gives them once, after the first problem has come.
  Titles take_titles();

  // Throws BadInput if a line breaks rule 3 or 4, or is too long. Several
  // threads may call this at once.
  void check(std::string_view line) const;
  // A title below the first problem stays an error, since it may be a problem
  // that was lost. This adds what to do about it.
  BadInput with_advice(const BadInput& error, std::string_view line) const;

 private:
  struct Column {
    char separator;
    size_t index;
    size_t count;  // of the line's separators
  };
  struct HeldLine {
    int64_t number;
    std::string text;
  };

  // Rule 1, for a line as it stands in the file.
  bool is_title(std::string_view line) const;
  void pass_titles(const Lines& lines);
  void learn_column(Block* block, bool at_end);

  BatchForm form_;
  int64_t first_line_ = INT64_MAX;  // of the first problem
  Titles titles_;
  std::optional<Column> column_;
  int lines_to_look_at_ = 100;  // for the column
  std::vector<HeldLine> held_;
};

}  // namespace common
