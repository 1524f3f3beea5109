// Copyright 2026 The ai-course-solvers contributors.
// POSIX's extended regular expressions. Those of <regex> can overflow the stack
// on a long line.
#pragma once

#include <regex.h>

#include <array>
#include <optional>
#include <stdexcept>
#include <string>

namespace grade {

// The first match in the text, or that match's numbered `group`. ^ and $ match
// at each line.
inline std::optional<std::string> first_match(const std::string& text,
                                              const std::string& pattern,
                                              size_t group = 0) {
  regex_t compiled;
  if (regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NEWLINE) != 0)
    throw std::logic_error("bad pattern: " + pattern);
  std::array<regmatch_t, 10> spans{};
  const bool is_found =
      regexec(&compiled, text.c_str(), group + 1, spans.data(), 0) == 0;
  regfree(&compiled);
  if (!is_found) return std::nullopt;
  const regmatch_t& span = spans.at(group);
  return span.rm_so < 0 ? "" : text.substr(span.rm_so, span.rm_eo - span.rm_so);
}

inline bool matches(const std::string& text, const std::string& pattern) {
  return first_match(text, pattern).has_value();
}

}  // namespace grade
