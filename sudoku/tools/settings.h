// Copyright 2026 The ai-course-solvers contributors.
// The command line of sudoku, as typed values.
#pragma once

#include <optional>
#include <vector>

#include "common/tools/settings.h"
#include "sudoku/formats.h"
#include "sudoku/solve.h"
#include "sudoku/tools/why.h"

namespace sudoku {

inline const common::Names kMethods = {"ac3", "hidden", "search"};

struct Settings : common::PuzzleSettings {
  explicit Settings(const common::Options& options);

  Method method;
  std::optional<Form> form;
  bool shows_arcs;
  std::optional<Question> why;
  // The levels to generate. Without --needs there is one, of any difficulty.
  std::vector<std::optional<Method>> needs = {std::nullopt};
};

}  // namespace sudoku
