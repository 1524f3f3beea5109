// Copyright 2026 The ai-course-solvers contributors.
// Two properties of all five programs: doubt about an answer never passes, and
// a damaged line of a problem is never passed over.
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
  Texts right;  // the first is in the handout's form
  Texts wrong;  // or malformed
  Texts echoes = {};
};

const std::string& any_of(const Texts& texts, common::Random* random) {
  return texts[random->below(texts.size())];
}

std::string harmless_line(common::Random* random) {
  return one_of({"", "Problem 3", ">>> run([17, 3], None)", "$ ./solve 1 2",
                 "seed = 42", "Date: 2026-01-15", "Answer:", "O wins!",
                 "time: 0.01 s", "Solved in 0.0012345s", "Nodes: 549,946",
                 "expanded 6 nodes", "Path length: 2", "=========",
                 "# a remark", "\x1B[32mDone\x1B[0m", "[INFO] starting main()",
                 "Test #1:", "Process finished with exit code 0"},
                random);
}

// One or two right answers among harmless lines, perhaps after an echo.
Texts right_file(const Question& question, common::Random* random) {
  Texts blocks;
  if (!question.echoes.empty() && random->below(2) == 0)
    blocks.push_back("Input:\n" + any_of(question.echoes, random));
  for (int answers = 1 + random->below(2); answers > 0; --answers) {
    blocks.push_back(harmless_line(random));
    blocks.push_back(any_of(question.right, random));
  }
  blocks.push_back(harmless_line(random));
  return lines_of(common::join(blocks, "\n"));
}

// A wrong answer with a label, a wrapper and a note, or else a crash.
std::string bad_line(const Question& question, common::Random* random) {
  if (random->below(8) == 0) {
    return one_of(
        {"RecursionError: too deep", "Aborted (core dumped)",
         "libc++abi: terminating due to uncaught exception",
         "libc++abi: terminating", "Trace/breakpoint trap", "Killed",
         "zsh: segmentation fault  ./a.out", "free(): invalid pointer",
         "sh: python: command not found", "Bus error: 10"},
        random);
  }
  std::string wrapped =
      one_of({"@", "@", "array(@)", "\"@\"", "{\"it\": @}", "\x1B[31m@\x1B[0m"},
             random);
  wrapped.replace(wrapped.find('@'), 1, any_of(question.wrong, random));
  const std::string label = one_of(
      {"", "answer: ", "The result is ", "alphabeta: ", "second try = ", "# ",
       "Test #2: ", "[debug] ", "lowest cost move: ", "time: 0.1 s, then: "},
      random);
  return label + wrapped +
         one_of({"", " (0.01 s)", " in 3 ms", "; nodes: 17", " # again"},
                random);
}

// The verdict on each file, without its name.
Texts verdicts_on(const Texts& files, std::string command) {
  const Sandbox box;
  command += " --check";
  for (size_t i = 0; i < files.size(); ++i) {
    box.write(cat(i), files[i]);
    command += cat(' ', i);
  }
  Texts verdicts = lines_of(box.run(command + " | cut -f2-").out);
  REQUIRE_EQ(verdicts.size(), files.size());
  return verdicts;
}

std::vector<Question> questions() {
  const std::string sudoku = "sudoku \"$ROOT/sudoku/examples/easy.txt\"";
  const std::string grid = run(sudoku).out;
  const std::string line = run(sudoku + " --form line").out.substr(0, 81);
  const std::string table = run(sudoku + " --form csv").out;
  const std::string game = run("tictactoe 1").out;
  return {
      {"nim 3 5 7",
       {"(1,0)", "1 1", "move: (1, 2)", "Take 1 token from pile 2"},
       {"(2,0)", "[1, 3]", "7 2", "None", "(1, 0, 0)", "(1,)", "(1, x)", "[]",
        "(1, 0", "(np.int64(2), np.int64(0))", "2 from pile 1"},
       {"(3, 5, 7)", "3 5 7"}},
      {"puzzle8 142305678",
       {"[1, 0]", "path = [1,\n 0]", "[np.int64(1), np.int64(0)]"},
       {"[1]", "[3, 0]", "1 2 1 0", "[]", "None", "[[3], [0]]", "['up']",
        "[1, oops]", "[1.5, 0]", "[1, 0", "3", "no solution"},
       {"1 4 2\n3 _ 5\n6 7 8", "[1, 4, 2, 3, 0, 5, 6, 7, 8]", "012345678"}},
      {"kenken \"$ROOT/kenken/examples/handout.txt\"",
       {"[2,1,3,4,3,4,2,1,1,3,4,2,4,2,1,3]",
        "2 1 3 4\n3 4 2 1\n1 3 4 2\n4 2 1 3",
        "[[2. 1. 3. 4.]\n [3. 4. 2. 1.]\n [1. 3. 4. 2.]\n [4. 2. 1. 3.]]"},
       {"[1,2,3,4,3,4,2,1,1,3,4,2,4,2,1,3]", "[2,1,3,4,3,4,2,1,1,3,4,2,4,2,1]",
        "1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1", "1234342113424213", "None", "[]",
        "[2, 1]"},
       {file_text("kenken/examples/handout.txt")}},
      {sudoku,
       {grid, line, table},
       {"1" + grid.substr(1), "1" + line.substr(1), "1" + table.substr(1),
        line.substr(1), line.substr(30), grid.substr(10),
        "no solution possible", "None", "[]", "[1, 2, 3]", "7 9 2"},
       {file_text("sudoku/examples/easy.txt")}},
      {"tictactoe",
       {game, run("tictactoe 2").out},
       {game.substr(0, 37), game.substr(19), "x--/---/---\nxo-/---/---",
        "x,o,-", "None", "[]", "[0, 4, 2]"}},
      {"tictactoe --board xox/xo-/o--",
       {"1", "[1]", "Best move is 1"},
       {"5", "2", "9", "-1", "None", "(1, 2)", "[]"},
       {"x,o,x\nx,o,-\no,-,-",
        "['x', 'o', 'x']\n['x', 'o', '-']\n['o', '-', '-']"}}};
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
  TEST_CASE(
      "a right file stays ok with harmless lines, and never with a bad one") {
    common::Random random(1);
    for (const Question& question : questions()) {
      Texts texts;
      Texts files;
      for (int trial = 0; trial < 600; ++trial) {
        Texts lines = right_file(question, &random);
        if (trial % 3 > 0) {
          lines.insert(lines.begin() + random.below(lines.size() + 1),
                       bad_line(question, &random));
        }
        texts.push_back(common::join(lines, "\n"));
        files.push_back(resave(texts.back(), &random));
      }
      const Texts verdicts = verdicts_on(files, question.command);
      for (size_t trial = 0; trial < files.size(); ++trial) {
        INFO(question.command, "\n", texts[trial], "\n", verdicts[trial]);
        CHECK_EQ((verdicts[trial] == "ok"), (trial % 3 == 0));
      }
    }
  }

  TEST_CASE("--strict takes one answer in the handout's form, and no more") {
    for (const Question& question : questions()) {
      INFO(question.command);
      const std::string command = question.command + " --strict";
      const std::string exact(common::trim(question.right[0], "\n"));
      const std::string crlf = common::join(common::split(exact, '\n'), "\r\n");
      for (const std::string& verdict : verdicts_on(
               {exact, exact + "\n", exact + "\n\n", crlf + "\r\n"}, command))
        CHECK_EQ(verdict, "ok");
      for (const std::string& verdict : verdicts_on(
               {"\n" + exact, exact + " ", exact + "\n\n\n", exact + "\nDone",
                exact + "\n" + exact, "Answer:\n" + exact, "\uFEFF" + exact},
               command))
        CHECK(common::starts_with(verdict, "wrong\tformat: "));
      const std::string fault = verdicts_on({question.wrong[0]}, command)[0];
      CHECK((common::starts_with(fault, "wrong\t") &&
             !contains(fault, "format: ")));
    }
    CHECK_EQ(verdicts_on({"( 4, 2 )"}, "nim 2 3 5 --strict")[0], "ok");
    CHECK_EQ(verdicts_on({"None"}, "nim 0 0 --strict")[0], "ok");
    for (const std::string& verdict : verdicts_on(
             {"[4,2]", "4 2", "(4 2)", "(4.0,2)"}, "nim 2 3 5 --strict"))
      CHECK(common::starts_with(verdict, "wrong\tformat: "));
  }

  TEST_CASE("the problem is judged when it is given as an answer") {
    const std::string clues = file_text("sudoku/examples/easy.txt");
    const std::string sudoku = "sudoku \"$ROOT/sudoku/examples/easy.txt\"";
    for (const std::string& verdict :
         verdicts_on({clues, run(sudoku).out + "Solution:\n" + clues}, sudoku))
      CHECK(contains(verdict, "is empty"));
    CHECK(contains(verdicts_on({"alphabeta: (2,3,5)\n(4,2)"}, "nim 2 3 5")[0],
                   "3 numbers"));
    // Two piles look like a move.
    const Texts verdicts =
        verdicts_on({"piles: (4,1)\n(3,0)", "(4,1)\n(3,0)"}, "nim 4 1");
    CHECK_EQ(verdicts[0], "ok");
    CHECK(contains(verdicts[1], "takes 4 from pile 1"));
  }

  TEST_CASE("a rule between boards is passed over, but an empty board is not") {
    const std::string game = run("tictactoe 1").out;
    const auto with = [&](const std::string& between) {
      std::string text;
      for (const std::string_view line : common::split(game, '\n'))
        text += cat(line.empty() ? between : line, '\n');
      return verdicts_on({text}, "tictactoe")[0];
    };
    for (const char* rule :
         {"--", "---", "- - -", "---------", "***", "=====", "#####"})
      CHECK_EQ(with(rule), "ok");
    CHECK(contains(with("-,-,-\n-,-,-\n-,-,-"), "lost its X"));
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
