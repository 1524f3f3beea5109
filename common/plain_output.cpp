// Copyright 2026 The ai-course-solvers contributors.
#include <fstream>
#include <stdexcept>
#include <string>

#include "common/output.h"

namespace common {

// Makes `text` the whole of the file.
void write_file(const std::string& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary);
  file << text << std::flush;
  if (!file) throw std::runtime_error(path + ": cannot write");
}

}  // namespace common
