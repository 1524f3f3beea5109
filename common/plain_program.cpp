// Copyright 2026 The ai-course-solvers contributors.
#include <exception>
#include <iostream>
#include <stdexcept>

#include "common/program.h"

namespace common {

int run(const char* name, int argc, char** argv, Homework homework) {
  try {
    return static_cast<int>(homework({argv + 1, argv + argc}));
  } catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
    const bool too_large = dynamic_cast<const LimitReached*>(&error) != nullptr;
    return static_cast<int>(too_large ? Exit::kUndecided : Exit::kError);
  }
}

void print(std::string_view text) {
  std::cout << text << std::flush;
  if (!std::cout) throw std::runtime_error("standard output: cannot write");
}

}  // namespace common
