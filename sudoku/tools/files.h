// Copyright 2026 The ai-course-solvers contributors.
// Where a puzzle comes from and where its answer goes, as in sudoku/main.cpp
// but with -o.
#pragma once

#include <string>
#include <string_view>

#include "common/text/encoding.h"
#include "common/tools/options.h"
#include "common/tools/output.h"
#include "sudoku/files.h"
#include "sudoku/tools/cells.h"

namespace sudoku {

class Files {
 public:
  // `writes_grid` is set in the mode whose answer goes to suoutput.csv when the
  // puzzle comes from suinput.csv. Throws common::BadInput.
  Files(const common::Options& options, bool writes_grid)
      : from_suinput_(options.arguments().empty() && has_suinput()),
        puzzle_(from_suinput_ ? load_puzzle("suinput.csv")
                : options.arguments().empty()
                    ? load_redirected_input()
                    : load_puzzle(options.arguments()[0])),
        output_(options.value("-o").value_or(
            from_suinput_ && writes_grid ? "suoutput.csv" : "-")) {}

  const Puzzle& read() const { return puzzle_; }

  void write(std::string_view answer) const {
    common::write_file(output_, answer);
    if (!from_suinput_) return;
    common::note(common::cat(
        "sudoku: read suinput.csv, wrote ",
        output_ == "-" ? "standard output" : common::escape(output_),
        " ('sudoku -' reads standard input)"));
  }

  // This goes to standard output as well as to the file.
  common::Exit write_no_solution() const {
    const std::string line = common::cat(kNoSolution, '\n');
    write(line);
    if (!common::names_standard_output(output_)) common::print(line);
    return common::Exit::kNoSolution;
  }

 private:
  bool from_suinput_;
  Puzzle puzzle_;
  std::string output_;
};

}  // namespace sudoku
