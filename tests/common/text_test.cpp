// Copyright 2026 The ai-course-solvers contributors.
#include "common/text/text.h"

#include <string>

#include "common/text/encoding.h"
#include "common/text/numbers.h"
#include "common/tools/random.h"
#include "tests/support/expect.h"

namespace tests::shared {

TEST_SUITE("common") {
  TEST_CASE("normalize() undoes encodings, line ends and typography") {
    using std::string_literals::operator""s;
    CHECK_EQ(common::normalize("\xEF\xBB\xBF"
                               "a\r\nb\rc\r\r\n"),
             "a\nb\nc\n");
    CHECK_EQ(common::normalize("\xFF\xFE"
                               "1\0\n\0"s),
             "1\n");
    CHECK_EQ(common::normalize("\0"
                               "1\0"
                               "2"s),
             "12");
    CHECK_EQ(common::normalize("\x91+\x92 \xD7 \xF7"), "'+' x /");
    CHECK_EQ(common::normalize("１２\u00A0−\u200B3"), "12 -3");
    CHECK_EQ(common::normalize("\x1B[1;31mx\x1B[0m\x1B[2J"), "x");
    CHECK_EQ(common::normalize("np.array([np.int64(4)])"), "np.array([4])");
    CHECK(contains(refusal([] { common::normalize("a\n\x01"); }),
                   "2: found the control character \\x01"));
    CHECK(contains(refusal([] { common::normalize("PK\3\4"); }), "workbook"));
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
    CHECK_LT(common::quote(std::string(5000, 'x')).size(), 60);
  }

  TEST_CASE("the generator gives SplitMix64's published numbers") {
    common::Random random(1234567);
    CHECK_EQ(random.next(), 6457827717110365317U);
    CHECK_EQ(random.next(), 3203168211198807973U);
  }
}

}  // namespace tests::shared
