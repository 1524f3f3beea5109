// Copyright 2026 The ai-course-solvers contributors.
#include "tests/support/cases.h"

#include <map>
#include <string>

namespace tests::shared {

// expected.tsv says in words what an error must name. This is that, as a
// pattern.
std::string pattern_for(const std::string& demand) {
  const std::map<std::string, std::string> patterns = {
      {"says that the file is not UTF-8 and may be UTF-16",
       "not UTF-8.*may be UTF-16.*save it"},
      {"says that there are 8 rows", "found 8 rows"},
      {"names line 2 and its 8 cells", ":2: found 8 cells"},
      {"names line 2 and the value 10", ":2: found '10'"},
      {"names cell 14", "cell 14 "},
      {"names cell 5", "cell 5,"},
      {"names the first cage", "cage 1 "},
      {"names the last cage", "cage 9 "}};
  INFO(demand);
  REQUIRE_EQ(patterns.count(demand), 1);
  return patterns.at(demand);
}

TEST_SUITE("common") {
  TEST_CASE("each file in tests/cases gives its listed result") {
    const auto rows = rows_in("tests/cases/expected.tsv");
    REQUIRE_GT(rows.size(), 30);
    for (const auto& row : rows) {
      const std::string program = row[0].substr(0, row[0].find('/'));
      const Result result =
          run(cat(program, " \"$ROOT/tests/cases/", row[0], '"'));
      INFO(row[0], ": ", result.err);
      CHECK_EQ(cat(result.exit), row[1]);
      const std::string answer = common::join(
          common::tokens(result.out, program == "sudoku" ? ",\n" : "\n"), "");
      CHECK_EQ(answer, row[1] == "2" ? "" : row[2]);
      if (row[1] == "2") CHECK(is_found(pattern_for(row[2]), result.err));
    }
  }

  TEST_CASE("each command in tests/cases gives its listed result") {
    CHECK_GT(expect_listed_commands("commands.tsv"), 45);
    CHECK_GT(expect_listed_commands("trace.tsv"), 25);
  }
}

}  // namespace tests::shared
