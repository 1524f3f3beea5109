// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/files.h"

#include <sys/stat.h>
#include <unistd.h>

#include "common/encoding.h"
#include "common/input.h"
#include "common/output.h"
#include "common/strings.h"

namespace sudoku {
namespace {

constexpr char kHandoutInput[] = "suinput.csv";
constexpr char kHandoutOutput[] = "suoutput.csv";

common::BadInput no_input() {
  return common::BadInput(
      "suinput.csv: no such file in this folder; expected that, a FILE "
      "argument, or a grid on standard input");
}

}  // namespace

Files::Files(const common::Options& options, bool writes_grid) {
  struct stat status {};
  if (!options.arguments().empty()) {
    input_ = options.arguments()[0];
  } else if (lstat(kHandoutInput, &status) == 0) {
    input_ = kHandoutInput;
    source_ = Source::kHandoutFile;
    if (writes_grid) output_ = kHandoutOutput;
  } else if (isatty(STDIN_FILENO) != 0) {
    throw no_input();
  } else {
    source_ = Source::kFallback;
  }
  output_ = options.value("-o").value_or(output_);
}

Puzzle Files::read() const {
  bool is_empty = false;
  try {
    return common::parse_file(input_, [&](std::string_view bytes) {
      is_empty = common::made_of(bytes, " \t\r\n");
      return read_puzzle(bytes);
    });
  } catch (const common::BadInput&) {
    if (is_empty && source_ == Source::kFallback) throw no_input();
    throw;
  }
}

void Files::write(std::string_view answer) const {
  common::write_file(output_, answer);
  if (source_ != Source::kHandoutFile) return;
  common::note(
      common::cat("sudoku: read suinput.csv, wrote ",
                  output_ == "-" ? "standard output" : common::escape(output_),
                  " ('sudoku -' reads standard input)"));
}

void Files::write_no_solution() const {
  const std::string line = common::cat(kNoSolution, '\n');
  write(line);
  if (!common::names_standard_output(output_)) common::print(line);
}

}  // namespace sudoku
