// Copyright 2026 The ai-course-solvers contributors.
#include "common/draft.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string>
#include <tuple>

#include "common/strings.h"

namespace common {
namespace {

constexpr size_t kMaxHeldBytes = size_t{1} << 20;

// Makes a file that only this user can read.
int open_temporary(std::string* name) {
  const char* folder = std::getenv("TMPDIR");
  *name = cat(folder != nullptr ? folder : "/tmp", "/answer-XXXXXX");
  return mkstemp(name->data());
}

bool write_all(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(file, text.data(), text.size());
    if (count < 0) return false;
    text.remove_prefix(count);
  }
  return true;
}

}  // namespace

Draft::~Draft() {
  if (temporary_ >= 0) close(temporary_);
}

void Draft::add(std::string_view text) {
  if (text_.size() > kMaxHeldBytes) {
    if (std::string name; temporary_ < 0) {
      temporary_ = open_temporary(&name);
      if (temporary_ >= 0) unlink(name.c_str());
    }
    if (temporary_ < 0 || !write_all(temporary_, text_)) {
      throw std::runtime_error(
          cat("cannot write in the temporary folder: ", std::strerror(errno),
              "; set TMPDIR to a folder with room for the answer"));
    }
    moved_ = size();
    text_.clear();
  }
  text_ += text;
}

// Writes a part of the text to the same place in a file. It also closes the
// file, because a network share may report a fault only then.
bool Draft::write_part(const std::string& path, off_t from, off_t to) const {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT, 0666);
  if (file < 0) return false;
  bool is_well = lseek(file, from, SEEK_SET) == from;
  std::string block(std::min<size_t>(moved_, kMaxHeldBytes), 0);
  while (is_well && from < to) {
    std::string_view part = text_;
    if (from < moved_) {
      const ssize_t count = pread(temporary_, block.data(), block.size(), from);
      part = {block.data(), static_cast<size_t>(std::max<ssize_t>(count, 0))};
    } else {
      part.remove_prefix(from - moved_);
    }
    part = part.substr(0, to - from);
    is_well = !part.empty() && write_all(file, part);
    from += static_cast<off_t>(part.size());
  }
  return close(file) == 0 && is_well;
}

bool Draft::put_in(const std::string& path) const {
  // Ctrl-C and the other signals wait until the file is whole.
  sigset_t all;
  sigset_t earlier;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &earlier);
  // The end is written first. That makes sure of the room, and the old text is
  // still whole if there is none.
  struct stat old {};
  stat(path.c_str(), &old);
  const off_t tail = std::clamp<off_t>(size() - 1, 0, old.st_size);
  const bool has_room = write_part(path, tail, size());
  const bool is_done =
      has_room && write_part(path, 0, tail) &&
      (size() >= old.st_size || truncate(path.c_str(), size()) == 0);
  const int cause = errno;
  if (!has_room) std::ignore = truncate(path.c_str(), old.st_size);
  pthread_sigmask(SIG_SETMASK, &earlier, nullptr);
  errno = cause;
  return is_done;
}

std::string Draft::keep() const {
  std::string name;
  const int file = open_temporary(&name);
  if (file < 0) return "";
  close(file);
  if (write_part(name, 0, size())) return name;
  unlink(name.c_str());
  return "";
}

}  // namespace common
