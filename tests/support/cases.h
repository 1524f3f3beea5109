// Copyright 2026 The ai-course-solvers contributors.
// The tables in tests/cases, which list files and commands with their results.
#pragma once

#include <regex.h>

#include <string>
#include <vector>

#include "tests/support/expect.h"

namespace tests {

// The rows of a table, less its header.
inline std::vector<std::vector<std::string>> rows_in(const std::string& path) {
  const std::string table = file_text(path);
  std::vector<std::vector<std::string>> rows;
  for (const std::string_view line : common::tokens(table, "\n")) {
    const std::vector<std::string_view> fields = common::split(line, '\t');
    REQUIRE_EQ(fields.size(), 3);
    rows.emplace_back(fields.begin(), fields.end());
  }
  rows.erase(rows.begin());
  return rows;
}

// The pattern is a POSIX one, in which \t, \n, \d and [\s\S] may be written.
inline bool is_found(std::string pattern, const std::string& text) {
  for (size_t at = 0; (at = pattern.find('\\', at)) != std::string::npos;
       ++at) {
    if (pattern[at + 1] == 't') pattern.replace(at, 2, "\t");
    if (pattern[at] == '\\' && pattern[at + 1] == 'n')
      pattern.replace(at, 2, "\n");
  }
  for (const auto& [from, to] :
       {std::pair("\\d", "[0-9]"), {"[[0-9],]", "[0-9,]"}, {"[\\s\\S]", "."}}) {
    for (size_t at = 0; (at = pattern.find(from)) != std::string::npos;)
      pattern.replace(at, std::string_view(from).size(), to);
  }
  regex_t compiled;
  REQUIRE_EQ(regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NOSUB), 0);
  const bool found = regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
  regfree(&compiled);
  return found;
}

inline bool has_python2() { return run("python2 -c ''").exit == 0; }

// Runs the commands of a table in tests/cases. The shell runs `first` before
// each. Returns how many there were.
inline int expect_listed_commands(const std::string& table,
                                  const std::string& first = "") {
  const Sandbox box;
  box.run("cp -R \"$ROOT\"/tests/cases/* .");
  int count = 0;
  for (const auto& row : rows_in("tests/cases/" + table)) {
    if (contains(row[0], "python2-") && !has_python2()) continue;
    Result result = box.run(cat("PATH=\"$BUILT:$PATH\"; ", first, row[0]));
    if (!result.out.empty()) result.out.pop_back();
    INFO(row[0], "\n", result.out, result.err);
    CHECK(is_found(cat("^(", row[1], ")$"), cat(result.exit)));
    CHECK(is_found(row[2], result.out));
    ++count;
  }
  return count;
}

}  // namespace tests
