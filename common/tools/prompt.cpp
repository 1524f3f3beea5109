// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/prompt.h"

#include <cstdio>
#include <string>

#include "common/text/strings.h"
#include "common/tools/input.h"

namespace common {

std::optional<std::string> ask_line(std::string_view prompt) {
  Output().flush();
  std::fwrite(prompt.data(), 1, prompt.size(), stderr);
  std::string line;
  for (int c = std::getchar(); c != '\n'; c = std::getchar()) {
    if (c == EOF && line.empty()) return std::nullopt;
    if (c == EOF) break;
    if (line.size() == kMaxLineBytes) {
      throw BadInput("the reply is longer than the limit of 64 KiB");
    }
    line += static_cast<char>(c);
  }
  const std::string word = lower_case(trim(line, " \t\r"));
  if (word == "q" || word == "quit") return std::nullopt;
  return line;
}

}  // namespace common
