// Copyright 2026 The ai-course-solvers contributors.
// Writing answers. A failed write is reported, and leaves an old file whole.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace common {

// Where an answer goes: a path, or standard output if the path is "-". The
// answer is written beside the file, and commit() renames it. The file must
// stay the same file, so there are two exceptions. The finished answer is
// copied into a mount point, and into a file whose group we cannot give to
// another. And the first write() opens the path itself for a device, a pipe,
// another user's file, a file with two names or a folder that we cannot change.
// Faults are thrown as std::runtime_error.
class Output {
 public:
  explicit Output(std::string path = "-");
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  bool is_direct() const { return temporary_.empty(); }
  void write(std::string_view text);
  void flush();
  void commit();

 private:
  std::FILE* stream();
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;     // path_ with its symbolic links followed
  std::string temporary_;  // the file that is to replace target_
  bool is_copied_ = false;
  std::FILE* stream_ = nullptr;
};

// Makes `text` the whole content of the file.
void write_file(const std::string& path, std::string_view text);
void print(std::string_view text);
// Writes one line to standard error.
void note(std::string_view line);

// Whether the two paths lead to one regular file.
bool is_same_file(const std::string& a, const std::string& b);
bool is_standard_output(const std::string& path);
// Throws if the `input` is also the `output` or standard output.
void refuse_writing_to(const std::string& input,
                       const std::string& output = "-");

// Removes the temporary file when the program must end without running its
// destructors. It is safe to call from a signal handler.
void remove_partial_output();

}  // namespace common
