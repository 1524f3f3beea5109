// Copyright 2026 The ai-course-solvers contributors.
// The problems must tell wrong programs from right ones. solutions/ has a right
// program for each assignment. Each row of its mutants.tsv plants one mistake
// that students make, by replacing the first occurrence of a text.
#include <algorithm>
#include <string>
#include <vector>

#include "tests/grade/grading.h"

namespace tests::grading {

struct Mutant {
  std::string mistake;
  int most;  // of 20; it is 10 if the program solves some other problem
  std::string source;
  int problems = 1;  // how many it has taken to catch it so far
};

std::string right_program(const std::string& assignment) {
  return solution(assignment.substr(0, assignment.find('-')));
}

std::vector<Mutant> mutants_of(const std::string& assignment) {
  const std::string table = file_text("tests/grade/solutions/mutants.tsv");
  std::vector<Mutant> mutants;
  for (const std::string_view row : common::tokens(table, "\n")) {
    const std::vector<std::string_view> fields = common::split(row, '\t');
    REQUIRE_EQ(fields.size(), 5);
    if (fields[0] != assignment) continue;
    std::string planted(fields[4]);
    while (contains(planted, "\\n"))
      planted.replace(planted.find("\\n"), 2, "\n");
    std::string source = right_program(assignment);
    INFO(cat(row));
    REQUIRE(contains(source, fields[3]));
    source.replace(source.find(fields[3]), fields[3].size(), planted);
    mutants.push_back({cat(fields[2]), std::stoi(cat(fields[1])), source});
  }
  return mutants;
}

// Grades them on the first problems, and returns those that have not yet lost
// as many marks as they must.
std::vector<Mutant*> survivors(const std::string& arguments, int problems,
                               const std::vector<Mutant*>& mutants) {
  // Python starts sooner when it is called directly, and without its packages.
  static const std::string python =
      run("python3 -c 'import sys; print(sys.executable, end=\" -S\")'").out;
  std::string command = cat(grade(), arguments, " --problems ", problems,
                            " --python ", quoted(python));
  const Sandbox box;
  std::vector<Mutant*> left;
  std::vector<Mutant*> tried;
  for (Mutant* mutant : mutants) {
    if (problems < std::max(mutant->problems, 20 - mutant->most)) {
      left.push_back(mutant);
      continue;
    }
    box.write(cat('m', tried.size(), ".py"), mutant->source);
    command += cat(" m", tried.size(), ".py");
    tried.push_back(mutant);
    mutant->problems = problems;
  }
  if (tried.empty()) return left;
  const std::vector<Row> rows = rows_of(box.run(command).out);
  REQUIRE_EQ(rows.size(), tried.size());
  for (size_t i = 0; i < rows.size(); ++i) {
    INFO(tried[i]->mistake, ": ", rows[i].fault);
    // A slip in the table must not pass for a mistake that was caught.
    for (const char* slip :
         {"not graded", "cannot load", "crashed", "timed out"})
      REQUIRE_FALSE(contains(rows[i].fault, slip));
    if (problems - std::stoi(rows[i].passed) < 20 - tried[i]->most)
      left.push_back(tried[i]);
  }
  return left;
}

TEST_SUITE("grade") {
  TEST_CASE("no mutant escapes, under any of three seeds [long]" *
            doctest::skip(!has_python())) {
    size_t count = 0;
    for (const std::string assignment :
         {"tictactoe", "nim", "puzzle8", "kenken", "sudoku", "sudoku-grid"}) {
      expect_marks(assignment, {{right_program(assignment), 20}}, ".py");
      std::vector<Mutant> mutants = mutants_of(assignment);
      count += mutants.size();
      std::vector<Mutant*> all;
      for (Mutant& mutant : mutants) all.push_back(&mutant);
      // Most fail an early problem, so they need not run the later ones. The
      // first problem is the same under every seed.
      const std::vector<Mutant*> subtle = survivors(assignment, 1, all);
      for (const int seed : {1, 2, 3}) {
        std::vector<Mutant*> left = subtle;
        for (const int problems : {4, 12, 20})
          left = survivors(cat(assignment, " --seed ", seed), problems, left);
        for (const Mutant* mutant : left)
          FAIL_CHECK(assignment, " --seed ", seed, ": ", mutant->mistake);
      }
    }
    CHECK(contains(file_text("tests/tools/grade/README.md"),
                   cat("plants ", count, " model-written")));
  }
}

}  // namespace tests::grading
