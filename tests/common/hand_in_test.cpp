// Copyright 2026 The ai-course-solvers contributors.
// Holds each hand-in file to its full program: both get the same commands, and
// must give the same output, files and exit codes.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/grids/latin_square.h"
#include "common/random.h"
#include "tests/kenken/random_cages.h"
#include "tests/support/expect.h"

namespace tests::hand_in {

using Commands = std::vector<std::string>;

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr const char* kNames[] = {"tictactoe", "nim", "puzzle8", "kenken",
                                  "sudoku"};
// NOLINTEND

// The hand-in's path, as the shell needs it.
std::string source_of(const char* name) {
  return cat("\"$ROOT\"/*/hand-in/", name, ".cpp");
}

// The command, with the hand-ins in place of the full programs.
std::string by_hand_in(const std::string& command) {
  return "PATH=\"$BUILT/homework:$PATH\"; " + command;
}

// Every command must be answered, so that two refusals cannot pass for a match.
void expect_same(const Commands& commands) {
  constexpr size_t kPerScript = 100;
  REQUIRE_FALSE(commands.empty());
  for (size_t first = 0; first < commands.size(); first += kPerScript) {
    const size_t count = std::min(kPerScript, commands.size() - first);
    std::string script;
    for (size_t i = 0; i < count; ++i) {
      script += commands[first + i] + "; echo \"exit $?@\"\n";
    }
    const std::string full_text = run(script).out;
    const std::string hand_in_text = run(by_hand_in(script)).out;
    const auto full = common::split(full_text, '@');
    const auto hand_in = common::split(hand_in_text, '@');
    REQUIRE_EQ(full.size(), count + 1);
    REQUIRE_EQ(hand_in.size(), count + 1);
    for (size_t i = 0; i < count; ++i) {
      INFO(commands[first + i]);
      const std::string answer(full[i]);
      REQUIRE_EQ(std::string(hand_in[i]), answer);
      REQUIRE_GT(answer.size(), std::string("\nexit 0").size());
      REQUIRE(common::is_one_of(answer.back(), "013"));
    }
  }
}

Commands games(int seeds) {
  Commands commands;
  for (int seed = 0; seed < seeds; ++seed) {
    commands.push_back(cat("tictactoe ", seed, " && cat tictactoe.txt"));
  }
  return commands;
}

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

// About half of these goals cannot be reached.
Commands boards(int count, const char* hname) {
  common::Random random(1);
  std::string initial = "012345678";
  std::string goal = initial;
  Commands commands;
  for (int i = 0; i < count; ++i) {
    random.shuffle(&initial);
    random.shuffle(&goal);
    commands.push_back(cat("puzzle8 '[", common::join(initial, ", "), "]' ",
                           goal, ' ', hname));
  }
  return commands;
}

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

// Most of these grids have many solutions, so the two searches must also guess
// alike. In every third grid a cell is changed, which may leave no solution.
Commands grids(int count) {
  common::Random random(3);
  Commands commands;
  for (int i = 0; i < count; ++i) {
    const auto full = common::random_latin_square(9, 3, &random);
    const int clues = 15 + random.below(20);
    std::string cells;
    for (const int digit : full) {
      cells += random.below(81) < clues ? cat(digit) : "*";
    }
    if (i % 3 == 0) cells[random.below(81)] = '1' + random.below(9);
    std::string rows;
    for (int row = 0; row < 9; ++row) rows += cells.substr(9 * row, 9) + "\\n";
    for (const char* method : {"ac3", "hidden", "search"}) {
      commands.push_back(
          cat("printf '", rows, "' | sudoku - --method ", method));
    }
  }
  return commands;
}

// Commands that save the file as f: as it is, with Windows line ends, with a
// byte-order mark, and with no final line end.
Commands saved_copies(const std::string& path) {
  const std::string file = cat("\"$ROOT/", path, '"');
  return {cat("cat ", file, " >f; "),
          cat("awk '{ printf \"%s\\r\\n\", $0 }' ", file, " >f; "),
          cat("printf '\\357\\273\\277' | cat - ", file, " >f; "),
          cat("printf %s \"$(cat ", file, ")\" >f; ")};
}

// Each pair is a command and a part of the one line that must refuse it.
void expect_refused(
    std::initializer_list<std::pair<const char*, const char*>> cases) {
  const Sandbox box;
  for (const auto& [command, cause] : cases) {
    expect_error(box, by_hand_in(command), cause);
  }
}

TEST_SUITE("common") {
  TEST_CASE("each hand-in stands alone, and ends with its main") {
    for (const char* name : kNames) {
      INFO(name);
      const std::string text = run("cat " + source_of(name)).out;
      CHECK(contains(text, "\n// To build it: g++ -std=c++"));
      CHECK_FALSE(contains(text, "#include \""));
      CHECK_FALSE(contains(text, ".h>"));
      CHECK_FALSE(contains(text, "__builtin"));
      const size_t main_at = text.find("\nint main(");
      REQUIRE_NE(main_at, std::string::npos);
      CHECK_EQ(text.find("\n}\n", main_at), text.size() - 3);
      // Otherwise the tests below would compare a full program with itself.
      CHECK(contains(run(by_hand_in(cat("command -v ", name))).out,
                     cat("/homework/", name)));
    }
  }

  TEST_CASE("the tictactoe hand-in plays the same games") {
    expect_same(games(4));
    expect_same({"tictactoe 42", "tictactoe -7", "tictactoe 2147483647"});
  }

  TEST_CASE("the nim hand-in makes the same moves") {
    expect_same(nim_positions(3));
    expect_same({"nim 2 3 5", "nim '(2, 3, 5)'", "nim 4,0,1",
                 "nim --agent minimax 5 5 5", "nim 7 9 11", "nim 3",
                 "nim 1 1 1 1 2"});
  }

  TEST_CASE("the puzzle8 hand-in finds the same paths") {
    expect_same(boards(12, "cityblock"));
    expect_same({"puzzle8 012345678", "puzzle8 1,4,2,3,0,5,6,7,8 tilesout",
                 "puzzle8 '1 4 2 3 0 5 6 7 8' 142358607",
                 "puzzle8 125348670 312645078 tilesout"});
  }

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

  TEST_CASE("the sudoku hand-in finds the same solutions") {
    Commands commands = grids(5);
    for (const char* path :
         {"sudoku/examples/lecture.csv", "sudoku/examples/needs-search.txt"}) {
      for (const std::string& save : saved_copies(path)) {
        commands.push_back(save + "sudoku --method ac3 <f");
      }
    }
    for (const char* name : {"suinput.csv", "handout-6-needs-search.txt",
                             "clashing-givens.txt", "sparse-unsolvable.txt"}) {
      commands.push_back(cat("(cp \"$ROOT/tests/cases/sudoku/", name,
                             "\" suinput.csv; sudoku; echo $?; "
                             "cat suoutput.csv)"));
    }
    expect_same(commands);
  }

  TEST_CASE("the hand-ins match their programs on many more problems [long]") {
    expect_same(games(101));
    expect_same(nim_positions(6));
    expect_same({"nim 24 24 24"});
    expect_same(boards(200, "cityblock"));
    expect_same(boards(20, "tilesout"));
    expect_same(cage_lists(1000));
    expect_same(grids(200));
  }

  TEST_CASE("the hand-ins refuse bad arguments in one line") {
    expect_refused({{"tictactoe", "seed"},
                    {"tictactoe 4x", "seed"},
                    {"tictactoe 2147483648", "seed"},
                    {"tictactoe 1 2", "seed"},
                    {"nim", "numbers of tokens"},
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
                    {"puzzle8", "INITIAL [GOAL] [HNAME]"},
                    {"puzzle8 1,4,2", "INITIAL must"},
                    {"puzzle8 112345678", "INITIAL must"},
                    {"puzzle8 14,2,3,0,5,6,7,8", "INITIAL must"},
                    {"puzzle8 1,4,2,3-0,5,6,7,8", "INITIAL must"},
                    {"puzzle8 142305678 h1", "HNAME must"},
                    {"puzzle8 142305678 012345678 h1", "HNAME must"},
                    {"puzzle8 1,4,2,3,0,5,6,7,8,99999999999", "INITIAL must"},
                    {"puzzle8 142305678 12345678", "GOAL must"},
                    {"puzzle8 021345678 patterns", "tilesout or cityblock"},
                    {"kenken a b", "one FILE"},
                    {"sudoku a b", "one FILE"},
                    {"sudoku - --method guess", "ac3, hidden or search"}});
  }

  TEST_CASE("the hand-ins refuse bad files in one line") {
    expect_refused(
        {{"kenken", "expected a list"},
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
         {"sudoku missing", "cannot open missing"},
         {"sudoku /dev/zero", "row 1"},
         {"sudoku \"$ROOT\"/tests/cases/sudoku/eight-rows.txt", "found 8"},
         {"sudoku \"$ROOT\"/tests/cases/sudoku/short-row.txt", "row 2"},
         {"sudoku \"$ROOT\"/tests/cases/sudoku/ten-in-a-cell.csv", "row 2"},
         {"echo 12,,3,4,5,6,7,8,9 | sudoku -", "row 1"},
         {"printf '%09d\\n' 0 0 0 0 0 0 0 0 0 0 | sudoku -", "found 10"}});
  }

  TEST_CASE("the hand-ins say when they cannot write their answer") {
    expect_refused(
        {{"tictactoe 1 >&-", "cannot write"},
         {"mkdir tictactoe.txt; tictactoe 1 >/dev/null", "tictactoe.txt"},
         {"nim 1 >&-", "cannot write"},
         {"puzzle8 142305678 >&-", "cannot write"},
         {"echo '[[(1,None),0]]' | kenken >&-", "cannot write"},
         {"cp \"$ROOT/sudoku/examples/lecture.csv\" suinput.csv; sudoku - "
          "<suinput.csv >&-",
          "cannot write"},
         {"mkdir suoutput.csv; sudoku", "suoutput.csv"}});
  }

  TEST_CASE("the sudoku hand-in keeps suoutput.csv when it has no grid") {
    const Sandbox box;
    box.write("suoutput.csv", "earlier");
    expect_error(box, by_hand_in("sudoku"), "No suinput.csv");
    expect_error(box, by_hand_in("sudoku </dev/zero"), "row 1");
    box.write("suinput.csv", "1,2,3\n");
    expect_error(box, by_hand_in("sudoku"), "row 1");
    CHECK_EQ(box.read("suoutput.csv"), "earlier");
  }

  TEST_CASE("sudoku's weaker methods leave the two CSV files alone") {
    const Sandbox box;
    box.write("suinput.csv", file_text("sudoku/examples/lecture.csv"));
    box.write("suoutput.csv", "earlier");
    box.write("grid", file_text("sudoku/examples/needs-search.txt"));
    for (const std::string command :
         {"sudoku --method ac3", "sudoku --method hidden"}) {
      const std::string answer = box.run(command + " grid").out;
      CHECK(common::starts_with(answer, "***7****3\n"));
      expect(box, command + " <grid", answer, 3);
      expect(box, by_hand_in(command + " <grid"), answer, 3);
    }
    CHECK_EQ(box.read("suoutput.csv"), "earlier");
  }

  TEST_CASE("the nim hand-in refuses piles that are too large to search") {
    for (const char* piles :
         {"10000", "100 100 100", "1000000000000000000 5"}) {
      expect_error(by_hand_in(cat("nim ", piles)), "too many tokens", 3);
    }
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

  TEST_CASE("under C++98, a hand-in's first error names the flag [long]" *
            doctest::skip(!has("g++"))) {
    for (const char* name : kNames) {
      const Result result =
          run(cat("g++ -std=c++98 -fsyntax-only ", source_of(name),
                  " 2>&1 | grep 'error: ' | sed 1q"));
      INFO(name, ": ", result.out);
      CHECK(contains(result.out, "Add the flag -std=c++1"));
    }
  }

  TEST_CASE(
      "a user's program builds with the manual's link line, for all five "
      "[long]") {
    for (const char* name : kNames) {
      expect(cat("\"$BUILT/interface/", name, '"'), "");
    }
  }
}

}  // namespace tests::hand_in
