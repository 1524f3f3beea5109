// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/output.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "common/text/encoding.h"
#include "common/text/strings.h"

namespace common {
namespace {

std::atomic<const char*> partial_output;

// The descriptor that a path such as /dev/stdout stands for. The shell may have
// opened a file on it, which must be written to and not replaced.
std::optional<int> descriptor_named(const std::string& path) {
  if (path == "-" || path == "/dev/stdout") return STDOUT_FILENO;
  if (path == "/dev/stderr") return STDERR_FILENO;
  for (const std::string_view folder : {"/dev/fd/", "/proc/self/fd/"}) {
    if (!starts_with(path, folder)) continue;
    const std::string number = path.substr(folder.size());
    if (!number.empty() && number.size() < 8 && made_of(number, kDigits)) {
      return std::atoi(number.c_str());
    }
  }
  return std::nullopt;
}

// The folder with its final slash, or nothing if the path is a bare name.
std::string folder_of(const std::string& path) {
  return path.substr(0, path.rfind('/') + 1);
}

// Unlike realpath(), this follows a link whose target does not exist yet.
std::string follow_links(std::string path) {
  for (int hops = 0; hops < 40 && !descriptor_named(path); ++hops) {
    char link[4096];
    const ssize_t length = readlink(path.c_str(), link, sizeof link);
    if (length <= 0) break;
    path = cat(
        link[0] == '/' ? "" : cat(path[0] == '/' ? "" : "./", folder_of(path)),
        std::string_view(link, length));
  }
  return path;
}

mode_t mode_of_new_files() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

Output::Output(std::string path)
    : path_(std::move(path)), target_(follow_links(path_)) {
  stream_ = open_stream();
  if (stream_ == nullptr) fail();
}

std::FILE* Output::open_stream() {
  if (const auto descriptor = descriptor_named(target_)) {
    return descriptor == STDOUT_FILENO ? stdout : fdopen(dup(*descriptor), "w");
  }
  // Opening a file in this way leaves its content alone.
  const int existing = open(path_.c_str(), O_WRONLY);
  if (existing < 0 && (errno != ENOENT || path_.empty())) return nullptr;
  struct stat old {};
  const bool exists = existing >= 0 && fstat(existing, &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) return fdopen(existing, "w");

  temporary_ = folder_of(target_) + ".partial-XXXXXX";
  partial_output = temporary_.c_str();
  const int fresh = mkstemp(temporary_.data());
  if (fresh >= 0 && (!exists || fchown(fresh, old.st_uid, old.st_gid) == 0)) {
    if (exists) close(existing);
    fchmod(fresh, exists ? old.st_mode & 0777 : mode_of_new_files());
    return fdopen(fresh, "w");
  }
  const int cause = errno;
  if (fresh >= 0) close(fresh);
  remove_temporary();
  errno = cause;
  if (!exists) return nullptr;
  in_place_ = fdopen(existing, "w");
  return in_place_ == nullptr ? nullptr : std::tmpfile();
}

void Output::remove_temporary() {
  if (temporary_.empty()) return;
  unlink(temporary_.c_str());
  partial_output = nullptr;
  temporary_.clear();
}

Output::~Output() {
  for (std::FILE* file : {stream_, in_place_}) {
    if (file != nullptr && file != stdout) std::fclose(file);
  }
  remove_temporary();
}

void Output::write(std::string_view text) {
  if (text.empty()) return;
  if (std::fwrite(text.data(), 1, text.size(), stream_) < text.size()) fail();
}

void Output::flush() {
  if (std::fflush(stream_) != 0) fail();
}

void Output::commit() {
  flush();
  if (is_direct()) return;
  if (in_place_ != nullptr) {
    std::swap(stream_, in_place_);
    std::rewind(in_place_);
    if (ftruncate(fileno(stream_), 0) != 0) fail();
    char block[4096];
    while (const size_t size = std::fread(block, 1, sizeof block, in_place_))
      write({block, size});
    if (std::ferror(in_place_)) fail();
    return flush();
  }
  if (fsync(fileno(stream_)) != 0 && errno != EINVAL) fail();
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  remove_temporary();
}

void Output::fail() const {
  const char* cause = std::strerror(errno);
  throw std::runtime_error(
      cat(path_ == "-" ? "standard output" : escape(path_, 200),
          ": cannot write: ", cause));
}

bool names_standard_output(const std::string& path) {
  return descriptor_named(follow_links(path)) == STDOUT_FILENO;
}

void write_file(const std::string& path, std::string_view text) {
  Output output(path);
  output.write(text);
  output.commit();
}

void print(std::string_view text) { Output().write(text); }

void note(std::string_view line) {
  const std::string text = cat(line, '\n');
  if (std::fwrite(text.data(), 1, text.size(), stderr) == text.size()) return;
  if (errno != EPIPE) return;
  remove_partial_output();
  _exit(static_cast<int>(Exit::kError));
}

void remove_partial_output() {
  if (const char* path = partial_output) unlink(path);
}

}  // namespace common
