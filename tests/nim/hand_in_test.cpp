// Copyright 2026 The ai-course-solvers contributors.
#include "tests/support/hand_in.h"

#include <string>

namespace tests::hand_in {

// Every position of three piles, for both agents.
Commands nim_positions(int largest) {
  Commands commands;
  const int base = largest + 1;
  for (int n = 0; n < base * base * base; ++n) {
    for (const char* agent : {"minimax", "alphabeta"}) {
      commands.push_back(cat("nim ", n / base / base, ' ', n / base % base, ' ',
                             n % base, " --agent ", agent));
    }
  }
  return commands;
}

TEST_SUITE("nim") {
  TEST_CASE("the nim hand-in makes the same moves") {
    expect_same(nim_positions(3));
    expect_same({"nim 2 3 5", "nim '(2, 3, 5)'", "nim 4,0,1",
                 "nim --agent minimax 5 5 5", "nim 7 9 11", "nim 3",
                 "nim 1 1 1 1 2"});
  }

  TEST_CASE("the hand-in matches the program on many more problems [long]") {
    expect_same(nim_positions(6));
    expect_same({"nim 24 24 24"});
  }

  TEST_CASE("the hand-in refuses bad input, or a failed write, in one line") {
    expect_refused({{"nim", "numbers of tokens"},
                    {"nim 2 -3", "numbers of tokens"},
                    {"nim 2,,5", "numbers of tokens"},
                    {"nim 2.5", "numbers of tokens"},
                    {"nim 2+3", "numbers of tokens"},
                    {"nim 2-0", "numbers of tokens"},
                    {"nim '(2)(3)'", "numbers of tokens"},
                    {"nim 1,000", "numbers of tokens"},
                    {"nim 2 99999999999999999999", "numbers of tokens"},
                    {"nim 2 '' 5", "numbers of tokens"},
                    {"nim 2 --agent", "minimax or alphabeta"},
                    {"nim 2 --agent nimsum", "minimax or alphabeta"},
                    {"nim 1 >&-", "cannot write"}});
  }

  TEST_CASE("the nim hand-in refuses piles that are too large to search") {
    for (const char* piles :
         {"10000", "100 100 100", "1000000000000000000 5"}) {
      expect_error(by_hand_in(cat("nim ", piles)), "too many tokens", 3);
    }
  }
}

}  // namespace tests::hand_in
