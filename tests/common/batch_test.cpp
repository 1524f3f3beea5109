// Copyright 2026 The ai-course-solvers contributors.
// In a batch, answers never shift: the four rules, for all three programs.
#include <string>
#include <vector>

#include "tests/support/disguise.h"
#include "tests/support/expect.h"

namespace tests::batches {

using Texts = std::vector<std::string>;

// One way to save a batch. In the `line`, @ is the problem, $ its answer and %
// its number.
struct Saved {
  const char* program;
  const char* above;
  const char* line;
  const char* edit = "cat";  // of what --generate prints; / becomes a line end
};

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr Saved kForms[] = {
    {"puzzle8", "", "@"},
    {"puzzle8", "Week 12, 2026-01-15\n=====\n", "easy: @", "tr -d ,"},
    {"puzzle8", "board\tmoves\n", "@\t2%", "tr , ' '"},
    {"puzzle8", "Problem set 3 (fall 2026)\n", "Puzzle #%,@ # as set"},
    {"kenken", "Week 3,,\n,,\npuzzle,source\n", "@"},
    {"kenken", "", "Puzzle #%: @\t$"},
    {"sudoku", "", "@"},
    {"sudoku", "Rating 1.2/1.2/1.2\n", "easy: @", "tr '*' ."},
    {"sudoku", "id,puzzle,solution\n", "%,@,$", "tr '*' 0"},
    {"sudoku", "", "\"Puzzle # %, easy\";@;$"},
    {"sudoku", "", "{\"id\": %, \"puzzle\": \"@\", \"solution\": \"$\"}"},
    {"sudoku", "r1c1,r1c2,r1c3\n", "@", "sed 's/./&,/g;s/,$//'"},
    {"sudoku", "", "@\n", "sed 's|.\\{9\\}|&/|g;s|/$||'"},
    {"sudoku", "", "Grid 0%\n@", "sed 's|.\\{9\\}|&/|g;s|/$||'"},
    {"sudoku", "", "@\n", "sed 's|.\\{27\\}|&/|g;s|[^/]\\{9\\}|&/|g;s|/*$||'"},
    {"sudoku", "Week 3\n", "@\n",
     "sed 's|.\\{9\\}|&/|g;s|[^/]|&,|g;s|,/|/|g;s|/$||'"}};
// NOLINTEND

// A sign or a word that no form has is put into the problem, or it loses a
// part. To leave a cell empty or change a digit is no damage: it makes a good
// problem.
std::string damaged(std::string problem, common::Random* random) {
  size_t at = random->below(problem.size());
  while (problem[at] == '/') --at;
  const size_t end = problem.find('/', at);
  if (end != std::string::npos && random->below(2) == 0) {
    // A whole row is lost, or comes twice, or gives way to a word.
    const size_t start = problem.rfind('/', at) + 1;
    const std::string row = problem.substr(start, end + 1 - start);
    return problem.replace(start, row.size(),
                           one_of({"", row + row, "oops/"}, random));
  }
  if (random->below(5) == 0 && !contains(problem, "//"))
    return problem.substr(0, problem.size() * 3 / 4) + '%';
  const size_t lost = random->below(2);
  return problem.replace(
      at, lost, one_of({"%", "□", "q%", "o%", "oops", " oops "}, random));
}

std::string saved_text(const Saved& form, const Texts& problems,
                       const Texts& answers) {
  std::string text = form.above;
  for (size_t i = 0; i < problems.size(); ++i) {
    const std::string problem =
        form.program == std::string("sudoku")
            ? common::join(common::split(problems[i], '/'), "\n")
            : problems[i];
    for (const char c : std::string_view(form.line))
      text += c == '@'   ? problem
              : c == '$' ? answers[i]
              : c == '%' ? cat(i + 1)
                         : cat(c);
    text += '\n';
  }
  return text;
}

void damage_each_form(int trials) {
  common::Random random(3);
  const Sandbox box;
  for (const Saved& form : kForms) {
    const std::string program = form.program;
    const Texts good = lines_of(
        box.run(cat(program, " --generate 4 | tee f | ", form.edit)).out);
    const Texts answers = lines_of(box.run(program + " --batch f").out);
    box.write("f", saved_text(form, good, answers));
    expect(box, program + " --batch f", common::join(answers, "\n") + '\n');
    for (int trial = 0; trial < trials; ++trial) {
      const size_t hit = trial % 2 == 0 ? 0 : random.below(good.size());
      Texts problems = good;
      problems[hit] = damaged(good[hit], &random);
      if (trial % 6 < 2 && contains(form.line, "$") && program == "sudoku")
        problems[hit] = one_of({"", "0", "missing", "9.06E+79"}, &random);
      box.write("f", saved_text(form, problems, answers));
      Texts found = lines_of(box.run(program + " --batch f").out);
      INFO(box.read("f"), common::join(found, "\n"));
      REQUIRE_EQ(found.size(), answers.size());
      if (common::starts_with(found[hit], "error: line "))
        found[hit] = answers[hit];
      CHECK((found == answers));
    }
  }
}

TEST_SUITE("common") {
  TEST_CASE("in a batch of any form, a damaged problem keeps its place") {
    damage_each_form(6);
  }

  TEST_CASE("and it does so under much more damage [long]") {
    damage_each_form(300);
  }

  TEST_CASE("a first row that a spreadsheet has spoiled keeps its place") {
    const Sandbox box;
    for (const char* program : {"puzzle8", "kenken", "sudoku"}) {
      box.run(cat(program, " --generate 1 >good"));
      for (const char* line :
           {"2", "1", "Ann,9.06E+79", "Ann; 9,06E+79", "Lee,#N/A",
            "Lee\t#VALUE!", "Lee,N/A", "Cy,NaN", "\"Di\",\"1.5\""}) {
        expect(box,
               cat("{ echo name,puzzle; echo '", line, "'; cat good; } | ",
                   program, " --batch - | grep -n ^error | cut -d: -f1-3"),
               "1:error: line 2\n");
      }
      for (const char* title : {"Q1", "Ex. 2", "January 15, 2026"}) {
        expect(box,
               cat("{ echo ", title, "; cat good; } | ", program, " --batch -"),
               box.run(cat(program, " --batch good")).out);
      }
    }
  }

  TEST_CASE(
      "a title below the first problem is an error that says what to do") {
    for (const char* program : {"puzzle8", "kenken", "sudoku"}) {
      expect(cat("{ echo '1)'; ", program, " --generate 1; echo Next; } | ",
                 program, " --batch - | grep -n error | sed 's/:.*;//'"),
             "2 if it is a title, put # before it\n");
    }
  }

  TEST_CASE("a batch names its titles in one line") {
    const Result result =
        run("printf 'Week 12, 2026-01-15\\n\\nid,board\\n142305678' | puzzle8 "
            "--batch -");
    CHECK_EQ(result.out, "[1, 0]\n");
    CHECK_EQ(result.err,
             "puzzle8: passed over line 1 ('Week 12, 2026-01-15') and line 3 "
             "('id,board') above the first problem\n");
    expect("printf '%s\\n' '----- # 1 2 3 4 5 6' 142305678 | puzzle8 --batch -",
           "[1, 0]\n");
    expect(
        "{ seq 0 80 | paste -s -d, -; printf '%081d' 0 | sed 's/./&,/g'; } | "
        "sudoku --batch "
        "- --count 1",
        "1\n");
  }

  TEST_CASE(
      "a batch never reads a solution for a lost puzzle, even at the top") {
    const Sandbox box;
    box.run("sudoku --generate 1 >puzzle; sudoku puzzle >solution");
    // The pauses give the reader one line at a time.
    expect(box,
           "s=$(cat solution); for p in missing 0 \"$(cat puzzle)\" none; do "
           "echo \"id,$p,$s\"; sleep 0.02; done | "
           "sudoku --batch - --count 2 | cut -d: -f1,2",
           "error: line 1\nerror: line 2\n1\nerror: line 4\n");
  }

  TEST_CASE(
      "a batch refuses a second problem on a line, and says how to give a "
      "goal") {
    for (const char* line :
         {"123456708\t123456780", "1 2 3 4 5 6 7 0 8\t1 2 3 4 5 6 7 8 0\t1",
          "102345678\t12345678", "1,2,3,4,5,6,7,0,8,1,2,3,4,5,6,7,8,0",
          "goal = [1,2,3,4,5,6,7,8,0]", "GOAL STATE: 123456780",
          "Goal #1,123456780"}) {
      const Result result = run(cat("echo '", line, "' | puzzle8 --batch -"));
      INFO(result.out);
      CHECK(common::starts_with(result.out, "error: line 1: "));
      CHECK(contains(result.out, "puzzle8 --batch FILE 123456780"));
    }
    for (const char* between : {",", "' '", "'\t'"}) {
      for (const char* program : {"sudoku", "kenken"}) {
        expect(cat(program, " --generate 2 | paste -s -d", between, " - | ",
                   program, " --batch - | grep -c '^error.*second'"),
               "1\n");
      }
    }
  }

  TEST_CASE("in a batch, grids that cannot be told apart end the run") {
    for (const char* edit : {"grep . | sed 12d", "grep . | sed 12d | sed G",
                             "grep . | sed 'n;n;G' | sed '5,8d'"}) {
      expect(
          cat("sudoku --generate 3 --form grid | ", edit,
              " >f; sudoku --generate 1 >>f; sudoku --batch f >out; echo $?; "
              "cut -d, -f1 out"),
          "2\nerror: line 1: cannot tell how many grids these rows hold\n");
    }
  }
}

}  // namespace tests::batches
