// Copyright 2026 The ai-course-solvers contributors.
// Assertions about commands and errors.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.h"
#include "common/strings.h"
#include "tests/support/sandbox.h"

namespace tests {

using common::cat;
using common::contains;

// The lines that are not empty.
inline std::vector<std::string> lines_of(const std::string& text) {
  const std::vector<std::string_view> lines = common::tokens(text, "\n");
  return {lines.begin(), lines.end()};
}

inline void expect(const Sandbox& box, const std::string& command,
                   const std::string& out, int exit = 0) {
  const Result result = box.run(command);
  INFO(command, "\n", result.err);
  CHECK_EQ(result.out, out);
  CHECK_EQ(result.exit, exit);
}

inline void expect(const std::string& command, const std::string& out,
                   int exit = 0) {
  expect(Sandbox(), command, out, exit);
}

// No answer, and one line that names the cause.
inline void expect_error(const Sandbox& box, const std::string& command,
                         std::string_view cause, int exit = 2) {
  const Result result = box.run(command);
  INFO(command, "\n", result.err);
  REQUIRE_EQ(result.out, "");
  CHECK_EQ(result.exit, exit);
  CHECK(contains(result.err, cause));
  CHECK_EQ(std::count(result.err.begin(), result.err.end(), '\n'), 1);
}

inline void expect_error(const std::string& command, std::string_view cause,
                         int exit = 2) {
  expect_error(Sandbox(), command, cause, exit);
}

// "3: cause" for the BadInput that `read` throws on line 3.
template <typename Read>
std::string refusal(Read read) {
  try {
    read();
  } catch (const common::BadInput& error) {
    return cat(error.line(), ": ", error.what());
  }
  return "accepted";
}

// For damaged text: `read` must refuse it with a short line that says
// something, or else give a problem that `is_valid`.
template <typename Read, typename Valid>
void expect_refused_or_valid(Read read, Valid is_valid) {
  bool valid = false;
  const std::string error = refusal([&] { valid = is_valid(read()); });
  INFO(error);
  const auto is_control = [](unsigned char c) { return c < ' '; };
  REQUIRE((error == "accepted"
               ? valid
               : error.size() > 12 && error.size() < 300 &&
                     std::none_of(error.begin(), error.end(), is_control)));
}

// The value of a line of --stats.
inline int64_t statistic(const Result& result, const std::string& name) {
  const size_t at = result.err.find(name + ": ");
  REQUIRE_NE(at, std::string::npos);
  return std::stoll(result.err.substr(at + name.size() + 2));
}

}  // namespace tests
