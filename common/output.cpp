// Copyright 2026 The ai-course-solvers contributors.
#include "common/output.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <stdexcept>
#include <string>
#include <utility>

#include "common/strings.h"

namespace common {
namespace {

// Such a path stands for a stream that the shell has opened, perhaps on a file.
// What that file holds already must stay.
bool is_open_stream(const std::string& path) {
  return starts_with(path, "/dev/std") || starts_with(path, "/dev/fd/") ||
         starts_with(path, "/proc/self/fd/");
}

}  // namespace

Output::Output(std::string path) : path_(std::move(path)) {
  if (is_standard_output(path_)) {
    stream_ = stdout;
    return;
  }
  struct stat status {};
  const bool exists = stat(path_.c_str(), &status) == 0;
  if (is_open_stream(path_) || (exists && !S_ISREG(status.st_mode))) {
    stream_ = std::fopen(path_.c_str(), "a");
    if (stream_ == nullptr) throw std::runtime_error(fault());
    return;
  }
  // A mistyped path should show before the work is done.
  const std::string folder = path_.substr(0, path_.rfind('/') + 1) + '.';
  if (access((exists ? path_ : folder).c_str(), W_OK) != 0)
    throw std::runtime_error(fault());
}

Output::~Output() {
  if (is_direct() && stream_ != stdout) std::fclose(stream_);
}

void Output::write(std::string_view text) {
  if (!is_direct()) return draft_.add(text);
  if (!text.empty() && std::fwrite(text.data(), text.size(), 1, stream_) != 1)
    throw std::runtime_error(fault());
}

void Output::flush() {
  if (is_direct() && std::fflush(stream_) != 0)
    throw std::runtime_error(fault());
}

void Output::commit() {
  if (is_direct()) return flush();
  const Draft::Result result = draft_.put_in(path_);
  if (result == Draft::Result::kWritten) return;
  std::string message = fault();
  if (result == Draft::Result::kIncomplete)
    message += "; the file is incomplete";
  if (const std::string kept = draft_.keep(); !kept.empty())
    message += cat("; the finished text is in ", kept);
  throw std::runtime_error(message);
}

std::string Output::fault() const {
  const char* cause = std::strerror(errno);
  return cat(path_ == "-" ? "standard output" : escape(path_, 200),
             ": cannot write: ", cause);
}

void write_file(const std::string& path, std::string_view text) {
  Output output(path);
  output.write(text);
  output.commit();
}

void print(std::string_view text) { Output().write(text); }

void note(std::string_view line) {
  const std::string text = cat(line, '\n');
  std::fwrite(text.data(), 1, text.size(), stderr);
}

std::optional<struct stat> regular_file(const std::string& path, int stream) {
  struct stat status {};
  const int result =
      path == "-" ? fstat(stream, &status) : stat(path.c_str(), &status);
  if (result != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status;
}

bool is_same_file(const std::string& input, const std::string& output) {
  const std::optional<struct stat> a = regular_file(input, STDIN_FILENO);
  const std::optional<struct stat> b = regular_file(output, STDOUT_FILENO);
  return a && b && a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool is_standard_output(const std::string& path) {
  return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1" ||
         is_same_file(path, "-");
}

void refuse_writing_to(const std::string& input, const std::string& output) {
  if (is_same_file(input, "-") ||
      (output != "-" && is_same_file(input, output))) {
    throw std::runtime_error(
        cat(input == "-" ? "<stdin>" : escape(input, 200),
            ": this file is read, so the answer cannot go there too; send it "
            "to another file"));
  }
}

}  // namespace common
