// Copyright 2026 The ai-course-solvers contributors.
// Writing answers. A failed write is reported, and leaves an old file whole.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

#include "common/error.h"

namespace common {

// Where an answer goes: a path, or standard output if the path is "-". A
// regular file keeps its old content until commit() replaces it in one step. If
// that is not allowed, or would change the file's owner, commit() copies the
// answer into the file instead. Symbolic links are followed. Devices and pipes
// are written directly. Faults are thrown as std::runtime_error.
class Output {
 public:
  explicit Output(std::string path = "-");
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  bool is_direct() const { return temporary_.empty() && in_place_ == nullptr; }
  void write(std::string_view text);
  void flush();
  void commit();

 private:
  std::FILE* open_stream();
  void remove_temporary();
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;     // path_ with its symbolic links followed
  std::string temporary_;  // empty unless a file is waiting to replace target_
  std::FILE* in_place_ = nullptr;  // target_, if the answer must be copied in
  std::FILE* stream_ = nullptr;
};

// Makes `text` the whole content of the file.
void write_file(const std::string& path, std::string_view text);
void print(std::string_view text);

bool names_standard_output(const std::string& path);

// Writes one line to standard error. Ends the program if its reader has gone.
void note(std::string_view line);

// Removes the temporary file when the program must end without running its
// destructors. It is safe to call from a signal handler.
void remove_partial_output();

}  // namespace common
