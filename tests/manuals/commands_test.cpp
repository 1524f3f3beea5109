// Copyright 2026 The ai-course-solvers contributors.
// Runs every `console` block of the READMEs, from the root unless it says to
// cd, and compares what it prints. A line of "..." stands for any number
// of lines. A command must exit with 0, unless it ends in a comment: # exit 1
#include <string>
#include <vector>

#include "tests/support/expect.h"

namespace tests::manuals {

using Lines = std::vector<std::string_view>;

struct Example {
  std::string command;
  Lines shown;
};

std::vector<Example> examples_in(std::string_view manual) {
  std::vector<Example> examples;
  bool inside = false;
  for (const std::string_view line : common::split(manual, '\n')) {
    if (common::starts_with(line, "```")) {
      inside = line == "```console";
    } else if (inside && common::starts_with(line, "$ ")) {
      examples.push_back({std::string(line.substr(2)), {}});
    } else if (inside) {
      examples.back().shown.push_back(line);
    }
  }
  return examples;
}

bool matches(const Lines& shown, size_t i, const Lines& printed, size_t j) {
  if (i == shown.size()) return j == printed.size();
  if (shown[i] == "..." && matches(shown, i + 1, printed, j)) return true;
  if (j == printed.size()) return false;
  if (shown[i] == "...") return matches(shown, i, printed, j + 1);
  return shown[i] == printed[j] && matches(shown, i + 1, printed, j + 1);
}

// Leaves what `make all grade trace` does in the repository.
void lay_out(const Sandbox& box) {
  expect(box,
         "ln -s \"$BUILT/bin/tictactoe\" \"$ROOT/tests\" .; ln -s \"$BUILT\" "
         "build; "
         "for f in tic-tac-toe nim puzzle8 kenken sudoku; do mkdir $f; "
         "ln -s \"$BUILT/bin/$(echo $f | tr -d -)\" \"$ROOT/$f/examples\" "
         "\"$ROOT/$f/hand-in\" $f; "
         "done",
         "");
}

// Where this machine cannot confine submissions, grade needs to be told so.
std::string runnable(std::string command) {
  const std::string grade = "build/grade ";
  if (common::starts_with(command, grade) && !can_confine())
    command.insert(grade.size(), "--unconfined ");
  return command;
}

// Returns how many examples the manual has.
size_t check_manual(const std::string& folder) {
  const Sandbox box;
  lay_out(box);
  const std::string manual = file_text(folder + "/README.md");
  const std::vector<Example> examples = examples_in(manual);
  const bool says_to_cd = contains(manual, cat("`cd ", folder, " && make`"));
  for (const Example& example : examples) {
    const Result result = box.run(cat("cd ", says_to_cd ? folder : ".", "; { ",
                                      runnable(example.command), "\n} 2>&1"));
    Lines printed = common::split(result.out, '\n');
    printed.pop_back();
    const size_t comment = example.command.rfind("# exit ");
    INFO(folder, ": ", example.command, "\n", result.out);
    CHECK(matches(example.shown, 0, printed, 0));
    CHECK_EQ(result.exit,
             comment == std::string::npos ? 0 : example.command.back() - '0');
  }
  return examples.size();
}

TEST_SUITE("manuals") {
  TEST_CASE("every command in a manual runs as typed") {
    for (const char* folder :
         {".", "common", "nim", "puzzle8", "kenken", "sudoku",
          "tests/tools/grade", "tests/tools/trace"}) {
      CHECK_GE(check_manual(folder), 2);
    }
  }

  TEST_CASE("so does tic-tac-toe's manual, which shows glibc's games" *
            doctest::skip(!kHasGlibc)) {
    CHECK_GE(check_manual("tic-tac-toe"), 3);
  }

  TEST_CASE("the pictures in the manuals are the programs' own") {
    CHECK_EQ(
        run("kenken \"$ROOT/kenken/examples/handout.txt\" --svg --solved").out,
        file_text("kenken/examples/handout.svg"));
    CHECK_EQ(run("sudoku \"$ROOT/sudoku/examples/lower-right.txt\" --svg").out,
             file_text("sudoku/examples/lower-right.svg"));
  }
}

}  // namespace tests::manuals
