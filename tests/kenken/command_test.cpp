// Copyright 2026 The ai-course-solvers contributors.
#include <string>
#include <vector>

#include "common/random.h"
#include "tests/support/expect.h"

namespace tests::caged {

constexpr char kHandout[] = "kenken \"$ROOT/kenken/examples/handout.txt\" ";
constexpr char kAnswer[] = "[2,1,3,4,3,4,2,1,1,3,4,2,4,2,1,3]\n";

TEST_SUITE("kenken") {
  TEST_CASE(
      "a batch prints what the handout's search would, however it gets there") {
    common::Random random(12);
    std::string puzzles;
    for (int i = 0; i < 600; ++i) {
      // Many of these have several solutions, and many have none.
      std::vector<std::string> cages;
      for (int cell = 0; cell < 16; cell += 2) {
        cages.push_back(cat("[(", random.below(8) > 0 ? 5 : 3 + random.below(5),
                            ",'+'),", cell, ',', cell + 1, ']'));
      }
      puzzles += cat('[', common::join(cages, ","), "]\n");
    }
    const Sandbox box;
    box.write("all", puzzles + box.run("kenken --generate 100").out);
    for (const char* count : {"", " --count 1", " --count 2", " --count 999"}) {
      expect(box, cat("kenken --batch all", count),
             box.run(cat("kenken --batch all --inference forward", count)).out);
    }
    expect(box, "kenken --batch all --count 2 | sort -u", "0\n1\n2\n");
    CHECK_EQ(
        statistic(box.run("kenken --batch all --stats"), "nodes"),
        statistic(box.run("kenken --batch all --stats --inference forward"),
                  "nodes"));
  }

  TEST_CASE("the handout's example") {
    for (const char* options : {"", "--inference gac", "--explain --stats"}) {
      expect(cat(kHandout, options), kAnswer);
    }
    expect("kenken <\"$ROOT/kenken/examples/handout.txt\"", kAnswer);
    expect(cat(kHandout, "--count 5"), "1\n");
    expect("echo '[[(2,None),0]]' | kenken --count 5", "0\n");
    expect("echo '[[(2,None),0]]' | kenken", "None\n", 1);
    expect_error(cat(kHandout, "--max-nodes 3"), "3 nodes", 3);
  }

  TEST_CASE(
      "forward checking takes the fewest values, the lowest cell, the lowest "
      "digit") {
    const Result result =
        run("echo \"[[(18,'+'),0,1,2,3,4,5,6,7,8]]\" | kenken --stats");
    CHECK_EQ(result.out, "[1,2,3,2,3,1,3,1,2]\n");
  }

  TEST_CASE("--check names each kind of fault") {
    const Sandbox box;
    const auto verdict = [&](const std::string& text) {
      box.write("a", text);
      return box.run(cat(kHandout, "--check a")).out.substr(2);
    };
    CHECK_EQ(verdict("2134\n3421\n1342\n4213\n"), "ok\n");
    CHECK(contains(verdict("None"), "there is a solution"));
    CHECK(contains(verdict("[2,1,3]"), "3 cells; expected 16"));
    CHECK(contains(verdict("2134 3421 1342 4215"), "cell 15 is 5"));
    CHECK(contains(verdict("2134 3421 1342 4211"), "row 4 has 1 twice"));
    CHECK(contains(verdict("1234 3421 1342 4213"), "column 1 has 1 twice"));
    CHECK(contains(verdict("3421 2134 1342 4213"),
                   "the 3+ cage at cell 0 holds 3 and 4"));
    box.write("none", "None");
    expect(box, cat(kHandout, "--max-nodes 1 --check none a | cut -c1-33"),
           "none\tunreadable\tcannot judge it: \na\twrong\tthe 3+ cage at cell "
           "0 hol\n");
    expect("echo None >a; echo '[[(2,None),0]]' | kenken --check a", "a\tok\n");
  }

  TEST_CASE("a batch mixes forms, and reports a bad line in its place") {
    expect(
        "printf '2:b__,a3a3\\nhello\\n[[(2,None),0]]\\n' | kenken --batch - "
        "--count 9 | cut -c1-20",
        "2\nerror: line 2: found\n0\n");
    const Sandbox box;
    box.run("kenken --generate 300 --size 6 >in");
    CHECK_EQ(box.run("kenken --batch in --jobs 1").out,
             box.run("kenken --batch in --jobs 4").out);
    expect_error("kenken --generate 2 --size 1", "only 1 distinct problem");
  }

  TEST_CASE("pictures") {
    expect("echo \"[[(3,'+'),0,1],[(2,None),2],[(1,None),3]]\" | kenken --grid",
           "+-----+-----+\n|3+         |\n|  1     2  |\n+-----+-----+\n"
           "|2    |1    |\n|  2  |  1  |\n+-----+-----+\n");
    const std::string blank = run(cat(kHandout, "--svg")).out;
    CHECK(contains(blank, ">6×<"));
    CHECK_FALSE(contains(blank, ">3<"));
    CHECK(contains(run(cat(kHandout, "--svg --solved")).out, ">3<"));
    CHECK(contains(
        run("echo \"[[(2,'+'),0,3],[(4,'+'),1,2]]\" | kenken --svg").out,
        "4+ (2)"));
  }
}

}  // namespace tests::caged
