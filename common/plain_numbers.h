// Copyright 2026 The ai-course-solvers contributors.
#pragma once

#include <cstring>
#include <sstream>
#include <string>
#include <vector>

#include "common/error.h"

namespace common {

// The numbers in a list such as 2 3 5, (2,3,5) or [2, 3, 5].
inline std::vector<int> numbers_in(const std::string& text) {
  std::stringstream list;
  for (const char c : text + ' ') list.put(std::strchr("()[],", c) ? ' ' : c);
  std::vector<int> numbers;
  for (int n = 0; list >> n && n >= 0 && list.peek() <= ' ';) {
    numbers.push_back(n);
  }
  const bool has_gap = numbers.empty() || text.find(",,") != std::string::npos;
  if (list.eof() && !has_gap) return numbers;
  throw BadInput("found '" + text + "'; expected whole numbers, as in 2,3,5");
}

}  // namespace common
