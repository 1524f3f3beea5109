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

Texts lines_of(const std::string& text) {
  const std::vector<std::string_view> lines = common::tokens(text, "\n");
  return {lines.begin(), lines.end()};
}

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

  TEST_CASE("the message names the lines that were taken for titles") {
    expect_error(
        "sed '1s/.*/first row/' \"$ROOT/sudoku/examples/easy.txt\" | sudoku -",
        "found 8 rows; expected 9 rows of 9 cells (line 1 was passed over");
    expect_error("printf '3 + 0 1\\n2 = 2\\nlast cage\\n' | kenken",
                 "cell 3 is in no cage (line 3 was passed over");
  }

  TEST_CASE("a word that swallows two tiles makes no title of a first board") {
    expect(
        "printf '5,6,2,4,8,0oops7,1,3\\n142305678' | puzzle8 --batch - | "
        "cut -d: -f1,2",
        "error: line 1\n[1, 0]\n");
  }

  TEST_CASE("in a batch, a damaged problem keeps its place") {
    common::Random random(3);
    const Sandbox box;
    for (const std::string program : {"puzzle8", "kenken", "sudoku"}) {
      const Texts good =
          lines_of(box.run(program + " --generate 6 | tee f").out);
      const Texts solved = lines_of(box.run(program + " --batch f").out);
      for (int trial = 0; trial < 20; ++trial) {
        Texts lines = good;
        Texts answers = solved;
        for (size_t i = 0; i < lines.size(); ++i) {
          if (i > 0 && random.below(2) == 0) continue;
          const size_t inside = lines[i].size() - 2;
          lines[i].replace(1, inside,
                           spoil(lines[i].substr(1, inside), &random));
          if (program == "sudoku" && trial % 2 == 0)
            lines[i] = cat("name,", lines[i], ',', answers[i]);
          answers[i] = cat("error: line ", i + 4);
        }
        box.write("f",
                  "Week 3,,\n,,\npuzzle,source\n" + common::join(lines, "\n"));
        INFO(box.read("f"));
        expect(box, program + " --batch f | cut -d: -f1,2",
               common::join(answers, "\n") + '\n');
      }
    }
  }
}

}  // namespace tests::damaged
