// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/command.h"

int main(int argc, char** argv) {
  return common::run(tictactoe::program(), argc, argv);
}
