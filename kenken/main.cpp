// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/command.h"

int main(int argc, char** argv) {
  return common::run(kenken::program(), argc, argv);
}
