// Copyright 2026 The ai-course-solvers contributors.
// The three folders of `make hand-in`, and the PDFs of `make pdf`.
#include <string>
#include <utility>

#include "tests/support/expect.h"

namespace tests::submissions {

// A command that runs in the folder that `make hand-in` writes.
std::string in_folder(const std::string& command) {
  return "cd \"$BUILT/hand-in\" && " + command;
}

bool can_make_pdfs() {
  return has("pandoc") && has("pdftotext") &&
         (has("weasyprint") || has("pdflatex"));
}

TEST_SUITE("written") {
  TEST_CASE("each handout's folder holds what that handout asks for") {
    const std::pair<const char*, const char*> folders[] = {
        {"search-nim-kenken",
         "answers.md\nkenken.cpp\nnim.cpp\nnim_examples.txt\npuzzle8.cpp\n"},
        {"tictactoe-sudoku-csv", "PartI.md\nsudoku.cpp\ntictactoe.cpp\n"},
        {"sudoku-ac3", "answers.md\nresults.txt\nsudoku.cpp\n"}};
    for (const auto& [folder, files] : folders) {
      expect(in_folder(cat("LC_ALL=C ls ", folder, " | grep -v pdf$")), files);
      expect(in_folder(cat("cd ", folder,
                           " && cmp *.md \"$ROOT\"/tests/written/", folder,
                           ".md && for f in *.cpp; do "
                           "cmp $f ../$f || exit; done")),
             "");
    }
    expect(
        in_folder("nim --table 5 | cmp - search-nim-kenken/nim_examples.txt"),
        "");
  }

  TEST_CASE("results.txt has each grid, and each method's whole result") {
    const std::string results =
        run(in_folder("cat sudoku-ac3/results.txt")).out;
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
    expect(in_folder("grep -E -e '--(check|explain|why|stats|table|batch)' "
                     "-e 'build/|README|`make|`trace|`grade' "
                     "*/*.md */*.txt */*.cpp"),
           "", 1);
  }

  TEST_CASE("without pandoc, make pdf says what to install") {
    expect_error(
        "mkdir bin && ln -s \"$(command -v dirname)\" bin && "
        "PATH=\"$PWD/bin\" /bin/sh \"$ROOT/common/make/pdf.sh\" a.md",
        "install pandoc weasyprint", 1);
  }

  TEST_CASE("a PDF keeps its logic signs and its tables [long]" *
            doctest::skip(!can_make_pdfs())) {
    const Result pdf =
        run("cp \"$BUILT\"/hand-in/*/PartI.md . && "
            "sh \"$ROOT/common/make/pdf.sh\" PartI.md >&2 && "
            "pdftotext -enc UTF-8 -layout PartI.pdf - | tr -d ' '");
    INFO(pdf.err);
    for (const char* row : {"a¬A∨¬B∨D14", "d(A⇒B)∧(C⇒D)9", "R⇒(E⇔C)",
                            "8A2none:jumptoA4{A1,H,A4}"}) {
      INFO(row);
      CHECK(contains(pdf.out, row));
    }
  }
}

}  // namespace tests::submissions
