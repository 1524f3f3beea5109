// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/command.h"

int main(int argc, char** argv) {
  return common::run(sudoku::program(), argc, argv);
}
