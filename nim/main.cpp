// Copyright 2026 The ai-course-solvers contributors.
#include "nim/command.h"

int main(int argc, char** argv) {
  return common::run(nim::program(), argc, argv);
}
