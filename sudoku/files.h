// Copyright 2026 The ai-course-solvers contributors.
// Where the puzzle comes from when no FILE is given.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <string>

#include "common/error.h"
#include "sudoku/formats.h"

namespace sudoku {

inline bool has_suinput() {
  struct stat status {};
  return lstat("suinput.csv", &status) == 0;
}

inline Puzzle load_redirected_input() {
  const std::string missing = "there is no suinput.csv in this folder";
  if (isatty(STDIN_FILENO) != 0) throw common::BadInput(missing);
  try {
    return load_puzzle("-");
  } catch (const common::BadInput& error) {
    throw common::BadInput(error.what() + (" (" + missing + ")"));
  }
}

}  // namespace sudoku
