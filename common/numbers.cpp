// Copyright 2026 The ai-course-solvers contributors.
#include "common/numbers.h"

#include <charconv>

#include "common/error.h"
#include "common/strings.h"

namespace common {

int64_t parse_integer(std::string_view text, std::string_view what, Range range,
                      int64_t line) {
  if (!is_integer(text)) {
    throw BadInput(cat(what, " is ", quote(text), "; expected a whole number"),
                   line);
  }
  const std::string_view digits = text.substr(text[0] == '+' ? 1 : 0);
  int64_t value = 0;
  const std::errc error =
      std::from_chars(digits.data(), digits.data() + digits.size(), value).ec;
  if (error == std::errc() && value >= range.min && value <= range.max)
    return value;
  throw BadInput(
      cat(what, " is ", quote(text), "; expected ",
          range.min == INT64_MIN ? "a number that fits in 64 bits"
                                 : cat(range.min, " to ", range.max)),
      line);
}

}  // namespace common
