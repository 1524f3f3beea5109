// Copyright 2026 The ai-course-solvers contributors.
// Where a puzzle comes from, and where its answer goes.
#pragma once

#include <string>
#include <string_view>

#include "common/error.h"
#include "sudoku/formats.h"
#include "sudoku/tools/settings.h"

namespace sudoku {

class Files {
 public:
  // The puzzle is in FILE, and the answer is printed. Without a FILE, the
  // puzzle is in `usual_input` and the answer goes to `usual_output`. Standard
  // input stands in for FILE if there is no such file, if the method may leave
  // half a solution, or in a command such as sudoku < other.txt. The option -o
  // names another place for the answer.
  Files(const Settings& settings, const std::string& usual_input,
        const std::string& usual_output);

  // Throws common::BadInput.
  Puzzle read() const;
  void write(std::string_view answer) const;
  // This goes to standard output as well as to the file.
  common::Exit write_no_solution() const;

 private:
  std::string input_;
  std::string output_;
  std::string missing_;  // the usual input, if it was wanted and is not there
  bool is_usual_ = false;
};

}  // namespace sudoku
