// Copyright 2026 The ai-course-solvers contributors.
// Writing answers so that a fault is reported and spoils no earlier file.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

#include "common/output.h"
#include "common/program.h"

namespace common {

// Where an answer goes: a path, or standard output if it is "-". A regular
// file, also at the end of symbolic links, keeps its old content until commit()
// replaces it in one step. Devices and pipes are written directly. Faults are
// thrown as std::runtime_error.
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
  int open_descriptor();
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;     // path_ with its symbolic links followed
  std::string temporary_;  // empty unless a file is waiting to replace target_
  std::FILE* stream_ = nullptr;
};

bool names_standard_output(const std::string& path);

// Writes one line to standard error.
void note(std::string_view line);

}  // namespace common
