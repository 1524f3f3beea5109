// Copyright 2026 The ai-course-solvers contributors.
// The three folders of `make hand-in`, with their PDFs.
#include <string>

#include "tests/support/expect.h"

namespace tests::submissions {

// Lends the sandbox the repository, and the programs that are already built.
void lend_programs(const Sandbox& box) {
  expect(
      box,
      "for f in Makefile common tests tic-tac-toe nim puzzle8 kenken sudoku; "
      "do ln -s \"$ROOT/$f\" .; done; mkdir build; "
      "ln -s \"$BUILT/trace\" \"$BUILT/fill-page\" \"$BUILT/bin\" "
      "\"$BUILT/homework\" build",
      "");
}

// With -o, make takes those programs as they are.
std::string make(const std::string& target_and_more) {
  return "MAKEFLAGS= make -s BUILD=build -o build/trace -o build/fill-page -o "
         "build/bin/sudoku "
         "-o build/homework/sudoku " +
         target_and_more;
}

bool can_make_pdfs() {
  return has("pandoc") && has("weasyprint") && has("dot") && has("pdftotext");
}

TEST_SUITE("written") {
  TEST_CASE("without the PDF tools, make hand-in writes the rest") {
    const Sandbox box;
    lend_programs(box);
    const Result result = box.run(make("hand-in HAS_PDF_TOOLS="));
    CHECK_EQ(result.exit, 0);
    CHECK_EQ(common::count_of(result.err, "\n"), 1);
    CHECK(contains(result.err, "install pandoc weasyprint graphviz"));
    CHECK_NE(box.run(make("pdf HAS_PDF_TOOLS=")).exit, 0);
    expect(box, "cd build/hand-in && find . -type f | LC_ALL=C sort",
           "./search-nim-kenken/kenken.cpp\n./search-nim-kenken/nim.cpp\n"
           "./search-nim-kenken/puzzle8.cpp\n./sudoku-ac3/results.txt\n"
           "./sudoku-ac3/sudoku.cpp\n./tictactoe-sudoku-csv/sudoku.cpp\n"
           "./tictactoe-sudoku-csv/tictactoe.cpp\n");
    expect(box,
           "for f in build/hand-in/*/*.cpp; do "
           "cmp $f \"$ROOT\"/*/hand-in/${f##*/} || exit; done",
           "");
  }

  TEST_CASE("results.txt has each grid, and each method's whole result") {
    const Sandbox box;
    lend_programs(box);
    box.run(make("hand-in HAS_PDF_TOOLS="));
    const std::string results =
        box.read("build/hand-in/sudoku-ac3/results.txt");
    int number = 0;
    for (const char* name :
         {"easy", "lower-right", "third", "fourth", "harder", "needs-search"}) {
      const std::string path = cat("sudoku/examples/", name, ".txt");
      std::string expected = cat("\nGrid ", ++number, '\n', file_text(path));
      for (const char* method : {"ac3", "hidden", "search"}) {
        const Result result =
            run(cat("sudoku \"$ROOT/", path, "\" --method ", method));
        expected +=
            cat("\nGrid ", number, ", --method ", method, ": ",
                result.exit == 0 ? "solved" : "stopped with cells undecided",
                '\n', result.out);
      }
      INFO(expected);
      CHECK(contains(results, expected));
    }
  }

  TEST_CASE("nothing that is submitted speaks of the project's tools") {
    expect(
        "cd \"$ROOT\"; grep -E -e '--(check|explain|why|stats|table|batch)' "
        "-e 'build/|README|`make|`trace|`grade' "
        "tests/written/*.md */hand-in/*.cpp",
        "", 1);
  }

  TEST_CASE("the PDFs have the author, the pictures and the tables [long]" *
            doctest::skip(!can_make_pdfs())) {
    const Sandbox box;
    lend_programs(box);
    const Result made = box.run(make("pdf AUTHOR=\"Zoë O'Neil & Co\""));
    INFO(made.err);
    REQUIRE_EQ(made.exit, 0);
    expect(box, "find build/hand-in -type f | grep -c .", "10\n");
    expect(
        box,
        "for f in $(grep -oh '[a-z0-9-]*[.]svg' \"$ROOT\"/tests/written/*.md); "
        "do test -s build/pictures/$f || echo $f; done",
        "");
    const auto expect_in = [&](const char* pdf, const char* text) {
      INFO(cat(pdf, ": ", text));
      const std::string words =
          box.run(cat("pdftotext -enc UTF-8 -raw build/hand-in/", pdf,
                      ".pdf - | tr -d ' \\n'"))
              .out;
      CHECK(contains(words, text));
    };
    for (const char* pdf : {"search-nim-kenken/answers", "sudoku-ac3/answers",
                            "tictactoe-sudoku-csv/PartI"})
      expect_in(pdf, "Name:ZoëO'Neil&Co");
    expect_in("search-nim-kenken/answers",
              "ProblemSet1:search,gamesandconstraintsName:");
    expect_in("search-nim-kenken/answers", "cut-off:7≥β");
    expect_in("sudoku-ac3/answers", "792653481");
    for (const char* row : {"a¬A∨¬B∨D14", "d(A⇒B)∧(C⇒D)9", "R⇒(E⇔C)",
                            "8A2B(failed)none:jumptoA4{A1,H,A4}"})
      expect_in("tictactoe-sudoku-csv/PartI", row);
    expect(box, "for f in build/hand-in/*/*.cpp; do sed 1q $f; done | uniq",
           "// Author: Zoë O'Neil & Co\n");

    // Other figures change both the pictures and the text, however old their
    // files are.
    box.run(
        "cp -p \"$ROOT\"/tests/cases/trace/other-graph.txt 'my graph'; touch "
        "-t 200001010000 'my graph'");
    CHECK_EQ(box.run(make("pdf AUTHOR='Al \"Zo\" Lee' GRAPH='my graph' "
                          "TREE=tests/cases/trace/other-tree.txt"))
                 .exit,
             0);
    for (const char* text : {"h=9", "overestimatesatC", "therootisworth8"})
      expect_in("search-nim-kenken/answers", text);
    CHECK(contains(box.run("pdfinfo build/hand-in/sudoku-ac3/answers.pdf").out,
                   " Al \"Zo\" Lee\n"));
  }
}

}  // namespace tests::submissions
