// Copyright 2026 The ai-course-solvers contributors.
// Where a puzzle comes from, and where its answer goes.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <string>
#include <string_view>

#include "common/text/encoding.h"
#include "common/tools/input.h"
#include "common/tools/program.h"
#include "sudoku/read/read.h"
#include "sudoku/tools/cells.h"

namespace sudoku {

class Files {
 public:
  // The answer goes to the file of -o. Without that option it is printed,
  // except that the answer to suinput.csv goes to `csv_output`. Throws
  // common::BadInput.
  explicit Files(const common::Options& options, const char* csv_output = "-")
      : from_suinput_(options.arguments().empty() && has_suinput()),
        puzzle_(from_suinput_                 ? load("suinput.csv")
                : options.arguments().empty() ? load_redirected_input()
                                              : load(options.arguments()[0])),
        output_(
            options.value("-o").value_or(from_suinput_ ? csv_output : "-")) {}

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
  static bool has_suinput() {
    struct stat status {};
    return lstat("suinput.csv", &status) == 0;
  }

  static Puzzle load(const std::string& path) {
    common::say_if_waiting(path);
    return common::parse_file(path, read_puzzle);
  }

  static Puzzle load_redirected_input() {
    const std::string missing = "there is no suinput.csv in this folder";
    if (isatty(STDIN_FILENO) != 0) throw common::BadInput(missing);
    try {
      return load("-");
    } catch (const common::BadInput& error) {
      throw common::BadInput(common::cat(error.what(), " (", missing, ')'));
    }
  }

  bool from_suinput_;
  Puzzle puzzle_;
  std::string output_;
};

}  // namespace sudoku
