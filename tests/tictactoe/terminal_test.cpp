// Copyright 2026 The ai-course-solvers contributors.
// What --play shows on a terminal, and what it writes to a pipe.
#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

#include "tests/support/expect.h"

namespace tests::terminal {

// NOLINTBEGIN(whitespace/indent_namespace)
// X blocks at 1, O takes 2, and X fills the last square.
constexpr char kShortGame[] =
    "printf '1\\n5\\n' | tictactoe --play --board xox/xo-/o--";
// NOLINTEND

// Runs the command with a new terminal as its standard output, and gives what
// the terminal has received. That must be little enough to fit in its buffer.
std::string shown_by(const std::string& command) {
  const int screen = posix_openpt(O_RDWR | O_NOCTTY);
  REQUIRE((screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0));
  const std::string device = ptsname(screen);
  const int kept_open = open(device.c_str(), O_WRONLY | O_NOCTTY);
  run(cat(command, " >", device));
  REQUIRE_EQ(write(kept_open, "$", 1), 1);  // marks the end of the output
  std::string shown;
  for (char c = 0; read(screen, &c, 1) == 1 && c != '$';) {
    if (c != '\r') shown += c;
  }
  close(kept_open);
  close(screen);
  return shown;
}

TEST_SUITE("tictactoe") {
  TEST_CASE("--play numbers the squares on a terminal" *
            doctest::skip(access("/dev/ptmx", R_OK | W_OK) != 0)) {
    CHECK(contains(shown_by(kShortGame),
                   "The agent plays 2.\n\n"
                   "  x o x     6 7 8\n"
                   "  x o -     3 4 5\n"
                   "  o x o     0 1 2\n"));
  }

  TEST_CASE("--play writes a plain record to a pipe") {
    expect(kShortGame,
           "x,o,x\nx,o,-\no,-,-\n\n"
           "X plays 1.\nx,o,x\nx,o,-\no,x,-\n\n"
           "O plays 2.\nx,o,x\nx,o,-\no,x,o\n\n"
           "X plays 5.\nx,o,x\nx,o,x\no,x,o\n\n"
           "It is a draw.\n");
  }
}

}  // namespace tests::terminal
