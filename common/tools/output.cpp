// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/output.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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

// With its final slash; empty for a bare name.
std::string folder_of(const std::string& path) {
  return path.substr(0, path.rfind('/') + 1);
}

// Unlike realpath(), follows a link whose target does not exist yet.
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
  if (descriptor_named(target_) == STDOUT_FILENO) {
    stream_ = stdout;
    return;
  }
  const int descriptor = open_descriptor();
  if (descriptor >= 0) stream_ = fdopen(descriptor, "w");
  if (stream_ == nullptr) fail();
}

int Output::open_descriptor() {
  if (const auto descriptor = descriptor_named(target_)) {
    return dup(*descriptor);
  }
  struct stat old {};
  const bool exists = stat(path_.c_str(), &old) == 0;
  if (!exists && (errno != ENOENT || path_.empty())) return -1;
  if (exists && !S_ISREG(old.st_mode)) return open(path_.c_str(), O_WRONLY);
  if (exists && access(path_.c_str(), W_OK) != 0) return -1;

  temporary_ = folder_of(target_) + ".partial-XXXXXX";
  const int descriptor = mkstemp(temporary_.data());
  if (descriptor < 0) return -1;
  // Not every user or file system can keep these; the answer matters more.
  [[maybe_unused]] const bool same_owner =
      exists && fchown(descriptor, old.st_uid, old.st_gid) == 0;
  fchmod(descriptor, exists ? old.st_mode & 0777 : mode_of_new_files());
  return descriptor;
}

Output::~Output() {
  if (stream_ != nullptr && stream_ != stdout) std::fclose(stream_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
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
  if (temporary_.empty()) return;
  if (fsync(fileno(stream_)) != 0 && errno != EINVAL) fail();
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  temporary_.clear();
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
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace common
