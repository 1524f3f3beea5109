// Copyright 2026 The ai-course-solvers contributors.
#include "common/games/prompt.h"

#include <cstdio>
#include <string>

#include "common/input.h"
#include "common/output.h"
#include "common/strings.h"

namespace common {

void ask(const std::string& prompt,
         const std::function<void(std::string_view)>& take) {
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
      return take(reply);
    } catch (const BadInput& error) {
      note(cat(error.what(), ". Try again."));
    }
  }
  note("\nThe game is left unfinished.");
}

}  // namespace common
