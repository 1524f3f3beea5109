// Copyright 2026 The ai-course-solvers contributors.
#include "tests/support/hand_in.h"

#include <string>
#include <vector>

#include "common/random.h"
#include "tests/kenken/random_cages.h"

namespace tests::hand_in {

// Large cages often allow several solutions. In every fourth puzzle a target is
// changed, which mostly leaves none.
Commands cage_lists(int count) {
  common::Random random(2);
  Commands commands;
  for (int i = 0; i < count; ++i) {
    const int size = i % 5 == 0 ? 1 + random.below(3) : 4;
    std::vector<kenken::Cage> cages = caged::random_cages(
        size, 2 + random.below(6), random.below(2) == 0, &random);
    if (i % 4 == 0) cages[random.below(cages.size())].target += 1;
    std::vector<std::string> written;
    for (const auto& [target, op, cells] : cages) {
      const std::string sign = op == kenken::Op::kNone
                                   ? "None"
                                   : cat('\'', static_cast<char>(op), '\'');
      written.push_back(
          cat("[(", target, ',', sign, "),", common::join(cells, ","), ']'));
    }
    commands.push_back(
        cat("echo \"[", common::join(written, ", "), "]\" | kenken"));
  }
  return commands;
}

TEST_SUITE("kenken") {
  TEST_CASE("the kenken hand-in finds the same solutions") {
    Commands commands = cage_lists(40);
    for (const char* name :
         {"pasted-from-pdf", "pasted-from-python", "three-cell-minus",
          "three-cell-divide", "inexact-division"}) {
      commands.push_back(
          cat("kenken \"$ROOT/tests/cases/kenken/", name, ".txt\""));
    }
    for (const std::string& save :
         saved_copies("kenken/examples/handout.txt")) {
      commands.push_back(save + "kenken f && kenken - <f");
    }
    expect_same(commands);
  }

  TEST_CASE("the hand-in matches the program on many more problems [long]") {
    expect_same(cage_lists(1000));
  }

  TEST_CASE("the hand-in refuses bad input, or a failed write, in one line") {
    expect_refused(
        {{"kenken a b", "one FILE"},
         {"kenken", "expected a list"},
         {"kenken missing", "cannot open missing"},
         {"kenken /dev/zero", "expected a list"},
         {"echo '# [[(1,None),0]]' | kenken", "no comment"},
         {"printf '/*\\n[[(1,None),0]]\\n*/' | kenken", "no comment"},
         {"printf '[\\n# [(1,None),0]\\n]' | kenken", "expected a list"},
         {"echo '[]' | kenken", "1x1 to 9x9"},
         {"echo \"[[(1,'%'),0]]\" | kenken", "cage 1"},
         {"echo \"[[(3,'+=),0,1],[(2,None),2],[(1,None),3]]\" | kenken",
          "cage 1"},
         {"echo '[[(1.5,None),0]]' | kenken", "cage 1"},
         {"echo '[[(1,None),0],[(1]]' | kenken", "cage 2"},
         {"echo '[[(1,None),0]' | kenken", "expected a list"},
         {"echo '[[(1,None),0]] [[ (1,None),0]]' | kenken", "more cages"},
         {"echo '[[(1,None),1]]' | kenken", "cell 1 is outside"},
         {"kenken \"$ROOT\"/tests/cases/kenken/cell-in-no-*", "cell 14"},
         {"kenken \"$ROOT\"/tests/cases/kenken/cell-in-two-*", "cell 5"},
         {"kenken \"$ROOT\"/tests/cases/kenken/no-op-on-*", "number of cells"},
         {"kenken \"$ROOT\"/tests/cases/kenken/minus-on-*", "number of cells"},
         {"echo '[[(1,None),0]]' | kenken >&-", "cannot write"}});
  }

  TEST_CASE("the kenken hand-in gives up on a hard 9x9 puzzle [long]" *
            doctest::skip(!has("g++"))) {
    // Its own build line optimizes it, which makes this ten times as quick.
    expect_error(
        "cp \"$ROOT/kenken/hand-in/kenken.cpp\" . && "
        "eval \"$(sed -n 's|^// To build it: ||p' kenken.cpp)\" && "
        "./kenken \"$ROOT/tests/cases/kenken/large-cages-unique.txt\"",
        "gave up", 3);
  }
}

}  // namespace tests::hand_in
