// Copyright 2026 The ai-course-solvers contributors.
// Writing answers. A failed write is reported, and its text is kept.
#pragma once

#include <sys/stat.h>

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

#include "common/draft.h"

namespace common {

// Where an answer goes: a path, or standard output if the path is "-". A stream
// such as a pipe gets the text directly. A file is not touched until commit()
// writes the finished text into it, so it stays the same file in every way.
// Faults are thrown as std::runtime_error.
class Output {
 public:
  explicit Output(std::string path = "-");
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  bool is_direct() const { return stream_ != nullptr; }
  void write(std::string_view text);
  void flush();
  void commit();

 private:
  std::string fault() const;

  std::string path_;
  std::FILE* stream_ = nullptr;
  Draft draft_;  // if there is no stream
};

// Makes `text` the whole content of the file.
void write_file(const std::string& path, std::string_view text);
void print(std::string_view text);
// Writes one line to standard error.
void note(std::string_view line);

// What is known of the regular file at a path, if there is one. The path "-"
// stands for the file that is open as `stream`.
std::optional<struct stat> regular_file(const std::string& path, int stream);
// Whether both lead to one regular file. "-" is standard input or output.
bool is_same_file(const std::string& input, const std::string& output);
bool is_standard_output(const std::string& path);
// Throws if the `input` is also the `output` or standard output.
void refuse_writing_to(const std::string& input,
                       const std::string& output = "-");

}  // namespace common
