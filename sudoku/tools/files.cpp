// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/files.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <string>

#include "common/input.h"
#include "common/strings.h"
#include "common/tools/program.h"

namespace sudoku {
namespace {

using common::cat;

// Whether standard input is a file of its own that holds a Sudoku, and that no
// one has begun to read. Any other input may belong to a grader's script, so it
// is left just as it was.
bool is_puzzle_redirected(const std::string& usual_input) {
  const auto file = common::regular_file("-", STDIN_FILENO);
  if (!file || lseek(STDIN_FILENO, 0, SEEK_CUR) != 0 ||
      common::is_same_file("-", usual_input))
    return false;
  std::string bytes(std::min<size_t>(file->st_size, common::kMaxFileBytes), 0);
  return pread(STDIN_FILENO, bytes.data(), bytes.size(), 0) > 0 &&
         holds_puzzle(bytes);
}

}  // namespace

Files::Files(const Settings& settings, const std::string& usual_input,
             const std::string& usual_output)
    : input_("-") {
  struct stat status {};
  if (!settings.arguments.empty()) {
    input_ = settings.arguments[0];
  } else if (settings.method != Method::kSearch) {
    // The other handout's methods never use the usual files.
  } else if (lstat(usual_input.c_str(), &status) != 0) {
    missing_ = usual_input;
  } else if (is_puzzle_redirected(usual_input)) {
    common::remark(cat("reading standard input, and not ", usual_input));
  } else {
    is_usual_ = true;
    input_ = usual_input;
  }
  output_ = settings.output.value_or(is_usual_ ? usual_output : "-");
  common::refuse_writing_to(input_, output_);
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
  common::remark(
      cat("read ", input_, ", wrote ",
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
