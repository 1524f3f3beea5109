// Copyright 2026 The ai-course-solvers contributors.
// A user's program. It exits with 0 if the documented interface works.
#include "sudoku/ac3.h"
#include "sudoku/hidden_singles.h"
#include "sudoku/search.h"
#include "sudoku/solve.h"

// An observer of the user's own, which takes the other events from NoObserver.
struct Counter : sudoku::NoObserver {
  void remove(int, int, int, sudoku::DigitSet) { ++removals; }
  int removals = 0;
};

int main() {
  const sudoku::Grid clues = {5};
  sudoku::NoObserver quiet;
  sudoku::Domains domains = sudoku::domains_of(clues);
  if (!sudoku::ac3(&domains, &quiet) ||
      !sudoku::place_hidden_singles(&domains, &quiet)) {
    return 1;
  }
  Counter counter;
  sudoku::Domains counted = sudoku::domains_of(clues);
  if (!sudoku::ac3(&counted, &counter) || counter.removals != 20) return 1;
  sudoku::Search search(3, &quiet);
  search.run(domains);
  return !(domains[1].size() == 8 && search.solutions() == 3 &&
           sudoku::solve(clues) == search.first_solution() &&
           sudoku::solve(clues, sudoku::Method::kAc3) == clues);
}
