// Copyright 2026 The ai-course-solvers contributors.
// Asking a person for a move.
#pragma once

#include <cstdio>
#include <optional>
#include <string>

#include "common/text/strings.h"
#include "common/tools/input.h"
#include "common/tools/output.h"

namespace common {

// Shows the prompt on standard error, and asks again until `parse` takes the
// reply without throwing BadInput. Gives nothing at the end of input, or if the
// person types "quit".
template <typename Move, typename Parser>
std::optional<Move> ask(const std::string& prompt, Parser parse) {
  while (true) {
    Output().flush();
    std::fputs(prompt.c_str(), stderr);
    std::string reply;
    for (int c = std::getchar(); c != '\n' && c != EOF; c = std::getchar()) {
      if (reply.size() == kMaxLineBytes)
        throw BadInput("the reply is longer than the limit of 64 KiB");
      reply += static_cast<char>(c);
    }
    const bool has_ended = std::feof(stdin) != 0 || std::ferror(stdin) != 0;
    const std::string word = lower_case(trim(reply, " \t\r"));
    if (word == "q" || word == "quit" || (reply.empty() && has_ended)) break;
    try {
      return parse(reply);
    } catch (const BadInput& error) {
      note(cat(error.what(), ". Try again."));
    }
  }
  note("\nThe game is left unfinished.");
  return std::nullopt;
}

}  // namespace common
