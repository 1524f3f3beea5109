// Copyright 2026 The ai-course-solvers contributors.
#include "common/draft.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string>

#include "common/strings.h"

namespace common {
namespace {

constexpr size_t kMaxHeldBytes = size_t{1} << 20;

// Makes a file that only this user can read.
int open_temporary(std::string* name) {
  *name = temporary_folder() + "/answer-XXXXXX";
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

std::string temporary_folder() {
  const char* folder = std::getenv("TMPDIR");
  return folder != nullptr && *folder != 0 ? folder : "/tmp";
}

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
    text_.clear();
  }
  text_ += text;
}

// It also closes the file, because a network share may report a fault only
// then.
bool Draft::write_and_close(int file) const {
  bool is_well = true;
  if (temporary_ >= 0) {
    std::string block(kMaxHeldBytes, 0);
    ssize_t count = 1;
    for (off_t from = 0; is_well && count > 0; from += count) {
      count = pread(temporary_, block.data(), block.size(), from);
      is_well =
          count >= 0 && write_all(file, std::string_view(block.data(), count));
    }
  }
  is_well = is_well && write_all(file, text_);
  return close(file) == 0 && is_well;
}

Draft::Result Draft::put_in(const std::string& path) const {
  // Ctrl-C and the other signals wait until the file is whole.
  sigset_t all;
  sigset_t earlier;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &earlier);
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
  const bool is_done = file >= 0 && write_and_close(file);
  const int cause = errno;
  pthread_sigmask(SIG_SETMASK, &earlier, nullptr);
  errno = cause;
  return is_done    ? Result::kWritten
         : file < 0 ? Result::kNotOpened
                    : Result::kIncomplete;
}

std::string Draft::keep() const {
  std::string name;
  const int file = open_temporary(&name);
  if (file < 0) return "";
  if (write_and_close(file)) return name;
  unlink(name.c_str());
  return "";
}

}  // namespace common
