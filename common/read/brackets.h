// Copyright 2026 The ai-course-solvers contributors.
// Follows the brackets of a text, to see that they pair up.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace common {

constexpr std::string_view kOpeningBrackets = "[({";
constexpr std::string_view kClosingBrackets = "])}";
constexpr size_t kMaxBracketDepth = 16;

// Both functions throw BadInput.
class Brackets {
 public:
  // Takes the next character, which need not be a bracket.
  void see(char c, int64_t line);
  void expect_closed() const;
  size_t depth() const { return open_.size(); }

 private:
  struct Open {
    char bracket;
    int64_t line;
  };
  std::vector<Open> open_;
};

}  // namespace common
