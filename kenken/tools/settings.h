// Copyright 2026 The ai-course-solvers contributors.
// The command line of kenken, as typed values.
#pragma once

#include <optional>

#include "common/tools/settings.h"
#include "kenken/solve.h"

namespace kenken {

struct Settings : common::PuzzleSettings {
  explicit Settings(const common::Options& options)
      : PuzzleSettings(options),
        inference(options.choice<Inference>("--inference", {"forward", "gac"})),
        size(options.number("--size", {1, kMaxSize}).value_or(4)),
        may_use_engine((options.has("--batch") || count) && !inference &&
                       !max_nodes && !options.has("--stats")) {}

  std::optional<Inference> inference;
  int size;  // of the puzzles to generate
  // The engine may serve at any size if no option asks about the search.
  bool may_use_engine;
};

}  // namespace kenken
