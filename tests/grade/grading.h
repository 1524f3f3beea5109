// Copyright 2026 The ai-course-solvers contributors.
// What the tests of grade share.
#pragma once

#include <string>
#include <vector>

#include "tests/support/expect.h"

namespace tests::grading {

using Words = std::vector<std::string>;

// The start of a command. Scratch folders go where a test can see that they are
// removed. Many submissions here are scripts that call our programs, which they
// may do because grade counts the folders of LD_LIBRARY_PATH as the system's.
inline std::string grade() {
  return cat(
      "mkdir -p tmp; TMPDIR=\"$PWD/tmp\" ",
      "LD_LIBRARY_PATH=\"$BUILT/bin:$LD_LIBRARY_PATH\" \"$BUILT/grade\" ",
      can_confine() ? "" : "--unconfined ");
}

constexpr char kHeader[] = "submission\tpassed\ttotal\tfirst fault\n";

inline bool has_python() {
  static const bool found = has("python3");
  return found;
}

inline std::string solution(const std::string& stem) {
  return file_text(cat("tests/grade/solutions/", stem, ".py"));
}

// NOLINTBEGIN(whitespace/indent_namespace)
// A Nim module that is right, and quick.
constexpr char kNim[] =
    "def minimax(p):\n"
    "    s = p[0] ^ p[1] ^ p[2]\n"
    "    return max((p[i] - (p[i] ^ s) if s else min(p[i], 1), i)\n"
    "               for i in (0, 1, 2))\n"
    "alphabeta = minimax\n";
// NOLINTEND

struct Row {
  std::string name;
  std::string passed;
  std::string fault;  // in an expected row, a part of it
};

inline std::vector<Row> rows_of(const std::string& table) {
  std::vector<Row> rows;
  for (const std::string_view line : common::tokens(table, "\n")) {
    const std::vector<std::string_view> fields = common::split(line, '\t');
    REQUIRE_EQ(fields.size(), 4);
    rows.push_back({cat(fields[0]), cat(fields[1]), cat(fields[3])});
  }
  REQUIRE_FALSE(rows.empty());
  rows.erase(rows.begin());
  return rows;
}

// Runs grade with these arguments, and checks its table.
inline void expect_rows(const Sandbox& box, const std::string& arguments,
                        const std::vector<Row>& expected) {
  const Result result = box.run(grade() + arguments);
  INFO(arguments, "\n", result.out, result.err);
  const std::vector<Row> rows = rows_of(result.out);
  REQUIRE_EQ(rows.size(), expected.size());
  bool has_fault = false;
  for (size_t i = 0; i < rows.size(); ++i) {
    CHECK_EQ(cat(rows[i].name, ' ', rows[i].passed),
             cat(expected[i].name, ' ', expected[i].passed));
    INFO(rows[i].name, " should say: ", expected[i].fault);
    CHECK(contains(rows[i].fault, expected[i].fault));
    CHECK_EQ(rows[i].fault.empty(), expected[i].fault.empty());
    has_fault = has_fault || !rows[i].fault.empty();
  }
  CHECK_EQ(result.exit, has_fault ? 1 : 0);
  expect(box, "ls -A tmp", "");
}

struct Planted {
  std::string source;
  int passed;  // -1 if it is not graded
  std::string fault = {};
};

// Grades source files with this suffix, or without one shell scripts. Nothing
// may be written beside them.
inline void expect_marks(const std::string& arguments,
                         const std::vector<Planted>& planted,
                         const std::string& suffix = "") {
  const Sandbox box;
  std::string names;
  std::vector<Row> rows;
  for (const auto& [source, passed, fault] : planted) {
    const std::string name = cat('s', rows.size(), suffix);
    box.write(name, (suffix.empty() ? "#!/bin/sh\n" : "") + source + '\n');
    names += ' ' + name;
    rows.push_back({name, passed < 0 ? "" : cat(passed), fault});
  }
  expect_rows(box, arguments + names, rows);
  expect(box, "ls -A | grep -v '^s[0-9]'", "tmp\n");
}

}  // namespace tests::grading
