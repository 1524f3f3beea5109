// Copyright 2026 The ai-course-solvers contributors.
// Where one puzzle comes from, and where its answer goes.
#pragma once

#include <string>
#include <string_view>

#include "common/options.h"
#include "sudoku/formats.h"

namespace sudoku {

class Files {
 public:
  // `writes_grid` is set in the mode whose answer goes to suoutput.csv when the
  // puzzle comes from suinput.csv. Throws common::BadInput, as does read().
  Files(const common::Options& options, bool writes_grid);

  Puzzle read() const;
  void write(std::string_view answer) const;
  // "no solution possible" goes to standard output as well as to the file.
  void write_no_solution() const;

 private:
  // Without an argument, standard input is the fallback for suinput.csv.
  enum class Source { kArgument, kHandoutFile, kFallback };

  Source source_ = Source::kArgument;
  std::string input_ = "-";
  std::string output_ = "-";
};

}  // namespace sudoku
