// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/command.h"

int main(int argc, char** argv) {
  return common::run(puzzle8::program(), argc, argv);
}
