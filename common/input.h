// Copyright 2026 The ai-course-solvers contributors.
// Reading files and standard input in bounded memory.
#pragma once

#include <string>

#include "common/error.h"
#include "common/output.h"

namespace common {

constexpr size_t kMaxFileBytes = size_t{1} << 20;
constexpr size_t kMaxLineBytes = size_t{1} << 16;

// A file, or standard input if the path is "-". Faults are thrown as BadInput,
// without the file's name: see in_file().
class Input {
 public:
  explicit Input(const std::string& path);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  // Waits for input, and returns how many bytes it read, or 0 at the end.
  size_t read(char* buffer, size_t size) const;

 private:
  int descriptor_;
};

// The whole file, if it is within kMaxFileBytes.
std::string read_file(const std::string& path);

// The error with "file:line: " before it.
BadInput in_file(const std::string& path, const BadInput& error);

// Gives the file to `parse`, and names the file in any fault.
template <typename Parser>
auto parse_file(const std::string& path, Parser parse) {
  refuse_writing_to(path);
  try {
    return parse(read_file(path));
  } catch (const BadInput& error) {
    throw in_file(path, error);
  }
}

}  // namespace common
