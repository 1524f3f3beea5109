// Copyright 2026 The ai-course-solvers contributors.
// The entry point, and the choice between the handout's forward checking and
// the tuned engine.
#pragma once

#include <optional>
#include <type_traits>
#include <vector>

#include "kenken/backtrack.h"
#include "kenken/gac/search.h"
#include "kenken/observer.h"

namespace kenken {

enum class Inference { kForward, kGac };

inline Inference default_inference(const Puzzle& puzzle) {
  return puzzle.size() <= 4 ? Inference::kForward : Inference::kGac;
}

// Passes the engine's guesses on to an observer of the kind in observer.h.
template <typename Observer>
struct Relay : gac::Listener {
  explicit Relay(Observer* to) : observer(to) {}
  void assign(Cell cell, int digit, DigitSet options) override {
    observer->assign(cell, digit, options);
  }
  void retract(Cell cell, int digit) override {
    observer->retract(cell, digit);
  }
  Observer* observer;
};

// Stops once it has `wanted` solutions.
template <typename Observer>
Found solve(const Puzzle& puzzle, Inference inference, int64_t wanted,
            Observer* observer) {
  if (inference == Inference::kForward) {
    return Backtracking(puzzle, observer).search(wanted);
  }
  if constexpr (std::is_base_of_v<gac::Listener, Observer>) {
    return gac::search(puzzle, wanted, observer);
  } else {
    Relay relay(observer);
    return gac::search(puzzle, wanted, &relay);
  }
}

// The same, with no observer.
Found solve(const Puzzle& puzzle, Inference inference, int64_t wanted);

// The digit of each cell, or nothing if the puzzle has no solution. Throws
// std::invalid_argument if the puzzle is invalid.
std::optional<Solution> kksolve(const std::vector<Cage>& cages);

}  // namespace kenken
