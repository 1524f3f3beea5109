// Copyright 2026 The ai-course-solvers contributors.
#include <string>
#include <vector>

#include "tests/sudoku/puzzles.h"
#include "tests/support/expect.h"
#include "tests/support/grids.h"

namespace tests::grids {

std::string lecture_answer() {
  return "4,8,6,5,1,9,3,7,2\n1,9,7,3,6,2,5,4,8\n3,2,5,7,4,8,9,6,1\n"
         "8,4,9,6,2,3,1,5,7\n7,6,3,9,5,1,2,8,4\n5,1,2,4,8,7,6,3,9\n"
         "6,7,4,1,9,5,8,2,3\n9,5,8,2,3,4,7,1,6\n2,3,1,8,7,6,4,9,5\n";
}

std::string on(const std::string& name) {
  return "sudoku \"$ROOT/sudoku/examples/" + name + "\" ";
}

TEST_SUITE("sudoku") {
  TEST_CASE(
      "suinput.csv becomes suoutput.csv, and standard input is left alone") {
    const Sandbox box;
    box.write("suinput.csv", file_text("sudoku/examples/lecture.csv"));
    const Result result = box.run("echo next | { sudoku && cat; }");
    CHECK_EQ(result.out, "next\n");
    CHECK(contains(result.err, "sudoku -"));
    CHECK_EQ(box.read("suoutput.csv"), lecture_answer());

    box.write("suinput.csv", "1,2,3\n");
    expect_error(box, "sudoku", "sudoku: suinput.csv:1: ");
    CHECK_EQ(box.read("suoutput.csv"), lecture_answer());

    box.write("suinput.csv", "11" + std::string(79, '*'));
    expect(box, "sudoku", "no solution possible\n", 1);
    CHECK_EQ(box.read("suoutput.csv"), "no solution possible\n");
  }

  TEST_CASE(
      "sudoku < FILE solves that file, but a grader's input is left alone") {
    const Sandbox box;
    box.write("suinput.csv", file_text("sudoku/examples/lecture.csv"));
    box.write("easy", file_text("sudoku/examples/easy.txt"));
    expect(box, "sudoku <easy | sed 1q; ls", "792653481\neasy\nsuinput.csv\n");
    CHECK_EQ(box.run("sed 1d easy >short; sudoku <short").exit, 2);
    CHECK_EQ(box.read("suoutput.csv"), "(no such file)");
    expect(box, "printf 'ann 101\\nbob 102\\n' >list; { sudoku; cat; } <list",
           "ann 101\nbob 102\n");
    expect(box, "cat list easy >both; { read name; sudoku; sed 2q; } <both",
           "bob 102\n*9*6***81\n");
    expect(box, "rm suoutput.csv; sudoku <suinput.csv; cat suoutput.csv",
           lecture_answer());
  }

  TEST_CASE(
      "without suinput.csv it reads redirected input, or names that file") {
    expect("sudoku <\"$ROOT/sudoku/examples/lecture.csv\"", lecture_answer());
    expect_error("sudoku", "suinput.csv");
  }

  TEST_CASE("the answer has the form of the puzzle") {
    expect(on("easy.txt"),
           "792653481\n685241973\n341978265\n819367524\n436825197\n"
           "527194836\n163482759\n254739618\n978516342\n");
    const std::string line = text_of(example("third.txt"));
    expect("echo " + line + " | sudoku -",
           text_of(*sudoku::solve(grid_of(line))) + '\n');
    const Result stalled = run(on("needs-search.txt") + "--method hidden");
    CHECK_EQ(stalled.exit, 3);
    CHECK_EQ(std::count(stalled.out.begin(), stalled.out.end(), '*'), 35);
  }

  TEST_CASE(
      "--why answers the handout's question about the lower right block") {
    const std::string out = run(on("lower-right.txt") + "--why 8,block9").out;
    CHECK_GE(std::count(out.begin(), out.end(), '\n'), 10);
    for (const char* cell :
         {"r7c7", "r7c8", "r7c9", "r8c7", "r8c8", "r8c9", "r9c7", "r9c8"})
      CHECK(contains(out, cat(cell, ": no, ")));
    CHECK(contains(out, "r9c9: yes, "));
    CHECK_EQ(sudoku::solve(example("lower-right.txt")).value()[80], 8);
    expect_error(on("easy.txt") + "--why 8,block10", "10");
  }

  TEST_CASE("--domains, --count, --svg and --explain") {
    expect(on("easy.txt") + "--domains | sed 1q", "7 9 2 6 5 3 4 8 1\n");
    const std::string empty = "echo " + std::string(81, '.') + " | sudoku - ";
    expect(empty + "--domains --method ac3 | cut -d' ' -f9 | uniq",
           "123456789\n");
    expect(empty + "--count 5000", "5000\n");
    expect(on("harder.txt") + "--count 2", "1\n");
    expect(on("easy.txt") + "--svg | grep -c '<text'", "32\n");
    expect(on("easy.txt") + "--svg --solved | grep -c '<text'", "81\n");
    const Result told = run(on("needs-search.txt") + "--explain");
    CHECK_EQ(told.out, run(on("needs-search.txt")).out);
    CHECK(contains(told.err, "So r1c1 is not 5; undo what followed from it."));
  }

  TEST_CASE("--check with a method wants exactly that method's result") {
    const Sandbox box;
    box.run(on("harder.txt") + ">full; " + on("harder.txt") +
            "--method ac3 -o part");
    expect(box, on("harder.txt") + "--check full part | cut -f2",
           "ok\nwrong\n");
    expect(box, on("harder.txt") + "--method ac3 --check full part | cut -f2",
           "wrong\nok\n");
  }

  TEST_CASE("--form chooses the form, and --strict demands it") {
    const Sandbox box;
    expect(box,
           "sudoku --generate 1 --form csv >suinput.csv; sudoku; sudoku "
           "--strict --check suoutput.csv",
           "suoutput.csv\tok\n");
    expect(box,
           "sudoku suinput.csv --form grid >rows; sudoku --strict --check rows "
           "| cut -d: -f1",
           "rows\twrong\tformat\n");
    expect(box, "sudoku --form grid --strict --check rows", "rows\tok\n");
    expect("sudoku --generate 3 --form grid | grep -c '^$'", "2\n");
  }

  TEST_CASE("the levels of separate commands share no solution") {
    expect(
        "{ sudoku --generate 10; for level in ac3 hidden search; do "
        "sudoku --generate 10 --needs $level; done; } | "
        "sudoku --batch - | sort -u | grep -c .",
        "40\n");
  }

  TEST_CASE("the levels of one --needs list share no solution") {
    const Sandbox box;
    box.run("sudoku --generate 30 --needs ac3,hidden,search >sheet");
    expect(box, "sudoku --batch sheet | sort -u | grep -c .", "90\n");
    expect(box, "sed 30q sheet", run("sudoku --generate 30 --needs ac3").out);
    expect(box, "sudoku --batch sheet --method ac3 | grep -vc '[*]'", "30\n");
    expect(box, "sudoku --batch sheet --method hidden | grep -vc '[*]'",
           "60\n");
    expect_error("sudoku --generate 1 --needs ac3,", "--needs is ''");
  }

  TEST_CASE("a batch takes nine-line grids, however they are set apart") {
    const Sandbox box;
    const std::string answers =
        box.run("sudoku --generate 40 | sudoku --batch -").out;
    for (const char* edit :
         {"cat", "grep .", "sed 's/^$/Grid 7/'", "sed 's/^$/=====/'",
          "tr '*' x", "grep . | sed 'n;n;G'", "sed 's/./& /g'"}) {
      expect(box,
             cat("sudoku --generate 40 --form grid | ", edit,
                 " | sudoku --batch -"),
             answers);
    }
    expect(box, "sudoku --generate 40 --form csv | sudoku --batch -", answers);
    for (const char* edit : {"13d", "13p", "13s/.//", "13s/./%/"}) {
      const std::string out =
          box.run(cat("sudoku --generate 40 --form grid | sed '", edit,
                      "' | sudoku --batch -"))
              .out;
      CHECK(common::starts_with(out, answers.substr(0, 82) + "error: line 1"));
      CHECK_EQ(out.substr(out.find('\n', 82)), answers.substr(163));
    }
  }

  TEST_CASE(
      "a batch never answers a solution for its puzzle, or an error page") {
    const Sandbox box;
    const std::string full = text_of(*sudoku::solve(example("easy.txt")));
    for (const char* before :
         {",", "1,,", "N/A,", "7,.95..3.4.2,", "79265348100000,"}) {
      expect(box,
             cat("echo '", before, full, "' | sudoku --batch - | cut -c1-13"),
             "error: line 1\n");
    }
    expect(box, cat("echo 7,", full, " | sudoku --batch -"), full + '\n');
    box.write("out", "earlier");
    expect_error(
        box, "printf '<html>\\n<p>Not Found</p>\\n' | sudoku --batch - -o out",
        "no problem");
    CHECK_EQ(box.read("out"), "earlier");
  }

  TEST_CASE("a batch gives the same lines, in order, with any number of jobs") {
    common::Random random(7);
    const Sandbox box;
    std::vector<std::string> puzzles;
    std::string text = "quizzes,solutions\n";
    for (int i = 0; i < 6000; ++i) {
      puzzles.push_back(i < 50 ? text_of(random_puzzle(30, false, &random))
                               : random_symmetry(puzzles[i % 50], &random));
      text += puzzles.back() + (i % 2 == 0 ? ",note\r\n" : "\n");
    }
    box.write("in", text + "123\n11" + std::string(79, '.'));
    const Result one = box.run("sudoku --batch in --jobs 1");
    CHECK_EQ(one.exit, 2);
    const auto lines = common::tokens(one.out, "\n");
    REQUIRE_EQ(lines.size(), 6002);
    for (int i = 0; i < 6000; ++i) REQUIRE(completes(puzzles[i], lines[i]));
    CHECK(common::starts_with(lines[6000], "error: line 6002: "));
    CHECK((lines[6001] == "no solution possible"));
    for (const char* command :
         {"sudoku --batch in --jobs 2", "cat in | sudoku --batch - --jobs 7"}) {
      const Result many = box.run(command);
      CHECK_EQ(many.exit, 2);
      CHECK((many.out == one.out));
    }
    CHECK_EQ(box.run("sed 3q in | sudoku --batch - --method ac3").exit, 3);
  }
}

}  // namespace tests::grids
