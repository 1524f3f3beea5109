// Copyright 2026 The ai-course-solvers contributors.
#include <string>
#include <utility>
#include <vector>

#include "tests/support/expect.h"

namespace tests::grading {

// Scratch folders go where the test can see that they are removed.
constexpr char kGrade[] = "mkdir -p tmp; TMPDIR=\"$PWD/tmp\" \"$BUILT/grade\" ";
constexpr char kHeader[] = "submission\tpassed\ttotal\tfirst fault\n";

struct Planted {
  std::string source;
  int passed;
  std::string cause = {};
};

// Grades shell scripts, or with the ending ".py" Python files.
void expect_marks(const std::string& assignment,
                  const std::vector<Planted>& planted,
                  const std::string& ending = "") {
  const Sandbox box;
  std::string names;
  for (size_t i = 0; i < planted.size(); ++i) {
    box.write(cat('s', i, ending),
              (ending.empty() ? "#!/bin/sh\n" : "") + planted[i].source + '\n');
    names += cat(" s", i, ending);
  }
  box.write("helper.py", "STEP = 1\n");
  const Result result =
      box.run(cat("chmod +x s*; ", kGrade, assignment, names));
  const std::vector<std::string_view> rows = common::tokens(result.out, "\n");
  INFO(result.out, result.err);
  REQUIRE_EQ(rows.size(), planted.size() + 1);
  for (size_t i = 0; i < planted.size(); ++i) {
    const std::vector<std::string_view> fields =
        common::split(rows[i + 1], '\t');
    INFO(planted[i].source);
    REQUIRE_EQ(fields.size(), 4);
    CHECK_EQ(cat(fields[0], ' ', fields[1]),
             cat('s', i, ending, ' ', planted[i].passed));
    CHECK(contains(fields[3], planted[i].cause));
    CHECK_EQ(fields[3].empty(), planted[i].cause.empty());
  }
  CHECK_EQ(result.exit, 1);
  expect(box, "ls -A tmp; ls | grep -v -e '^s[0-9]' -e helper", "tmp\n");
}

TEST_SUITE("grade") {
  TEST_CASE("our executables and the hand-in files get full marks") {
    for (const std::string assignment :
         {"tictactoe", "nim", "puzzle8", "kenken", "sudoku",
          "sudoku-grid --needs search"}) {
      const std::string name = assignment.substr(0, assignment.find('-'));
      expect(
          cat("ln -s \"$BUILT/bin/", name, "\" full; ln -s \"$BUILT/hand-in/",
              name, "\" =short; ", kGrade, assignment, " --strict full =short"),
          cat(kHeader, "full\t20\t20\t\n./=short\t20\t20\t\n"));
    }
  }

  TEST_CASE("each way to go wrong has its cause, and the run goes on") {
    expect_marks(
        "nim --problems 1 --timeout 2 --jobs 4",
        {{"kill -KILL $$", 0, "problem 1: crashed with signal 9"},
         {"nim \"$@\"; echo broken >&2; exit 3", 0, "exit code 3: broken"},
         {"sleep 60", 0, "timed out"},
         {"yes", 0, "too much output"},
         {"exec yes >&2", 0, "too much output"},
         {"read key; nim \"$@\"", 0, "waits for input"},
         {"sleep 60 & nim \"$@\"", 0, "left a child"},
         {"true", 0, "no output"},
         {"echo '(1,0)'", 0, "wrong: the move (1,0)"},
         {"printf '=1\\t\\033\\n'", 0, "unreadable"},
         {"test -z \"$(ls -A)\" && mkdir -p a/b && chmod 0 a && nim \"$@\"",
          1}});
    expect(cat("echo text >plain; ", kGrade,
               "nim missing plain | cut -f1-3,4 | cut -d: -f1,2"),
           cat(kHeader,
               "missing\t0\t20\tproblem 1: cannot run "
               "it\nplain\t0\t20\tproblem 1: exit code 127\n"));
  }

  TEST_CASE(
      "other tie-breaks pass, and each handout's stressed cases are asked") {
    expect_marks("nim",
                 {{"nim \"$@\" --moves | sort -k2 | tail -1 | cut -f1", 20},
                  {"nim \"$@\" --moves | grep win | cut -f1", 14,
                   "problem 2: it gave no output"}});
    expect_marks("puzzle8",
                 {{"case $3 in tilesout) h=cityblock;; cityblock) h=tilesout;; "
                   "*) exit 2;; esac; puzzle8 $1 $2 $h",
                   20},
                  {"puzzle8 $1 $2", 19, "the heuristic is unknown"},
                  {"puzzle8 \"$@\" | sed 's/None/[]/'", 18, "problem 4"},
                  {"puzzle8 $1 $3", 11, "problem 6"}});
    expect_marks("kenken",
                 {{"kenken --inference gac || echo None", 20},
                  {"kenken || echo '[2,1,3,4,3,4,2,1,1,3,4,2,4,2,1,3]'", 16,
                   "problem 4"}});
    expect_marks("sudoku",
                 {{"sudoku suinput.csv --form line -o suoutput.csv", 20},
                  {"sudoku suinput.csv", 0, "it wrote no suoutput.csv"},
                  {"sudoku --method hidden; true", 14, "empty"}});
    expect_marks("sudoku --strict --problems 2",
                 {{"sudoku --form grid", 0, "format: "}});
    expect_marks("sudoku-grid",
                 {{"sudoku - --method hidden", 20},
                  {"sudoku - --method ac3; true", 9, "problem 3"}});
    expect_marks(
        "tictactoe --problems 5",
        {{"tictactoe $1 --rand python; rm tictactoe.txt", 5},
         {"tictactoe $1 >/dev/null; echo 123", 5},
         {"tictactoe 7", 1, "every seed gives the same game"},
         {"mkdir \"$0.$1\" && tictactoe 1 || { rmdir \"$0.$1\"; tictactoe 2; }",
          0, "two different games"}});
  }

  TEST_CASE("nothing is left running or on disk, after an interrupt too") {
    const Sandbox box;
    // The child leaves the process group where it can.
    box.write("s",
              "#!/bin/sh\n$(command -v setsid) sh -c 'echo $$ >>\"$0.pids\"; "
              "exec sleep 60' \"$0\" &\nsleep 60\n");
    const std::string after =
        "for p in $(cat s.pids); do kill -0 $p 2>/dev/null && echo alive; "
        "done; ls tmp; rm s.pids";
    expect(box,
           cat("chmod +x s; ", kGrade,
               "nim s --problems 2 --timeout 1 | cut -f2; ", after),
           "passed\n0\n");
    for (const auto& [signal, code] :
         {std::pair("INT", "130\n"), {"TERM", "143\n"}}) {
      expect(box,
             cat(kGrade,
                 "nim s & until test -s s.pids; do sleep 0.05; done; kill -",
                 signal, " $!; wait $!; echo $?; ", after),
             code);
    }
  }

  TEST_CASE("--report keeps each failure, and a seed its problems") {
    const Sandbox box;
    box.write("s", "#!/bin/sh\necho '(9,0)'\n");
    const auto report = [&](const char* seed) {
      return box
          .run(cat("chmod +x s; ", kGrade,
                   "nim s --report r >/dev/null --seed ", seed,
                   "; cat r/1-s.txt"))
          .out;
    };
    CHECK(contains(report("1"),
                   "Problem 1: wrong: the move takes 9 from pile 0, which has "
                   "only 2\n  Input:\n    2 3 5\n  Came back:\n    (9,0)\n"));
    CHECK_EQ(report("2"), report("2"));
    CHECK_NE(report("2"), report("3"));
    expect_error(cat(kGrade, "chess s"), "'chess'");
    expect_error(cat(kGrade, "nim s --timeout 0"), "--timeout");
  }

  TEST_CASE("Python files are run, or imported and called" *
            doctest::skip(!has("python3"))) {
    const std::string nim =
        "import helper\ndef minimax(p):\n  print((9, 9))\n  s = p[0] ^ p[1] ^ "
        "p[2]\n"
        "  return max((p[i] - (p[i] ^ s) if s else min(p[i], helper.STEP), i) "
        "for i in range(3))\n"
        "if __name__ == '__main__': input()\n";
    expect_marks("nim --problems 3",
                 {{nim + "alphabeta = minimax", 3},
                  {nim + "alphabeta = lambda p: (1, 0)", 1, "alphabeta: wrong"},
                  {nim, 0, "AttributeError"},
                  {nim + "alphabeta = lambda p: '(4,2)'", 0,
                   "alphabeta returned '(4,2)'"},
                  {nim + "alphabeta = lambda p: exit()", 0,
                   "before its function returned"}},
                 ".py");
    const std::string call =
        "import subprocess\ndef ask(*words, text=''):\n"
        "  done = subprocess.run(words, input=text, capture_output=True, "
        "text=True)\n"
        "  if done.returncode == 2: raise ";
    const std::string solve =
        "\n  return eval(done.stdout)\ndef solve(a, b, h): return "
        "ask('puzzle8', str(a), str(b), h)\n"
        "def kksolve(cages): return ask('kenken', text=str(cages))";
    expect_marks("puzzle8 --problems 5",
                 {{call + "ValueError" + solve, 5},
                  {call + "KeyError" + solve, 4, "crashed: KeyError"}},
                 ".py");
    expect_marks("kenken --problems 5",
                 {{call + "KeyError" + solve, 5},
                  {"import missing", 0, "ModuleNotFoundError"}},
                 ".py");
    expect_marks(
        "sudoku --problems 1",
        {{"import os; os.system('sudoku')", 1},
         {"import os; os.system('sudoku'); 1 / 0", 0, "ZeroDivisionError"}},
        ".py");
  }
}

}  // namespace tests::grading
