// Copyright 2026 The ai-course-solvers contributors.
#include <string>
#include <vector>

#include "common/random.h"
#include "tests/support/expect.h"
#include "tests/tictactoe/oracle.h"

namespace tests::noughts {

std::string game_of(std::string_view squares) {
  std::string text;
  Position position = "---------";
  for (const char square : squares) {
    position = after(position, square - '0');
    text += (text.empty() ? "" : "\n") + rows_of(position);
  }
  return text;
}

TEST_SUITE("tictactoe") {
#ifdef __GLIBC__
  TEST_CASE("seed 42 plays 0 4 2 1 6 7") {
    const Sandbox box;
    for (const char* options :
         {"", "--agent minimax", "--agent minimax --no-memo",
          "--stats --explain"}) {
      expect(box, cat("tictactoe 42 ", options), game_of("042167"));
      CHECK_EQ(box.read("tictactoe.txt"), game_of("042167"));
    }
    // O may also win a move later, as plain minimax does.
    box.write("slower", game_of("04216357"));
    expect(box, "tictactoe 42 --check slower", "slower\tok\n");
    box.write("other", game_of("402635178"));
    expect(box, "tictactoe 42 --rand glibc --check other",
           "other\twrong\tseed: move 1: X played 4, but the seed draws 0\n", 1);
  }
#endif

  TEST_CASE("any int is a seed, and nothing else is") {
    for (const char* seed : {"-7", "0", "2147483647", "-2147483648"}) {
      expect(cat("tictactoe ", seed,
                 " >out && cmp out tictactoe.txt && tictactoe ", seed,
                 " --check out"),
             "out\tok\n");
    }
    expect_error("tictactoe", "expected one seed");
    expect_error("tictactoe 4x", "'4x'");
    expect_error("tictactoe 2147483648", "2147483647");
  }

  TEST_CASE("questions about a position") {
    expect("tictactoe --board xx-/oo-/--- && ls", "8\n");
    expect("tictactoe --board xox/xo-/o-- --moves",
           "1\tdraw\n2\tloss\n5\tloss\n");
    CHECK(contains(run("tictactoe --board ---/xox/-xo --explain").err,
                   "MAX plays square 6, which wins at once."));
    expect("tictactoe --board xxx/oo-/---", "None\n", 1);
    expect_error("tictactoe --board xx-/---/---", "X");
  }

  TEST_CASE("--check passes a game exactly if each O move is best") {
    const Sandbox box;
    common::Random random(2);
    std::string command = "tictactoe --check";
    std::vector<std::string> verdicts;
    for (int game = 0; game < 200; ++game) {
      std::string squares;
      std::string verdict = "ok";
      for (Position position = "---------"; !is_over(position);) {
        const int square = random.below(9);
        if (position[square] != '-') continue;
        if (side_to_move(position) == 'o' && !is_best(position, square)) {
          if (game % 2 == 0) continue;
          if (verdict == "ok") {
            verdict =
                cat("wrong\tmove ", squares.size() + 1, ": O played ", square);
          }
        }
        squares += cat(square);
        position = after(position, square);
      }
      box.write(cat("game", game), game_of(squares));
      command += cat(" game", game);
      verdicts.push_back(cat("game", game, '\t', verdict));
    }
    const std::string out = box.run(command).out;
    for (const std::string& verdict : verdicts) CHECK(contains(out, verdict));
  }

  TEST_CASE("--check names each kind of fault") {
    const Sandbox box;
    const std::string good = game_of("04216357");
    const auto verdict = [&](const std::string& text) {
      box.write("a", text);
      return box.run("tictactoe --check a").out.substr(2);
    };
    CHECK_EQ(verdict(rows_of("---------") + "\n\n" + good), "ok\n");
    CHECK_EQ(verdict(game_of("01")),
             "wrong\tmove 2: O played 1 and loses; 4 draws\n");
    CHECK(contains(verdict(game_of("0421")), "move 5: it is missing"));
    CHECK(contains(verdict(game_of("042163578")),
                   "move 9: the game was already over"));
    CHECK(contains(verdict(good.substr(19)),
                   "move 1: squares 0 and 4 were marked at once"));
    CHECK(contains(verdict(rows_of("o--------")), "it was X's turn"));
    CHECK(contains(verdict(game_of("0") + game_of("0")), "did not change"));
    CHECK(
        contains(verdict(game_of("0") + game_of("1")), "square 0 lost its X"));
    CHECK(contains(verdict(good.substr(0, 26)), "unreadable"));
  }

  TEST_CASE("--strict wants the handout's bytes, with any line ends") {
    const Sandbox box;
    box.write("game", game_of("04216357"));
    const auto verdict = [&](const std::string& edit) {
      return box
          .run(cat("{ ", edit,
                   "; } <game >a; tictactoe --strict --check a | cut -f2- | "
                   "cut -d: -f1"))
          .out;
    };
    for (const char* edit :
         {"cat", "sed 's/$/\r/'", "cat; echo", "printf %s \"$(cat)\""})
      CHECK_EQ(verdict(edit), "ok\n");
    for (const char* edit :
         {"tr x X", "tr , ' '", "sed 's/^$/ /'", "grep .", "echo; cat",
          "cat; echo; echo", "printf '%s\\n' -,-,- -,-,- -,-,- ''; cat"}) {
      CHECK_EQ(verdict(edit), "wrong\tformat\n");
    }
    CHECK_EQ(verdict("tr x X | sed 11q"), "wrong\tmove 4\n");
  }

  TEST_CASE("--explain and --dot show values, cut-offs and the chosen move") {
    const std::string command = "tictactoe --board xox/xo-/o-- ";
    const std::string told = run(command + "--explain").err;
    CHECK(contains(told, "MAX plays square 1"));
    CHECK(contains(told, "Cut-off"));
    CHECK(common::starts_with(told, "MAX (X) is to move"));
    const std::string game =
        run("tictactoe 42 --explain --depth 9; nim 2 3 5 --explain --depth 9")
            .err;
    CHECK(common::starts_with(game, "MAX (O) is to move"));
    CHECK(contains(game, "at least 0"));
    CHECK_FALSE(
        (contains(game, "at least -1") || contains(game, "at most +1")));
    const std::string tree = run(command + "--dot").out;
    CHECK(contains(tree, "n0 -> n1 [color=red"));
    CHECK(contains(tree, "pruned"));
    CHECK_FALSE(contains(run(command + "--dot --agent minimax").out, "pruned"));
  }

  TEST_CASE("--play asks again after a bad move and ends with its input") {
    const Result result =
        run("printf 'nine\\n9\\n0\\n0\\n' | tictactoe --play");
    CHECK_EQ(result.exit, 0);
    CHECK(contains(result.out + result.err, "'nine'"));
    CHECK(contains(result.out + result.err, "-,o,-\nx,-,-"));
  }
}

}  // namespace tests::noughts
