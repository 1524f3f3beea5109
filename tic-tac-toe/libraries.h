// Copyright 2026 The ai-course-solvers contributors.
// The squares that a seed draws with each library that students use.
#pragma once

#include <functional>

#include "tic-tac-toe/board.h"

namespace tictactoe {

// The last is this platform's own rand(). A program has only one sequence of
// its numbers, so use only one such Draw at a time.
enum class Library { kGlibc, kMacos, kMusl, kMsvc, kPython, kNative };

// Each call gives floor(9.0 * rand() / RAND_MAX). That is 9, which is no
// square, when rand() returns RAND_MAX itself.
using Draw = std::function<Square()>;
Draw draws_of(Library library, int seed);

}  // namespace tictactoe
