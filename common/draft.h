// Copyright 2026 The ai-course-solvers contributors.
// The text of an output file, which waits here until it is finished.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

namespace common {

// A long text waits in a temporary file without a name, so memory stays flat
// and a program that is stopped leaves nothing behind.
class Draft {
 public:
  Draft() = default;
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  // Throws std::runtime_error.
  void add(std::string_view text);
  // Writes the text into the file that is there, or makes one as the shell's >
  // would. If it returns false, errno has the cause.
  bool put_in(const std::string& path) const;
  // Saves the text in a temporary file and returns its name, or else "".
  std::string keep() const;

 private:
  off_t size() const { return moved_ + static_cast<off_t>(text_.size()); }
  bool write_part(const std::string& path, off_t from, off_t to) const;

  int temporary_ = -1;
  off_t moved_ = 0;   // how many bytes are in that file
  std::string text_;  // the rest
};

}  // namespace common
