// Copyright 2026 The ai-course-solvers contributors.
// --check, in all five programs: a file holds one answer and nothing else.
#include <string>
#include <vector>

#include "tests/support/disguise.h"
#include "tests/support/expect.h"

namespace tests::answers {

using Texts = std::vector<std::string>;

struct Question {
  std::string command;
  std::string right;  // in the handout's form
  std::string wrong;
  bool has_signs;  // Its items are single signs, which need no space between.
};

std::vector<Question> questions() {
  const std::string sudoku = "sudoku \"$ROOT/sudoku/examples/easy.txt\"";
  const std::string game = run("tictactoe 1").out;
  return {
      {"nim 3 5 17", "(11,2)\n", "(1,0)\n", false},
      {"nim 0 0", "None\n", "(1,0)\n", false},
      {"puzzle8 142305678", "[1, 0]\n", "[3, 0]\n", false},
      {"puzzle8 012345678", "[]\n", "None\n", false},
      {"kenken \"$ROOT/kenken/examples/handout.txt\"",
       "[2,1,3,4,3,4,2,1,1,3,4,2,4,2,1,3]\n",
       "[1,2,3,4,3,4,2,1,1,3,4,2,4,2,1,3]\n", false},
      {sudoku, run(sudoku).out, file_text("sudoku/examples/easy.txt"), true},
      {"sudoku \"$ROOT/tests/cases/sudoku/clashing-givens.txt\"",
       "no solution possible\n", run(sudoku).out, false},
      {"tictactoe", game, game.substr(0, 37), true},
      {"tictactoe --board xox/xo-/o--", "1\n", "5\n", false}};
}

// The verdict on each file, without its name.
Texts verdicts_on(const Texts& files, std::string command) {
  const Sandbox box;
  command += " --check";
  for (size_t i = 0; i < files.size(); ++i) {
    box.write(cat(i), files[i]);
    command += cat(' ', i);
  }
  const std::string out = box.run(command + " | cut -f2-").out;
  const std::vector<std::string_view> verdicts = common::tokens(out, "\n");
  REQUIRE_EQ(verdicts.size(), files.size());
  return {verdicts.begin(), verdicts.end()};
}

// The right answer's items, each followed by some spacing, in any letter case.
Texts respaced(const Question& question, common::Random* random) {
  Texts pieces = {one_of({"", "\n", " ", "\t"}, random)};
  const std::string brackets = one_of({"[]", "()", "{}"}, random);
  pieces.push_back(cat(brackets[0]));
  for (const std::string_view run :
       common::tokens(question.right, " \n,[]()")) {
    const size_t length = question.has_signs ? 1 : run.size();
    for (size_t at = 0; at < run.size(); at += length) {
      std::string item(run.substr(at, length));
      if (common::is_letter(item[0]) && random->below(2) == 0) item[0] ^= 32;
      const bool may_touch = question.has_signs && random->below(2) == 0;
      pieces.push_back(
          item +
          (may_touch
               ? ""
               : one_of({" ", ",", ", ", " | ", "\n", "\n\n", "\t"}, random)));
    }
  }
  pieces.push_back(cat(brackets[1], '\n'));
  return pieces;
}

TEST_SUITE("common") {
  TEST_CASE("a right file is ok under any spacing, and never with more in it") {
    common::Random random(1);
    for (const Question& question : questions()) {
      Texts files;
      for (int trial = 0; trial < 300; ++trial) {
        Texts pieces = respaced(question, &random);
        if (trial % 3 == 1) {
          pieces.insert(
              pieces.begin() + random.below(pieces.size() + 1),
              one_of({" not ", " a ", " ox ", " None ", " # ", " : ", " ! ",
                      "\nDo not play ", "\nExpected: ", " ; ", " 0.5 ", " é ",
                      "\x1B[0m", " >>> ", " '", " ---\n"},
                     &random));
        } else if (trial % 3 == 2) {
          pieces.insert(
              random.below(2) == 0 ? pieces.begin() : pieces.end(),
              one_of({question.right, question.wrong, "None\n", "[]\n"},
                     &random));
        }
        files.push_back(resave(common::join(pieces, ""), &random));
      }
      const Texts verdicts = verdicts_on(files, question.command);
      for (size_t trial = 0; trial < files.size(); ++trial) {
        INFO(question.command, "\n", files[trial], "\n", verdicts[trial]);
        CHECK_EQ((verdicts[trial] == "ok"), (trial % 3 == 0));
      }
    }
  }

  TEST_CASE("a word or a second answer is unreadable, and its line is quoted") {
    for (const Question& question : questions()) {
      INFO(question.command);
      const int64_t next = common::count_of(question.right, "\n") + 1;
      const Texts verdicts =
          verdicts_on({"Do not play this:\n" + question.right,
                       question.right + "Done in 3 ms\n",
                       question.right + question.right, ""},
                      question.command + " --strict");
      CHECK(common::starts_with(
          verdicts[0], "unreadable\tline 1: found 'Do not play this:'"));
      CHECK(common::starts_with(verdicts[1], cat("unreadable\tline ", next,
                                                 ": found 'Done in 3 ms'")));
      CHECK(common::starts_with(verdicts[2], cat("unreadable\tline ", next)));
      CHECK_EQ(verdicts[3], "unreadable\tthe file holds no answer");
    }
  }

  TEST_CASE("only a right answer in another layout gets 'format: '") {
    for (const Question& question : questions()) {
      INFO(question.command);
      const std::string command = question.command + " --strict";
      const std::string exact(common::trim(question.right, "\n"));
      const std::string crlf = common::join(common::split(exact, '\n'), "\r\n");
      for (const std::string& verdict : verdicts_on(
               {exact, exact + "\n", exact + "\n\n", crlf + "\r\n"}, command))
        CHECK_EQ(verdict, "ok");
      for (const std::string& verdict : verdicts_on(
               {"\n" + exact, exact + " ", exact + "\n\n\n", "\uFEFF" + exact},
               command))
        CHECK(common::starts_with(verdict, "wrong\tformat: "));
      const std::string fault = verdicts_on({" " + question.wrong}, command)[0];
      CHECK(common::starts_with(fault, "wrong\t"));
      CHECK_FALSE(contains(fault, "format: "));
    }
    CHECK_EQ(verdicts_on({"( 4, 2 )"}, "nim 2 3 5 --strict")[0], "ok");
    for (const std::string& verdict :
         verdicts_on({"[4,2]", "4 2", "(4 2)"}, "nim 2 3 5 --strict"))
      CHECK(common::starts_with(verdict, "wrong\tformat: "));
    // A game that fails its seed is not ok without --strict.
    CHECK(common::starts_with(
        verdicts_on({" " + run("tictactoe 1 --rand msvc").out},
                    "tictactoe 42 --rand glibc --strict")[0],
        "wrong\tseed: "));
  }

  TEST_CASE("digits are told apart only where they make whole rows") {
    const Texts verdicts = verdicts_on(
        {"2134 3421 1342 4213", "[2,1,3,4]\n[3,4,2,1]\n[1,3,4,2]\n[4,2,1,3]",
         "[21,3,4,3,4,2,1,1,3,4,2,4,2,1,3]",
         "[2,1,3,4,3,4,2,1,1,3,4,2,4,2,1,3"},
        "kenken \"$ROOT/kenken/examples/handout.txt\"");
    CHECK_EQ(common::join(verdicts, "\n"),
             "ok\nok\nwrong\tthe answer has 15 cells; expected 16\n"
             "unreadable\tline 1: '[' is never closed");
  }
}

}  // namespace tests::answers
