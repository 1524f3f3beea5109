// Copyright 2026 The ai-course-solvers contributors.
// A damaged line of a saved puzzle never gives another puzzle without a word.
#include <string>
#include <vector>

#include "kenken/formats.h"
#include "nim/formats.h"
#include "puzzle8/formats.h"
#include "sudoku/formats.h"
#include "tests/support/disguise.h"
#include "tests/support/expect.h"
#include "tic-tac-toe/formats.h"

namespace tests::damaged {

using Texts = std::vector<std::string>;

// The line with a sign or a word that no form has, put in or written over it.
// To leave a cell empty or change a digit is no damage: it makes a good file.
std::string spoil(std::string line, common::Random* random) {
  const size_t at = random->below(line.size() + 1);
  const size_t lost = random->below(2);
  return line.replace(at, lost,
                      one_of({"%", "□", "q%", "oops", " oops "}, random));
}

// `read` gives a puzzle as text. Returns how many damaged files it refused.
template <typename Read>
int expect_same_or_refused(const std::string& saved, Read read) {
  common::Random random(2);
  const std::string puzzle = read(saved);
  int refused = 0;
  for (int trial = 0; trial < 60; ++trial) {
    Texts lines = lines_of(saved);
    std::string& line = lines[random.below(lines.size())];
    line = trial % 10 == 0 ? "some words " + line.substr(line.size() / 2) + "%"
                           : spoil(line, &random);
    const std::string text = common::join(lines, "\n");
    INFO(text);
    std::string found = puzzle;
    refused += refusal([&] { found = read(text); }) != "accepted";
    CHECK_EQ(found, puzzle);
  }
  return refused;
}

// The files in a folder of tests/cases that the program can read.
Texts good_cases(const std::string& program) {
  Texts files;
  for (const std::string& path :
       lines_of(run(cat("for f in \"$ROOT\"/tests/cases/", program, "/*; do ",
                        program,
                        " \"$f\" --svg >/dev/null 2>&1 && echo \"$f\"; done"))
                    .out))
    files.push_back(file_text(path));
  REQUIRE_GT(files.size(), 10);
  return files;
}

TEST_SUITE("common") {
  TEST_CASE("a damaged Sudoku is refused, or is still the same puzzle") {
    Texts files = good_cases("sudoku");
    // Here a header, padding or a second grid could stand in for a lost row.
    const std::string table = file_text("sudoku/examples/lecture.csv");
    files.push_back("1,2,3,4,5,6,7,8,9\n" + table);
    files.push_back(cat("Title\n,,,,,,,,\n", table, ",,,,,,,,\n"));
    files.push_back(
        cat("Title\n---------\n", file_text("sudoku/examples/easy.txt")));
    for (const std::string& saved : files) {
      CHECK_GT(expect_same_or_refused(saved,
                                      [](const std::string& text) {
                                        return write_grid(
                                            sudoku::read_puzzle(text).clues,
                                            sudoku::Form::kLine);
                                      }),
               30);
    }
  }

  TEST_CASE("a damaged KenKen is refused, or is still the same puzzle") {
    Texts files = good_cases("kenken");
    // Without its last cage, each of these is a smaller puzzle.
    files.emplace_back("6 + 0 1 2 3\n12 + 4 5 6 7 8");
    files.emplace_back("[(1,None),0]\n[(5,'+'),1,2,3]");
    files.emplace_back("12\n21");
    for (const std::string& saved : files) {
      CHECK_GT(expect_same_or_refused(saved,
                                      [](const std::string& text) {
                                        return kenken::write_puzzle(
                                            kenken::read_puzzle(text));
                                      }),
               15);
    }
  }

  TEST_CASE("so are damaged tiles, piles and boards") {
    CHECK_GT(
        expect_same_or_refused("3\n1 4 2\n3 _ 5\n6 7 8",
                               [](const std::string& text) {
                                 return write_board(puzzle8::read_board(text));
                               }),
        30);
    CHECK_EQ(expect_same_or_refused("2\n3\n5",
                                    [](const std::string& text) {
                                      return nim::write_piles(
                                          nim::read_piles({text}));
                                    }),
             60);
    CHECK_EQ(expect_same_or_refused("x,-,-\n-,o,-\n-,x,-",
                                    [](const std::string& text) {
                                      return write_position(
                                          tictactoe::read_position(text));
                                    }),
             60);
  }

  TEST_CASE("what is left of a puzzle never passes the count by itself") {
    const Sandbox box;
    box.write("table", file_text("sudoku/examples/lecture.csv"));
    box.write("rows", file_text("sudoku/examples/easy.txt"));
    for (const auto& [command, cause] :
         {std::pair("echo ,,,,,,,,; sed 1d table",
                    "found 8 rows; expected 9 rows of 9 cells; write 0"),
          {"sed '5s/.*/,,,,,,,,/' table",
           "found 8 rows; expected 9 rows of 9 cells; write 0"},
          {"echo 1,2,3,4,5,6,7,8,9; sed '9s/.*/,,,,,,,,/' table",
           "cannot tell which nine rows"},
          {"sed 's/.$//' table", "8 columns and an empty one"},
          {"echo .........; sed 1d rows", "found 8 rows"},
          {"sed 's/^/row /' rows; sudoku rows", "found 'row'"},
          {"printf 'Puzzle #1,'; tr -d '\\n' <rows; echo; sudoku rows --form "
           "line",
           "more after the grid"}})
      expect_error(box, cat("{ ", command, "; } | sudoku -"), cause);
    expect(box, "{ echo .........; cat rows; } | sudoku -",
           box.run("sudoku rows").out);
    for (const char* lost : {"3 plus a1 a2", "cage 1: sum", "2x2"})
      expect_error(cat("printf '", lost, "\\n21\\n12' | kenken"),
                   "<stdin>:1: found");
  }

  TEST_CASE("the message names the lines that were taken for titles") {
    expect_error(
        "sed '1s/.*/first row/' \"$ROOT/sudoku/examples/easy.txt\" | sudoku -",
        "found 8 rows; expected 9 rows of 9 cells (line 1 was passed over");
    expect_error("printf '3 + 0 1\\n2 = 2\\nlast cage\\n' | kenken",
                 "cell 3 is in no cage (line 3 was passed over");
  }
}

}  // namespace tests::damaged
