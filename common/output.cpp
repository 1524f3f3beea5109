// Copyright 2026 The ai-course-solvers contributors.
#include "common/output.h"

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <utility>

#include "common/strings.h"

namespace common {
namespace {

namespace fs = std::filesystem;

std::atomic<const char*> partial_output;

// Such a path stands for a stream that the shell has opened, perhaps on a file.
// What that file holds already must stay.
bool is_open_stream(const std::string& path) {
  return starts_with(path, "/dev/std") || starts_with(path, "/dev/fd/") ||
         starts_with(path, "/proc/self/fd/");
}

}  // namespace

Output::Output(std::string path) : path_(std::move(path)), target_(path_) {
  if (is_standard_output(path_)) stream_ = stdout;
  if (stream_ == stdout || is_open_stream(path_)) return;
  char resolved[PATH_MAX];
  if (realpath(path_.c_str(), resolved) != nullptr) target_ = resolved;
  const std::string folder = target_.substr(0, target_.rfind('/') + 1);
  struct stat old {};
  const bool exists = lstat(target_.c_str(), &old) == 0;
  if (exists &&
      (!S_ISREG(old.st_mode) || old.st_uid != geteuid() || old.st_nlink > 1 ||
       access(target_.c_str(), W_OK) != 0 || access(folder.c_str(), W_OK) != 0))
    return;

  temporary_ = folder + ".partial-XXXXXX";
  partial_output = temporary_.c_str();
  const int descriptor = mkstemp(temporary_.data());
  if (descriptor < 0) {
    partial_output = nullptr;
    fail();
  }
  is_copied_ = exists && fchown(descriptor, old.st_uid, old.st_gid) != 0;
  const mode_t mask = umask(0);
  umask(mask);
  fchmod(descriptor, exists ? old.st_mode & 07777 : 0666 & ~mask);
  stream_ = fdopen(descriptor, "w");
}

Output::~Output() {
  if (stream_ != nullptr && stream_ != stdout) std::fclose(stream_);
  if (is_direct()) return;
  remove_partial_output();
  partial_output = nullptr;
}

std::FILE* Output::stream() {
  if (stream_ == nullptr)
    stream_ = std::fopen(path_.c_str(), is_open_stream(path_) ? "a" : "w");
  if (stream_ == nullptr) fail();
  return stream_;
}

void Output::write(std::string_view text) {
  if (text.empty()) return;
  if (std::fwrite(text.data(), 1, text.size(), stream()) < text.size()) fail();
}

void Output::flush() {
  if (stream_ != nullptr && std::fflush(stream_) != 0) fail();
}

void Output::commit() {
  if (stream() == stdout) return flush();
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  if (is_direct()) return;
  if (!is_copied_ && std::rename(temporary_.c_str(), target_.c_str()) == 0)
    return;
  // A mount point shows itself only now, by being too busy to be replaced.
  if (!is_copied_ && errno != EBUSY) fail();
  std::error_code error;
  fs::copy_file(temporary_, target_, fs::copy_options::overwrite_existing,
                error);
  errno = error.value();
  if (error) fail();
}

void Output::fail() const {
  const char* cause = std::strerror(errno);
  throw std::runtime_error(
      cat(path_ == "-" ? "standard output" : escape(path_, 200),
          ": cannot write: ", cause));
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

bool is_same_file(const std::string& a, const std::string& b) {
  std::error_code missing;
  return fs::is_regular_file(a, missing) && fs::equivalent(a, b, missing);
}

bool is_standard_output(const std::string& path) {
  return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1" ||
         is_same_file(path, "/dev/stdout");
}

void refuse_writing_to(const std::string& input, const std::string& output) {
  const std::string read = input == "-" ? "/dev/stdin" : input;
  if (is_same_file(read, "/dev/stdout") ||
      (output != "-" && is_same_file(read, output))) {
    throw std::runtime_error(
        cat(input == "-" ? "<stdin>" : escape(input, 200),
            ": this file is read, so the answer cannot go there too; send it "
            "to another file"));
  }
}

void remove_partial_output() {
  if (const char* path = partial_output) unlink(path);
}

}  // namespace common
