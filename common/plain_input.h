// Copyright 2026 The ai-course-solvers contributors.
#pragma once

#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

#include "common/error.h"

namespace common {

// The text of a file, or of standard input if the path is "-".
inline std::stringstream open_text(const std::string& path) {
  std::ifstream file(path);
  if (path != "-" && !file) throw BadInput(path + ": cannot open it");
  std::stringstream text;
  text << (path == "-" ? std::cin.rdbuf() : file.rdbuf());
  return text;
}

}  // namespace common
