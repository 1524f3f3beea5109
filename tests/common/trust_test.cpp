// Copyright 2026 The ai-course-solvers contributors.
// Two properties of all five programs: a wrong answer is never ok, and a
// damaged line of a problem is never passed over.
#include <algorithm>
#include <string>
#include <vector>

#include "tests/support/disguise.h"
#include "tests/support/expect.h"

namespace tests::shared {

using Texts = std::vector<std::string>;

Texts lines_of(const std::string& text) {
  const std::vector<std::string_view> lines = common::tokens(text, "\n");
  return {lines.begin(), lines.end()};
}

struct Question {
  std::string command;
  Texts right;
  Texts wrong;
  bool takes_labels = true;
};

// One or two right answers, among words that have no answer's shape.
Texts right_file(const Question& question, common::Random* random) {
  Texts blocks;
  for (int answers = 1 + random->below(2); answers > 0; --answers) {
    blocks.push_back(one_of({"", "Problem set two", ">>> run(17, 3)",
                             "seed = 42", "Date: 2026-01-15", "Answer:"},
                            random));
    blocks.push_back(question.right[random->below(question.right.size())]);
  }
  blocks.push_back(
      one_of({"", "Done!", "Time: 0.0012345 s", "O wins!"}, random));
  return lines_of(common::join(blocks, "\n"));
}

void expect_only_right_files_pass(const Question& question,
                                  const Sandbox& box) {
  common::Random random(1);
  std::string command = question.command + " --check";
  Texts files;
  for (int trial = 0; trial < 300; ++trial) {
    Texts lines = right_file(question, &random);
    if (trial % 2 == 1) {
      const std::string label =
          question.takes_labels
              ? one_of({"", "", "answer: ", "The result is "}, &random)
              : "";
      lines.insert(lines.begin() + random.below(lines.size() + 1),
                   label + question.wrong[random.below(question.wrong.size())]);
    }
    files.push_back(common::join(lines, "\n"));
    box.write(cat(trial), resave(files.back(), &random));
    command += cat(' ', trial);
  }
  const Texts verdicts = lines_of(box.run(command).out);
  REQUIRE_EQ(verdicts.size(), files.size());
  for (size_t trial = 0; trial < files.size(); ++trial) {
    INFO(question.command, "\n", files[trial], "\n", verdicts[trial]);
    REQUIRE_EQ((verdicts[trial] == cat(trial, "\tok")), (trial % 2 == 0));
  }
}

// The line with a sign or a word in it that no form has.
std::string spoil(std::string line, common::Random* random) {
  return line.insert(1 + random->below(line.size() - 1),
                     one_of({"?", "%", "q?", "%oops", "□"}, random));
}

// Spoils a line of the problem, or adds a spoilt one of the `spare_lines`.
void expect_damage_refused(const std::string& command,
                           const std::string& problem,
                           const Texts& spare_lines) {
  common::Random random(2);
  const Sandbox box;
  box.write("f", problem);
  REQUIRE_EQ(box.run(command).exit, 0);
  for (int trial = 0; trial < 40; ++trial) {
    Texts lines = lines_of(problem);
    if (trial % 2 == 0) {
      std::string& line = lines[random.below(lines.size())];
      line = spoil(line, &random);
    } else {
      lines.insert(
          lines.begin() + random.below(lines.size() + 1),
          spoil(spare_lines[random.below(spare_lines.size())], &random));
    }
    box.write("f", common::join(lines, "\n"));
    INFO(box.read("f"));
    expect_error(box, command, ": ");
  }
}

TEST_SUITE("common") {
  TEST_CASE("a wrong answer put anywhere into a right file is never ok") {
    const Sandbox box;
    const std::string sudoku = "sudoku \"$ROOT/sudoku/examples/easy.txt\"";
    const std::string grid = run(sudoku).out;
    const std::string line = run(sudoku + " --form line").out;
    const std::string table = run(sudoku + " --form csv").out;
    const std::string game = run("tictactoe 1").out;
    for (const Question& question :
         std::vector<Question>{{"nim 3 5 7",
                                {"(1,0)", "1 1", "move: (1, 2)"},
                                {"(2,0)", "[1, 3]", "7 2", "None"}},
                               {"puzzle8 142305678",
                                {"[1, 0]", "path = [1,\n 0]"},
                                {"[1]", "[3, 0]", "1 2 1 0", "[]", "None"}},
                               {"kenken \"$ROOT/kenken/examples/handout.txt\"",
                                {"[2,1,3,4,3,4,2,1,1,3,4,2,4,2,1,3]",
                                 "2 1 3 4\n3 4 2 1\n1 3 4 2\n4 2 1 3"},
                                {"[1,2,3,4,3,4,2,1,1,3,4,2,4,2,1,3]",
                                 "[2,1,3,4,3,4,2,1,1,3,4,2,4,2,1]",
                                 "1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1", "None"}},
                               {sudoku,
                                {grid, line, table},
                                {"1" + grid.substr(1), "1" + line.substr(1),
                                 "1" + table.substr(1), line.substr(1),
                                 grid.substr(10), "no solution possible"}},
                               {"tictactoe",
                                {game, run("tictactoe 2").out},
                                {game.substr(0, 37), game.substr(19),
                                 "x--/---/---\nxo-/---/---"}},
                               {"tictactoe --board xox/xo-/o--",
                                {"1", "[1]"},
                                {"5", "2", "None"},
                                false}}) {
      expect_only_right_files_pass(question, box);
    }
  }

  TEST_CASE("a damaged line of a problem is never taken to be absent") {
    for (const char* name : {"easy.txt", "lecture.csv"}) {
      const std::string grid = file_text(cat("sudoku/examples/", name));
      expect_damage_refused("sudoku f", grid, lines_of(grid));
    }
    const Texts cages = {"7 + 0 1 2", "[(3,'+'),0,1]", "12 * 1 2 3"};
    for (const char* puzzle :
         {"3 + 0 1\n2 = 2\n1 = 3", "12\n21", "aa\n21\na: 3+",
          "[(3,'+'),0,1]\n[(3,'+'),2,3]"}) {
      expect_damage_refused("kenken f", puzzle, cages);
    }
    expect_damage_refused("puzzle8 \"$(cat f)\"", "3\n1 4 2\n3 _ 5\n6 7 8",
                          {"1 4 2"});
    expect_damage_refused("nim \"$(cat f)\"", "2\n3\n5", {"4", "1 6"});
    expect_damage_refused("tictactoe --board \"$(cat f)\"",
                          "x,-,-\n-,o,-\n-,x,-", {"x,-,o", "x--/-o-/-x-"});
  }

  TEST_CASE("in a batch, a damaged problem keeps its place") {
    common::Random random(3);
    const Sandbox box;
    for (const std::string program : {"puzzle8", "kenken", "sudoku"}) {
      Texts lines = lines_of(box.run(program + " --generate 60 | tee f").out);
      Texts answers = lines_of(box.run(program + " --batch f").out);
      for (size_t i = 0; i < lines.size(); ++i) {
        if (i > 0 && random.below(2) == 0) continue;
        lines[i] = spoil(lines[i], &random) +
                   (program == "sudoku" && i % 2 == 0 ? "," + answers[i] : "");
        answers[i] = cat("error: line ", i + 1);
      }
      box.write("f", common::join(lines, "\n"));
      expect(box, program + " --batch f | cut -d: -f1,2",
             common::join(answers, "\n") + '\n');
    }
  }
}

}  // namespace tests::shared
