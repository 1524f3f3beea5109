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
// file, also at the end of symbolic links, keeps its old content until
// commit(). That replaces it in one step if the folder takes a new file with
// the same owner and group, and else writes into it. Devices and pipes are
// written directly. Faults are thrown as std::runtime_error.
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
  std::FILE* in_place_ = nullptr;  // or target_, if stream_ is to be copied in
  std::FILE* stream_ = nullptr;
};

bool names_standard_output(const std::string& path);

// Writes one line to standard error. Ends the program if its reader has gone.
void note(std::string_view line);

// For a program that ends without running destructors. Safe in a signal
// handler.
void remove_partial_output();

}  // namespace common
