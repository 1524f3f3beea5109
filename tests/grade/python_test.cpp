// Copyright 2026 The ai-course-solvers contributors.
// Python submissions, and the interpreters that they need.
#include <string>
#include <vector>

#include "tests/grade/grading.h"
#include "tests/support/cases.h"

namespace tests::grading {

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr char kPython2Nim[] =
    "def minimax(p):\n"
    "    s = p[0] ^ p[1] ^ p[2]\n"
    "    for i in xrange(3):\n"
    "        if p[i] ^ s < p[i]: return p[i] - (p[i] ^ s), i\n"
    "alphabeta = minimax\n";
// NOLINTEND

TEST_SUITE("grade") {
  TEST_CASE(
      "each command of grade in tests/cases gives its listed result [long]" *
      doctest::skip(!has_python())) {
    CHECK_GT(expect_listed_commands("grade.tsv",
                                    cat("grade() { ", grade(), "\"$@\"; }; ")),
             22);
  }

  TEST_CASE("an endless demonstration costs no marks [long]" *
            doctest::skip(!has_python())) {
    const std::string nim = kNim;
    expect_marks(
        "nim --problems 1 --timeout 1",
        {{nim + "def main():\n  while 1: minimax((1, 1, 1))\nmain()", 1},
         {nim + "while True:\n  try: input()\n  except: pass", 1}},
        ".py");
  }

  TEST_CASE("only what a function returns is judged" *
            doctest::skip(!has_python())) {
    const std::string nim = kNim;
    expect_marks(
        "nim --problems 1 --timeout 1",
        {{"import sys\nsys.exit('usage')\n" + nim + "print(sys.argv[1])", 1},
         {"import os\nos._exit(0)\n" + nim, 1},
         {nim + "piles = input()\nprint(minimax(piles))", 1},
         {nim + "import sys\nprint(sys.argv[1])", 0,
          "format: the top of the module raises IndexError"},
         {"T = {}\n" + nim +
              "def prepare():\n  T[0] = minimax\n  assert minimax((2, 3, "
              "5))\nprepare()\n"
              "alphabeta = lambda p: T[0](p)",
          1},
         {nim + "T = {}\nT[5] = minimax((2, 3, 5))\ndef alphabeta(p): return "
                "T[5]",
          1},
         {nim + "alphabeta = lambda p: print('é' * 2000000) or (4.0, 2)", 1},
         {nim + "alphabeta = lambda p: [4, 2]", 0,
          "format: it returned [4, 2]; expected a tuple"},
         {nim + "best = minimax((2, 3, 5))\nalphabeta = lambda p: best", 1},
         {nim + "alphabeta = lambda p: (4.5, 2)", 0, "returned (4.5, 2)"},
         {nim + "alphabeta = lambda p: ('4', '2')", 0, "returned ('4', '2')"},
         {nim + "alphabeta = lambda p: print((4, 2))", 0, "the answer is None"},
         {nim + "alphabeta = lambda p: exit()", 0, "raised SystemExit"},
         {nim + "del alphabeta", 0, "alphabeta: the module has no such"},
         {"def minimax(p)", 0, "cannot load it: SyntaxError"},
         {"import nowhere\n" + nim, -1, "not graded: the module nowhere"}},
        ".py");
  }

  TEST_CASE("a slow demonstration takes none of the problem's time [long]" *
            doctest::skip(!has_python())) {
    const std::string slow = cat(kNim,
                                 "import time\ndef work(seconds):\n  end = "
                                 "time.process_time() + seconds\n"
                                 "  while time.process_time() < end: pass\n");
    const auto calling = [&](const char* before, const char* during) {
      return cat(slow, before, "\ndef alphabeta(p):\n  ", during,
                 "\n  return minimax(p)\n");
    };
    expect_marks("nim --problems 1 --timeout 1",
                 {{calling("work(0.7)", "work(0.7)"), 1},
                  {calling("work(99)", "work(0.7)"), 1},
                  {calling("time.sleep(99)", "pass"), 1},
                  {calling("work(0.5)", "work(1.5)"), 0, "timed out"}},
                 ".py");
  }

  TEST_CASE("threads that wait for a core are not asleep [long]" *
            doctest::skip(!has_python() || !has("taskset"))) {
    const Sandbox box;
    box.write("nim.py", cat(kNim, R"(import threading, time
def work():
    while time.process_time() < 0.6: pass
def alphabeta(piles):
    helper = threading.Thread(target=work)
    helper.start()
    helper.join()
    return minimax(piles)
)"));
    // Four other processes share its one core.
    expect(box,
           cat("taskset -cp \"$(taskset -cp $$ | sed 's/.* //;s/[-,].*//')\" "
               "$$ >/dev/null; "
               "for i in 1 2 3 4; do setsid timeout 30 sh -c 'until test -e "
               "end; do :; done' & done; ",
               grade(), "nim nim.py --problems 1 --timeout 1; touch end; wait"),
           cat(kHeader, "nim.py\t1\t1\t\n"));
  }

  TEST_CASE(
      "the starter's A* need not try every board of an unsolvable puzzle "
      "[long]" *
      doctest::skip(!has_python())) {
    const Sandbox box;
    box.run("mkdir kit; echo 021345678 >board");
    // It stands for a search that is right, but far too slow on this board.
    box.write("kit/search.py", R"(
def best_first_graph_search(problem, f=None):
    while problem[1] == list(range(9)): pass
    return []
def astar_search(problem): return best_first_graph_search(problem)
)");
    box.run("mkdir kit/aima; cp kit/search.py kit/aima");
    const std::string start =
        "search import astar_search\ndef solve(a, b, h): ";
    box.write("right.py",
              cat("from aima.", start, "return astar_search((a, b))\n"));
    box.write("wrong.py",
              cat("from ", start, "return astar_search((a, b)) or []\n"));
    // A student's own search gets no such help, which would hide this mistake.
    const std::string own = "def best_first_graph_search(*a): return []\n";
    const std::string solve =
        "def solve(a, b, h): return best_first_graph_search()\n";
    box.write("own.py", own + solve);
    box.run("mkdir ann");
    box.write("ann/search.py", own);
    box.write("ann/puzzle8.py", "from search import *\n" + solve);
    // Other line ends do not make the starter's file a student's own.
    box.run(
        "mkdir bob; cp right.py bob/puzzle8.py; sed -i.old 's/aima.//' bob/*; "
        "awk '{ print $0 \"\\r\" }' kit/search.py >bob/search.py");
    expect_rows(
        box,
        "puzzle8 bob right.py wrong.py own.py ann/puzzle8.py --starter kit "
        "--from board --timeout 1",
        {{"bob", "1", ""},
         {"right.py", "1", ""},
         {"wrong.py", "0", "expected None"},
         {"own.py", "0", "expected None"},
         {"ann/puzzle8.py", "0", "expected None"}});
  }

  TEST_CASE("no neighbour changes a mark, but a helper is found" *
            doctest::skip(!has_python())) {
    const Sandbox box;
    box.write("a.py",
              cat("import random, helper\nrandom.seed(helper.N)\n", kNim));
    box.write("helper.py", "N = 1\n");
    box.write("random.py", cat("import random\nSEED = random.seed\n", kNim,
                               "alphabeta = lambda p: SEED() or minimax(p)\n"));
    box.write("b.py", "from a import *\n");
    expect_rows(box, "nim a.py --problems 1", {{"a.py", "1", ""}});
    expect_rows(box, "nim a.py random.py b.py --problems 1",
                {{"a.py", "1", ""},
                 {"random.py", "1", ""},
                 {"b.py", "", "not graded: the module a is missing"}});
  }

  TEST_CASE("a data file is taken along only from the student's own folder") {
    const Sandbox box;
    box.run("mkdir ann");
    for (const std::string folder : {"", "ann/"}) {
      box.write(folder + "nim", "#!/bin/sh\ncat move.txt\n");
      box.write(folder + "move.txt", "(4,2)\n");
    }
    expect_rows(box, "nim nim ann/nim --problems 1",
                {{"nim", "0", "move.txt"}, {"ann/nim", "1", ""}});
  }

  TEST_CASE("a missing interpreter is no mark") {
    const Sandbox box;
    box.write("nim.py", kNim);
    expect_rows(box, "nim nim.py --python no-such-python",
                {{"nim.py", "", "not graded: no-such-python is missing"}});
    expect_rows(box, "nim nim.py --python false",
                {{"nim.py", "", "does not start"}});
  }

  TEST_CASE(
      "an interpreter or compiler that confinement stops is no mark [long]" *
      doctest::skip(!has_python() || !can_confine())) {
    const Sandbox box;
    box.write("nim.py", kNim);
    box.write("nim.cpp", "int main() {}\n");
    // Each needs a file in the grader's folder, which no run may read.
    box.run("mkdir -p tools/bin; cp /bin/sh python");
    box.write("wrapper", "#!/bin/sh\nprintf 'word\\t%s\\n' \"$PWD/python\"\n");
    box.write("tools/bin/c++",
              cat("#!/bin/sh\n", quoted(box.path("python")), '\n'));
    box.run("chmod +x wrapper tools/bin/c++");
    expect_rows(box, "nim nim.py --python ./wrapper",
                {{"nim.py", "",
                  "does not start when confined (cannot run python: Permission "
                  "denied)"}});
    const std::string table =
        box.run("PATH=\"$PWD/tools/bin:$PATH\"; " + grade() + "nim nim.cpp")
            .out;
    CHECK(contains(table, "nim.cpp\t\t20\tnot graded: c++ does not start: "));
  }

  TEST_CASE("a program that runs out of input is told so [long]" *
            doctest::skip(!has_python())) {
    const Sandbox box;
    box.write("ann.py", "print('Grid:')\nwhile input(): pass\n");
    expect_rows(box,
                "sudoku-grid ann.py --problems 1 --report r --python python3",
                {{"ann.py", "0", "EOFError"}});
    CHECK(contains(box.read("r/ann.txt"), "File \"./ann.py\", line 2"));
  }

  TEST_CASE("at zero, the Python that got further names the fault [long]" *
            doctest::skip(!has_python() || !has_python2())) {
    const Sandbox box;
    box.run("mkdir two three");
    box.write("two/games.py", "print 'games'\n");
    box.write("three/games.py", "print('games', end='')\n");
    box.write("wrong.py", "import games\nminimax = lambda p: (9, 9)\n");
    box.write("crash.py", "import games\nminimax = lambda p: 1 / 0\n");
    box.write("typo.py", "from games import Gam\n");
    for (const char* starter : {"two", "three"}) {
      expect_rows(
          box,
          cat("nim wrong.py crash.py typo.py --problems 1 --starter ", starter),
          {{"wrong.py", "0", "there is no pile 9"},
           {"crash.py", "0", "ZeroDivisionError"},
           {"typo.py", "0", "ImportError"}});
    }
    expect_marks(
        "sudoku --problems 1",
        {{"print 'start'\noops", 0, "NameError"},
         {"import nowhere\nprint(1, end='')", -1, "nowhere is missing"}},
        ".py");
  }

  TEST_CASE("odd Python programs get the marks that they deserve [long]" *
            doctest::skip(!has_python())) {
    const std::string nim = kNim;
    expect_marks(
        "nim --problems 2 --memory 100",
        {{nim + "import multiprocessing\ndef alphabeta(p):\n"
                "  with multiprocessing.get_context('spawn').Pool(1) as pool:\n"
                "    return pool.apply(minimax, (p,))",
          2},
         {nim + "alphabeta = lambda p: b'x' * 10**9", 0, "out of memory"},
         {nim + "alphabeta = lambda p, m=[]: m.append(minimax(p)) or m[0]", 1,
          "keeps something from an earlier call"}},
        ".py");
    const std::string kenken = solution("kenken") + "solver = kksolve\n";
    const auto refusing = [&](const char* how) {
      return cat(kenken, "def kksolve(cages):\n  try: return solver(cages)\n",
                 "  except ValueError: ", how);
    };
    expect_marks("kenken --problems 5",
                 {{refusing("return False"), 5},
                  {refusing("return 'invalid'"), 5},
                  {refusing("assert 0"), 5},
                  {refusing("import os; os._exit(1)"), 5},
                  {refusing("return [1, 2, 3] * 5 + [None]"), 4, "a refusal"},
                  {"def kksolve(cages): pass", 0, "problem 1"}},
                 ".py");
    const std::string sudoku = solution("sudoku");
    expect_marks("sudoku --problems 1",
                 {{sudoku + "print('✓' * 1000000)", 1},
                  {sudoku + "1 / 0", 0, "crashed: ZeroDivisionError"}},
                 ".py");
    expect_marks("sudoku-grid --problems 2",
                 {{sudoku + "input('Press Enter')", 2}}, ".py");
    expect_marks("tictactoe --problems 3",
                 {{"def print(board):\n  __import__('sys').stdout.write(board "
                   "+ chr(10))\n  "
                   "input('Press Enter...')\n" +
                       solution("tictactoe"),
                   3}},
                 ".py");
    const Sandbox box;
    box.write("s.py", sudoku + "print('✓')");
    expect(box, cat("export LC_ALL=C; ", grade(), "sudoku s.py --problems 1"),
           cat(kHeader, "s.py\t1\t1\t\n"));
  }

  TEST_CASE("starter files are added, and their faults are no mark [long]" *
            doctest::skip(!has_python())) {
    const Sandbox box;
    expect(box, "mkdir one two", "");
    box.write("one/games.py", cat("import utils\n", kNim));
    box.write("one/nim.py", "def minimax(piles): pass\n");
    box.write("two/utils.py", "");
    box.write("nim.py", "from games import *\n");
    const char* arguments =
        "nim nim.py --starter one --starter two --problems 1";
    expect_rows(box, arguments, {{"nim.py", "1", ""}});
    box.write("two/utils.py", "import os\nos.gone\n");
    expect_rows(
        box, arguments,
        {{"nim.py", "", "not graded: the starter file utils.py fails"}});
  }

  TEST_CASE("without python2, a program in Python 2 is held [long]" *
            doctest::skip(!has_python())) {
    const Sandbox box;
    box.write("python2", "#!/bin/sh\nexit 127\n");
    box.write("ann_1_1_nim.py", kPython2Nim);
    expect(box,
           cat("chmod +x python2; PATH=\"$PWD:$PATH\"; ", grade(),
               "nim --class . --problems 2 --gradebook g | cut -f2; cat g"),
           "passed\n0\nStudent,ID,Section,nim\n");
  }

  TEST_CASE("the better mark of the two Pythons counts [long]" *
            doctest::skip(!has_python() || !has_python2())) {
    expect_marks(
        "nim --problems 2",
        {{cat(kNim, "print minimax((2, 3, 5))\nraw_input()"), 2},
         {kPython2Nim, 2},
         {"print 1\nminimax = alphabeta = lambda p: (4, 2)", 1, "wrong"},
         {"def minimax(p)", 0, "SyntaxError"}},
        ".py");
    expect_marks("tictactoe --rand python",
                 {{cat("import sys\nprint 'Seed = ', sys.argv[1]\n",
                       solution("tictactoe"), "input('Press Enter')"),
                   20}},
                 ".py");
    expect_marks("nim --problems 2 --python 'python2 -O'", {{kPython2Nim, 2}},
                 ".py");
  }
}

}  // namespace tests::grading
