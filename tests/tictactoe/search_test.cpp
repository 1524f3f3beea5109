// Copyright 2026 The ai-course-solvers contributors.
#include <optional>
#include <string>
#include <vector>

#include "tests/support/disguise.h"
#include "tests/support/expect.h"
#include "tests/tictactoe/oracle.h"
#include "tic-tac-toe/formats.h"
#include "tic-tac-toe/game.h"
#include "tic-tac-toe/players.h"

namespace tests::noughts {

using common::GameAlgorithm;
using PlainSearch = tictactoe::Search<common::NoGameObserver>;

TEST_SUITE("tictactoe") {
  TEST_CASE("every agent makes the stated choice in all 5,478 positions") {
    REQUIRE_EQ(values().size(), 5478);
    common::NoGameObserver observer;
    for (const auto algorithm :
         {GameAlgorithm::kMinimax, GameAlgorithm::kAlphaBeta}) {
      for (const bool memo : {false, true}) {
        PlainSearch search({}, algorithm, memo, &observer);
        for (const auto& [position, value] : values()) {
          const tictactoe::Board board =
              tictactoe::read_position(rows_of(position));
          REQUIRE_EQ(tictactoe::decide(board, &search).value_or(-1),
                     choice_at(position));
          REQUIRE_EQ(search.value(board), value);
        }
      }
    }
  }

  TEST_CASE("exactly the reachable boards are read as positions") {
    for (int number = 0; number < 19683; ++number) {
      Position position;
      for (int rest = number; position.size() < 9; rest /= 3)
        position += "-xo"[rest % 3];
      const bool accepted = refusal([&] {
                              tictactoe::read_position(rows_of(position));
                            }) == "accepted";
      REQUIRE_EQ(accepted, (values().count(position) == 1));
    }
  }

  TEST_CASE("a drawn board may have spaces for its empty squares") {
    common::Random random(2);
    for (const auto& [position, value] : values()) {
      const std::string bar = one_of({"|", " | "}, &random);
      const std::string frame = one_of({"", "|"}, &random);
      const std::string rule = one_of(
          {"", "-----\n", "---------\n", "---+---+---\n", "---|---|---\n"},
          &random);
      std::string text = frame;
      for (const char c : rows_of(position).substr(0, 17)) {
        text += c == ','    ? bar
                : c == '-'  ? " "
                : c == '\n' ? cat(frame, c, rule, frame)
                            : cat(c);
      }
      INFO(text);
      REQUIRE_EQ(
          tictactoe::write_game({tictactoe::read_position(text + frame)}),
          rows_of(position));
    }
  }

  TEST_CASE("O never loses, whatever X plays") {
    std::vector<Position> open = {"---------"};
    while (!open.empty()) {
      const Position position = open.back();
      open.pop_back();
      REQUIRE_FALSE(has_won(position, 'x'));
      if (is_over(position)) continue;
      if (side_to_move(position) == 'o') {
        const tictactoe::Board board =
            tictactoe::read_position(rows_of(position));
        REQUIRE_EQ(tictactoe::minimax(board), tictactoe::alphabeta(board));
        open.push_back(after(position, *tictactoe::minimax(board)));
        continue;
      }
      for (int square = 0; square < 9; ++square) {
        if (position[square] == '-') open.push_back(after(position, square));
      }
    }
  }

  TEST_CASE("--explain and --dot show the move that is played") {
    int index = 0;
    for (const auto& [position, value] : values()) {
      if (is_over(position) || index++ % 100 != 0) continue;
      const std::string command =
          cat("tictactoe --depth 1 --board '", rows_of(position), "' ");
      const int square = choice_at(position);
      INFO(command);
      const Result told = run(command + "--explain");
      CHECK_EQ(told.out, cat(square, '\n'));
      CHECK(contains(told.err, cat("MAX plays square ", square)));
      const std::string dot = run(command + "--dot").out;
      const size_t red = dot.find("color=red");
      CHECK_EQ(dot.find(cat("square ", square)), dot.find("square ", red));
    }
  }

  TEST_CASE("the plain tree has 549,946 nodes, and alpha-beta visits 18,297") {
    const std::string command =
        "tictactoe --board ---/---/--- --no-memo --stats";
    CHECK_EQ(statistic(run(command + " --agent minimax"), "nodes"), 549946);
    CHECK_EQ(statistic(run(command), "nodes"), 18297);
  }

  TEST_CASE(
      "a game is read back from any spelling, and damage is refused or valid") {
    common::Random random(1);
    for (int seed = 0; seed < 1000; ++seed) {
      const std::string game = tictactoe::write_game(
          tictactoe::play(tictactoe::RandomPlayer(seed), tictactoe::alphabeta));
      const std::string comma =
          one_of({",", ", ", " ", "", "\t", " | "}, &random);
      const std::string x = one_of({"x", "X"}, &random);
      const std::string blank = one_of({"-", "–"}, &random);
      std::string text;
      for (const char c : game) {
        text += c == ',' ? comma : c == 'x' ? x : c == '-' ? blank : cat(c);
      }
      INFO(text);
      REQUIRE_EQ(
          tictactoe::write_game(tictactoe::read_game(resave(text, &random))),
          game);
      const std::string damaged = damage(
          rows_of(std::next(values().begin(), seed * 5)->first), &random);
      expect_refused_or_valid([&] { return tictactoe::read_position(damaged); },
                              [](const tictactoe::Board& board) {
                                Position position;
                                for (int i = 0; i < 9; ++i)
                                  position +=
                                      "-xo"[static_cast<int>(board.at(i))];
                                return values().count(position) == 1;
                              });
      expect_refused_or_valid(
          [&] { return tictactoe::read_game(damage(text, &random)); },
          [](const auto& boards) {
            return !boards.empty() && boards.size() < 12;
          });
    }
  }
}

}  // namespace tests::noughts
