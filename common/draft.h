// Copyright 2026 The ai-course-solvers contributors.
// The text of an output file, which waits here until it is finished.
#pragma once

#include <string>
#include <string_view>

namespace common {

// $TMPDIR, or /tmp if that is empty or not set.
std::string temporary_folder();

// A long text waits in a temporary file without a name, so memory stays flat
// and a program that is stopped leaves nothing behind.
class Draft {
 public:
  enum class Result { kWritten, kNotOpened, kIncomplete };

  Draft() = default;
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  // Throws std::runtime_error.
  void add(std::string_view text);
  // Writes the text as the shell's > would. If that fails, errno has the cause.
  Result put_in(const std::string& path) const;
  // Saves the text in a temporary file and returns its name, or else "".
  std::string keep() const;

 private:
  bool write_and_close(int file) const;

  int temporary_ = -1;  // the start of the text
  std::string text_;    // the rest
};

}  // namespace common
