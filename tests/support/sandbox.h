// Copyright 2026 The ai-course-solvers contributors.
// Runs the real executables, as a user would, in a folder of their own.
#pragma once

#include <string>
#include <string_view>

namespace tests {

struct Result {
  int exit;  // 128 plus the signal, if one ended it
  std::string out;
  std::string err;
  double seconds;
};

std::string file_text(const std::string& path);

// A word for the shell.
std::string quoted(std::string_view text);

class Sandbox {
 public:
  // A command that takes over `limit` seconds is killed, and run() throws. The
  // usual limit is far more than any test needs: it only keeps a fault from
  // hanging the suite.
  explicit Sandbox(unsigned limit = 180);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  // A shell command. $ROOT is the repository and $BUILT the build folder, whose
  // programs are on its path. Its standard input is empty.
  Result run(const std::string& command) const;

  std::string path(const std::string& name) const;
  void write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;

 private:
  std::string folder_;
  unsigned limit_;
};

// For a command that needs no files from an earlier one.
Result run(const std::string& command);

#ifdef __GLIBC__
constexpr bool kHasGlibc = true;
#else
constexpr bool kHasGlibc = false;
#endif

// Whether a program that only some tests need is installed.
bool has(const std::string& program);

// Whether grade can confine submissions on this machine.
bool can_confine();

}  // namespace tests
