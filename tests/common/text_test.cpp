// Copyright 2026 The ai-course-solvers contributors.
#include "common/read/text.h"

#include <string>
#include <vector>

#include "common/numbers.h"
#include "common/random.h"
#include "common/read/line_reader.h"
#include "common/strings.h"
#include "tests/support/disguise.h"
#include "tests/support/expect.h"

namespace tests::shared {

TEST_SUITE("common") {
  TEST_CASE("plain text has LF line ends, and ASCII for typographic signs") {
    CHECK_EQ(common::plain_text("\uFEFFa\r\nb\rc\r"), "a\nb\nc\n");
    CHECK_EQ(common::plain_text("‘+’ × ÷ １２\u00A0−\u200B3"), "'+' x / 12 -3");
    // Nothing else is changed or decoded.
    CHECK_EQ(common::plain_text("é \xD7 \xE2\x80"), "é \xD7 \xE2\x80");
    CHECK_EQ(common::uncoloured_text("\x1B[1;31mx\x1B[0m\x1B[2J"), "x");
  }

  TEST_CASE("UTF-16 is refused by name, with the cure") {
    const Sandbox box;
    box.write("f", std::string("\xFF\xFE"
                               "1\0\n\0",
                               6));
    for (const char* command : {"sudoku f", "kenken f", "sudoku --batch f",
                                "kenken --batch f", "puzzle8 --batch f"})
      expect_error(box, command,
                   "may be UTF-16 or a workbook; save it as UTF-8");
    CHECK(contains(box.run("nim 1 --check f").out,
                   "unreadable\tthis is not UTF-8"));
  }

  TEST_CASE("a word has two different letters, and more letters than digits") {
    for (const char* words : {"Problem 3", "Grid01", "9 x 9 Sudoku", "数独 1",
                              "--- Puzzle ---", "Week 3 puzzle,,,,"})
      CHECK_MESSAGE(common::has_word(words, "xX"), std::string(words));
    for (const char* data : {"X95Xx3X4X", "oo3o2o6oo", "□95□□3□4□", "53ab70000",
                             "None,NaN,2E+00", "#NAME?,1"})
      CHECK_MESSAGE(!common::has_word(data, "xX"), std::string(data));
  }

  TEST_CASE("the lines of a batch do not depend on where its blocks end") {
    common::Random random(1);
    const Sandbox box;
    std::vector<std::string> lines;
    std::string text;
    while (text.size() < 600'000) {
      lines.emplace_back(1 + random.below(random.below(50) == 0 ? 9000 : 3),
                         'a');
      text += lines.back() + one_of({"\n", "\r\n", "\r"}, &random);
    }
    box.write("f", text + "last");
    lines.emplace_back("last");
    common::LineReader reader(box.path("f"));
    size_t count = 0;
    for (common::Block block; reader.next(1 + random.below(3000), &block);) {
      for (const common::Line& line : block.lines) {
        REQUIRE_EQ(cat(line.text), lines.at(count++));
        REQUIRE_EQ(line.number, count);
      }
    }
    CHECK_EQ(count, lines.size());
  }

  TEST_CASE("numbers are strict") {
    CHECK_EQ(common::parse_integer("-9223372036854775808", "n"), INT64_MIN);
    CHECK_EQ(common::parse_integer("+07", "n"), 7);
    for (const char* text :
         {"", "4x", "1.0", "1e3", "0x1", "--1", "+-1", "9223372036854775808"}) {
      CHECK_NE(refusal([&] { common::parse_integer(text, "n"); }), "accepted");
    }
  }

  TEST_CASE("echoed input is short and has no control characters") {
    CHECK_EQ(common::quote("a\tb\x1B[0m"), "'a\\tb\\x1b[0m'");
    CHECK_EQ(common::escape("é\xE9\xC2\x9B"), "é\\xe9\\xc2\\x9b");
    CHECK_LT(common::quote(std::string(5000, 'x')).size(), 60);
  }

  TEST_CASE("the generator gives SplitMix64's published numbers") {
    common::Random random(1234567);
    CHECK_EQ(random.next(), 6457827717110365317U);
    CHECK_EQ(random.next(), 3203168211198807973U);
  }
}

}  // namespace tests::shared
