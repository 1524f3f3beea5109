// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <string>

#include "puzzle8/formats.h"
#include "tests/support/disguise.h"
#include "tests/support/expect.h"
#include "tests/support/tiles.h"

namespace tests::sliding {

TEST_SUITE("puzzle8") {
  TEST_CASE("the handout's example, however it is typed") {
    for (const char* words :
         {"1,4,2,3,0,5,6,7,8 0,1,2,3,4,5,6,7,8 tilesout", "142305678",
          "1423x5678 _12345678", "'3\n142\n3_5\n678'",
          "'[1, 4, 2, 3, 0, 5, 6, 7, 8]' cityblock", "'1 4 2\n3 0 5\n6 7 8'",
          "'[[1,4,2],[3,0,5],[6,7,8]]' 012345678 --explain"}) {
      expect(cat("puzzle8 ", words), "[1, 0]\n");
    }
    expect("puzzle8 012345678", "[]\n");
    const Result none = run("puzzle8 021345678 --stats");
    CHECK_EQ(none.out, "None\n");
    CHECK_EQ(none.exit, 1);
    CHECK_EQ(statistic(none, "nodes"), 0);
  }

  TEST_CASE("bad boards and limits are named") {
    expect_error("puzzle8", "expected a board");
    expect_error("puzzle8 1,4,2", "3 tiles");
    expect_error("puzzle8 112345678", "tile 1 occurs twice");
    expect_error("puzzle8 142305678 012345678 euclid", "'euclid'");
    expect_error("puzzle8 142305678 0,1", "2 tiles");
    expect_error("puzzle8 806547231 --max-nodes 100", "100 nodes", 3);
    expect_error(
        "puzzle8 0,15,14,13,12,11,10,9,8,7,6,5,4,3,1,2 cityblock --max-nodes "
        "999",
        "999 nodes", 3);
    expect_error("puzzle8 1,2,3,7,4,5,6,11,8,9,10,15,12,13,14,0 --max-nodes 3",
                 "3 nodes", 3);
    expect_error("puzzle8 --generate 3 --depth 31", "2");
  }

  TEST_CASE("nodes are children, less the move back") {
    CHECK_EQ(statistic(run("puzzle8 142305678 --stats"), "nodes"), 6);
    CHECK(contains(
        run("puzzle8 142305678 --explain").err,
        "Blank to cell 1 gives 1 _ 2 / 3 4 5 / 6 7 8 (g = 1, h = 1, f = 2)"));
  }

  TEST_CASE("a batch keeps its order and reports a bad line in its place") {
    const Sandbox box;
    box.write("in",
              "# boards\n142305678\t2\n\n1,2\n021345678\n"
              "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15\t1\n");
    const Result result = box.run("puzzle8 --batch in --jobs 3");
    CHECK_EQ(result.exit, 2);
    CHECK(common::starts_with(result.out, "[1, 0]\nerror: line 4: "));
    CHECK(contains(result.out, "\nNone\n[0]\n"));
    CHECK_EQ(box.run("echo 806547231 | puzzle8 --batch - --max-nodes 5").exit,
             3);
  }

  TEST_CASE("a batch of 15 tiles counts the same nodes with any jobs") {
    const Sandbox box;
    common::Random random(1);
    std::string boards;
    for (int i = 0; i < 4; ++i) {
      boards += common::join(scramble(tiles_in_order(16), 200, &random), ",");
      boards += '\n';
    }
    box.write("in", boards);
    const Result one = box.run("puzzle8 --batch in --stats --jobs 1");
    const Result three = box.run("puzzle8 --batch in --stats --jobs 3");
    CHECK_EQ(one.exit, 0);
    CHECK_EQ(one.out, three.out);
    CHECK_EQ(one.out, box.run("cat in | puzzle8 --batch -").out);
    CHECK_EQ(statistic(one, "nodes"), statistic(three, "nodes"));
  }

  TEST_CASE(
      "a batch of nine tiles gets paths of the same lengths from patterns") {
    const Sandbox box;
    box.run("puzzle8 --generate 900 | sed 's/,/, /g;n;s/,//g;n' >in");
    const std::string lengths = " | tr -d '0-9 '";
    expect(box, "puzzle8 --batch in patterns --jobs 3" + lengths,
           box.run("puzzle8 --batch in" + lengths).out);
  }

  TEST_CASE("--check searches only for a verdict that needs it") {
    const Sandbox box;
    box.run("puzzle8 806547231 >right; echo '[0]' >short; echo None >none");
    expect(box,
           "puzzle8 806547231 --max-nodes 9 --check short right none | cut -f2",
           "wrong\nunreadable\nwrong\n");
    CHECK_EQ(statistic(box.run("puzzle8 806547231 --stats --check short none"),
                       "nodes"),
             0);
  }

  TEST_CASE("--check names each kind of fault") {
    const Sandbox box;
    const auto verdict = [&](const std::string& board,
                             const std::string& text) {
      box.write("a", text);
      return box.run("puzzle8 " + board + " --check a").out.substr(2);
    };
    CHECK_EQ(verdict("142305678", "1 0"), "ok\n");
    CHECK_EQ(verdict("021345678", "None"), "ok\n");
    CHECK_EQ(verdict("012345678", "[]"), "ok\n");
    CHECK(contains(verdict("142305678", "[0]"),
                   "move 1: the blank is in cell 4"));
    CHECK(contains(verdict("142305678", "[1]"), "not at the goal"));
    CHECK(contains(verdict("142305678", "[1,2,1,0]"), "the shortest has 2"));
    CHECK(contains(verdict("142305678", "None"), "can be reached"));
    CHECK(contains(verdict("021345678", "[]"), "expected None"));
  }

  TEST_CASE(
      "a board is read back from any spelling, and damage is refused or "
      "valid") {
    common::Random random(4);
    for (int trial = 0; trial < 1000; ++trial) {
      const size_t width = 3 + trial % 2;
      Tiles tiles = tiles_in_order(width * width);
      random.shuffle(&tiles);
      const std::string comma =
          one_of({",", ", ", " ", "\t", ";", " | "}, &random);
      const std::string row_end = one_of({comma, "\n", " / "}, &random);
      const std::string brackets = one_of({"()", "[]", "  "}, &random);
      std::string text = one_of({"", "initial = "}, &random) + brackets[0];
      for (size_t cell = 0; cell < tiles.size(); ++cell) {
        text += cat(cell == 0           ? ""
                    : cell % width == 0 ? row_end
                                        : comma,
                    tiles[cell]);
      }
      text += brackets[1];
      INFO(text);
      REQUIRE_EQ(
          puzzle8::write_board(puzzle8::read_board(resave(text, &random))),
          common::join(tiles, ","));
      expect_refused_or_valid(
          [&] { return puzzle8::read_batch_line(damage(text, &random)); },
          [](const puzzle8::Board& board) {
            Tiles read(board.size());
            for (int cell = 0; cell < board.size(); ++cell)
              read[cell] = board.at(cell);
            std::sort(read.begin(), read.end());
            return read == tiles_in_order(9) || read == tiles_in_order(16);
          });
    }
  }
}

}  // namespace tests::sliding
