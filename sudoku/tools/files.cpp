// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/files.h"

#include <sys/stat.h>
#include <unistd.h>

#include <string>

#include "common/input.h"
#include "common/strings.h"
#include "common/tools/program.h"
#include "sudoku/tools/command.h"

namespace sudoku {

using common::cat;

Files::Files(const common::Options& options, const std::string& usual_input,
             const std::string& usual_output)
    : input_("-") {
  struct stat status {};
  if (!options.arguments().empty()) {
    input_ = options.arguments()[0];
  } else if (method_of(options) == Method::kSearch) {
    is_usual_ = lstat(usual_input.c_str(), &status) == 0;
    (is_usual_ ? input_ : missing_) = usual_input;
  }
  output_ = options.value("-o").value_or(is_usual_ ? usual_output : "-");
}

Puzzle Files::read() const {
  if (missing_.empty()) {
    common::say_if_waiting(input_);
    return common::parse_file(input_, read_puzzle);
  }
  const std::string cause = cat("there is no ", missing_, " in this folder");
  if (isatty(STDIN_FILENO) != 0) throw common::BadInput(cause);
  try {
    return common::parse_file(input_, read_puzzle);
  } catch (const common::BadInput& error) {
    throw common::BadInput(cat(error.what(), " (", cause, ')'));
  }
}

void Files::write(std::string_view answer) const {
  common::write_file(output_, answer);
  if (!is_usual_) return;
  common::note(cat("sudoku: read ", input_, ", wrote ",
                   output_ == "-" ? "standard output" : common::escape(output_),
                   " ('sudoku -' reads standard input)"));
}

common::Exit Files::write_no_solution() const {
  const std::string line = cat(common::kNoSolutionPossible, '\n');
  write(line);
  if (!common::is_standard_output(output_)) common::print(line);
  return common::Exit::kNoSolution;
}

}  // namespace sudoku
