// Copyright 2026 The ai-course-solvers contributors.
#include <regex>  // NOLINT(build/c++11)
#include <string>
#include <utility>
#include <vector>

#include "tests/support/expect.h"

namespace tests::shared {

// What an error must say, for each file that has a fault.
std::string_view cause_for(std::string_view file) {
  const std::pair<std::string_view, std::string_view> causes[] = {
      {"eight-rows", "8 rows"},        {"short-row", ":2: found 8 cells"},
      {"ten-in-a-cell", "'10'"},       {"cell-in-no-cage", "cell 14"},
      {"cell-in-two-cages", "cell 5"}, {"no-op-on-two-cells", "cage 1 "},
      {"minus-on-one-cell", "cage 9 "}};
  for (const auto& [name, cause] : causes) {
    if (contains(file, name)) return cause;
  }
  return "a cause that this test knows";
}

TEST_SUITE("common") {
  TEST_CASE("each file in tests/cases gives its listed result") {
    const std::string table = file_text("tests/cases/expected.tsv");
    const std::vector<std::string_view> rows = common::tokens(table, "\n");
    REQUIRE_GT(rows.size(), 30);
    for (size_t i = 1; i < rows.size(); ++i) {
      const std::vector<std::string_view> fields = common::split(rows[i], '\t');
      const std::string_view program = fields[0].substr(0, fields[0].find('/'));
      const std::string command =
          cat(program, " \"$ROOT/tests/cases/", fields[0], '"');
      if (fields[1] == "2") {
        expect_error(command, cause_for(fields[0]));
        continue;
      }
      const Result result = run(command);
      INFO(command, result.err);
      CHECK_EQ(cat(result.exit), cat(fields[1]));
      CHECK_EQ(common::join(common::tokens(result.out,
                                           program == "sudoku" ? ",\n" : "\n"),
                            ""),
               cat(fields[2]));
    }
  }

  TEST_CASE("each command in tests/cases gives its listed result") {
    const std::string table = file_text("tests/cases/commands.tsv");
    const std::vector<std::string_view> rows = common::tokens(table, "\n");
    REQUIRE_GT(rows.size(), 25);
    for (size_t i = 1; i < rows.size(); ++i) {
      const std::vector<std::string_view> fields = common::split(rows[i], '\t');
      Result result = run(cat("cd \"$ROOT/tests/cases\"; ", fields[0]));
      if (!result.out.empty()) result.out.pop_back();
      INFO(cat(fields[0]), "\n", result.out, result.err);
      CHECK_EQ(cat(result.exit), cat(fields[1]));
      CHECK(std::regex_search(result.out, std::regex(cat(fields[2]))));
    }
  }
}

}  // namespace tests::shared
