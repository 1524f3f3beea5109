// Copyright 2026 The ai-course-solvers contributors.
// Backtracking search with forward checking and minimum remaining values.
#pragma once

#include <optional>

#include "kenken/puzzle.h"

namespace kenken {

struct Found {
  int64_t count = 0;
  std::optional<Solution> first;
};

template <typename Observer>
class Backtracking {
 public:
  Backtracking(const Puzzle& puzzle, Observer* observer)
      : puzzle_(puzzle), digits_(puzzle.cell_count()), observer_(observer) {}

  // Stops once it has `wanted` solutions.
  Found search(int64_t wanted) {
    Domains domains;
    domains.fill(DigitSet::up_to(puzzle_.size()));
    for (const Cage& cage : puzzle_.cages()) {
      if (!check_cage(cage, &domains)) return found_;
    }
    backtrack(domains, wanted);
    return found_;
  }

 private:
  static constexpr int kUnassigned = 0;

  // True once there are enough solutions.
  bool backtrack(const Domains& domains, int64_t wanted) {
    const std::optional<Cell> cell = select_unassigned(domains);
    if (!cell) {
      if (!found_.first) found_.first = digits_;
      return ++found_.count == wanted;
    }
    for (const int digit : domains[*cell]) {
      observer_->assign(*cell, digit, domains[*cell]);
      digits_[*cell] = digit;
      Domains pruned = domains;
      if (forward_check(*cell, &pruned) && backtrack(pruned, wanted)) {
        return true;
      }
      digits_[*cell] = kUnassigned;
      observer_->retract(*cell, digit);
    }
    return false;
  }

  // The cell with the fewest values left, and the lowest among equals.
  std::optional<Cell> select_unassigned(const Domains& domains) const {
    std::optional<Cell> best;
    for (Cell cell = 0; cell < puzzle_.cell_count(); ++cell) {
      if (digits_[cell] != kUnassigned) continue;
      if (!best || domains[cell].size() < domains[*best].size()) best = cell;
    }
    return best;
  }

  // Prunes the cells that share a constraint with the one just assigned. False
  // if one of them is left with no value.
  bool forward_check(Cell cell, Domains* domains) {
    const int digit = digits_[cell];
    for (const Line line : puzzle_.lines_of(cell)) {
      for (int place = 0; place < puzzle_.size(); ++place) {
        const Cell peer = puzzle_.cell_in(line, place);
        DigitSet& domain = (*domains)[peer];
        if (digits_[peer] != kUnassigned || !domain.contains(digit)) continue;
        observer_->prune(peer, domain, domain - DigitSet::only(digit), line);
        domain.erase(digit);
        if (domain.empty()) return false;
      }
    }
    return check_cage(puzzle_.cage_of(cell), domains);
  }

  // When a cage has one cell left, that cell keeps only the values that make
  // the target. False if there are none.
  bool check_cage(const Cage& cage, Domains* domains) {
    Tally assigned;
    std::optional<Cell> last;
    for (const Cell cell : cage.cells) {
      if (digits_[cell] != kUnassigned) {
        assigned.add(digits_[cell]);
      } else if (last) {
        return true;
      } else {
        last = cell;
      }
    }
    if (!last) return true;
    DigitSet& domain = (*domains)[*last];
    DigitSet kept;
    for (const int digit : domain) {
      Tally all = assigned;
      all.add(digit);
      if (makes_target(cage, all)) kept.insert(digit);
    }
    if (kept != domain) observer_->prune(*last, domain, kept, cage);
    domain = kept;
    return !kept.empty();
  }

  const Puzzle& puzzle_;
  Solution digits_;
  Found found_;
  Observer* observer_;
};

}  // namespace kenken
