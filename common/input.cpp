// Copyright 2026 The ai-course-solvers contributors.
#include "common/input.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <string>

#include "common/strings.h"

namespace common {

Input::Input(const std::string& path)
    : descriptor_(path == "-" ? dup(STDIN_FILENO)
                              : open(path.c_str(), O_RDONLY)) {
  if (descriptor_ < 0) {
    throw BadInput(cat("cannot open it: ", std::strerror(errno)));
  }
}

Input::~Input() { close(descriptor_); }

size_t Input::read(char* buffer, size_t size) const {
  while (true) {
    const ssize_t count = ::read(descriptor_, buffer, size);
    if (count >= 0) return count;
    if (errno == EAGAIN) {  // whoever made the pipe made it non-blocking
      pollfd wanted{descriptor_, POLLIN, 0};
      poll(&wanted, 1, -1);
    } else if (errno != EINTR) {
      throw BadInput(cat("cannot read it: ", std::strerror(errno)));
    }
  }
}

std::string read_file(const std::string& path) {
  Input input(path);
  std::string bytes;
  char block[1 << 14];
  while (const size_t count = input.read(block, sizeof block)) {
    bytes.append(block, count);
    if (bytes.size() > kMaxFileBytes) {
      throw BadInput("the file is larger than the limit of 1 MiB");
    }
  }
  return bytes;
}

BadInput in_file(const std::string& path, const BadInput& error) {
  return BadInput(cat(path == "-" ? "<stdin>" : escape(path, 200),
                      error.line() > 0 ? cat(':', error.line()) : "", ": ",
                      error.what()));
}

}  // namespace common
