// Copyright 2026 The ai-course-solvers contributors.
// Holds a hand-in file to its full program: both get the same commands, and
// must give the same output, files and exit codes.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/expect.h"

namespace tests::hand_in {

using Commands = std::vector<std::string>;

// The command, with the hand-ins in place of the full programs.
inline std::string by_hand_in(const std::string& command) {
  return "PATH=\"$BUILT/homework:$PATH\"; " + command;
}

// Every command must be answered, so that two refusals cannot pass for a match.
inline void expect_same(const Commands& commands) {
  constexpr size_t kPerScript = 100;
  REQUIRE_FALSE(commands.empty());
  for (size_t first = 0; first < commands.size(); first += kPerScript) {
    const size_t count = std::min(kPerScript, commands.size() - first);
    std::string script;
    for (size_t i = 0; i < count; ++i) {
      script += commands[first + i] + "; echo \"exit $?@\"\n";
    }
    const std::string full_text = run(script).out;
    const std::string hand_in_text = run(by_hand_in(script)).out;
    const auto full = common::split(full_text, '@');
    const auto hand_in = common::split(hand_in_text, '@');
    REQUIRE_EQ(full.size(), count + 1);
    REQUIRE_EQ(hand_in.size(), count + 1);
    for (size_t i = 0; i < count; ++i) {
      INFO(commands[first + i]);
      const std::string answer(full[i]);
      REQUIRE_EQ(std::string(hand_in[i]), answer);
      REQUIRE_GT(answer.size(), std::string("\nexit 0").size());
      REQUIRE(common::is_one_of(answer.back(), "013"));
    }
  }
}

// Commands that save the file as f: as it is, with Windows line ends, with a
// byte-order mark, and with no final line end.
inline Commands saved_copies(const std::string& path) {
  const std::string file = cat("\"$ROOT/", path, '"');
  return {cat("cat ", file, " >f; "),
          cat("awk '{ printf \"%s\\r\\n\", $0 }' ", file, " >f; "),
          cat("printf '\\357\\273\\277' | cat - ", file, " >f; "),
          cat("printf %s \"$(cat ", file, ")\" >f; ")};
}

// Each pair is a command and a part of the one line that must refuse it.
inline void expect_refused(
    std::initializer_list<std::pair<const char*, const char*>> cases) {
  const Sandbox box;
  for (const auto& [command, cause] : cases) {
    expect_error(box, by_hand_in(command), cause);
  }
}

}  // namespace tests::hand_in
