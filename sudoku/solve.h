// Copyright 2026 The ai-course-solvers contributors.
// The three methods, each of which builds on the one before.
#pragma once

#include <optional>

#include "sudoku/grid.h"
#include "sudoku/hidden_singles.h"
#include "sudoku/observer.h"
#include "sudoku/search.h"

namespace sudoku {

enum class Method { kAc3, kHidden, kSearch };

// The domains that the method leaves without guessing; nothing if it finds a
// contradiction.
template <typename Observer>
std::optional<Domains> propagate(const Grid& clues, Method method,
                                 Observer* observer) {
  Domains domains = domains_of(clues);
  if (!ac3(&domains, observer)) return std::nullopt;
  if (method == Method::kAc3) return domains;
  if (!place_hidden_singles(&domains, observer)) return std::nullopt;
  return domains;
}

// Nothing if there is no solution. A method that stalls leaves cells unknown.
template <typename Observer>
std::optional<Grid> solve(const Grid& clues, Method method,
                          Observer* observer) {
  const std::optional<Domains> domains = propagate(clues, method, observer);
  if (!domains) return std::nullopt;
  if (method != Method::kSearch) return decided_cells(*domains);
  Search search(1, observer);
  search.run(*domains);
  if (search.solutions() == 0) return std::nullopt;
  return search.first_solution();
}

std::optional<Grid> solve(const Grid& clues, Method method = Method::kSearch);

}  // namespace sudoku
