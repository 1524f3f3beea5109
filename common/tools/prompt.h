// Copyright 2026 The ai-course-solvers contributors.
// Asking a person for a move.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/error.h"
#include "common/tools/output.h"

namespace common {

// Shows the prompt on standard error and reads a line. Gives nothing at the end
// of input, or if the person types "quit".
std::optional<std::string> ask_line(std::string_view prompt);

// Asks until `parse` takes the reply without throwing BadInput.
template <typename Move, typename Parser>
std::optional<Move> ask(std::string_view prompt, Parser parse) {
  while (const std::optional<std::string> reply = ask_line(prompt)) {
    try {
      return parse(*reply);
    } catch (const BadInput& error) {
      note(std::string(error.what()) + ". Try again.");
    }
  }
  note("\nThe game is left unfinished.");
  return std::nullopt;
}

}  // namespace common
