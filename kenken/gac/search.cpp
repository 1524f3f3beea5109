// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/gac/search.h"

#include <algorithm>
#include <memory>

#include "kenken/gac/propagator.h"
#include "kenken/gac/segments.h"

namespace kenken::gac {
namespace {

// The Engine is Propagator or Segments. Its state is an array of size() items
// of type Known. take() makes a guess, and refuse() rules that guess out. They
// and start() draw every conclusion, and return false at a dead end.
template <typename Engine>
class Search {
 public:
  Search(Engine* engine, const Puzzle& puzzle, int64_t wanted,
         Listener* listener)
      : engine_(engine),
        cells_(puzzle.cell_count()),
        wanted_(wanted),
        listener_(listener) {}

  Found run() {
    // Each level of the search has a state. A guess decides a cell or a longer
    // segment, and there are no more such segments than cells.
    const std::unique_ptr<Known[]> states(
        new Known[engine_->size() * (2 * cells_ + 2)]);
    if (!engine_->start(states.get())) return found_;
    // An early wrong guess can cost hours. So until it has a solution, the
    // search starts again after a number of dead ends, and allows more each
    // time. The engine remembers where they were, and so starts better.
    for (int64_t patience = Engine::kFirstPatience;;
         patience += patience / Engine::kPatienceGrowth) {
      dead_ends_left_ = patience;
      if (explore(states.get()) != End::kRestart) return found_;
      listener_->restart();
      restarted_ = true;
    }
  }

 private:
  using Known = typename Engine::Known;
  enum class End { kExhausted, kEnough, kRestart };

  // Tries a guess on a copy of the state, then rules it out and tries the next.
  End explore(Known* state) {
    Known* trial = state + engine_->size();
    while (const auto choice = engine_->choose(state, restarted_)) {
      std::copy(state, trial, trial);
      if (engine_->take(trial, *choice)) {
        const End end = explore(trial);
        if (end != End::kExhausted) return end;
      }
      if (!engine_->refuse(state, *choice)) return End::kExhausted;
      if (found_.count == 0 && --dead_ends_left_ <= 0) return End::kRestart;
    }
    if (!found_.first) {
      Solution& digits = found_.first.emplace(cells_);
      for (Cell cell = 0; cell < cells_; ++cell)
        digits[cell] = engine_->digit(state, cell);
    }
    return ++found_.count == wanted_ ? End::kEnough : End::kExhausted;
  }

  Engine* engine_;
  int cells_;
  int64_t wanted_;
  Listener* listener_;
  bool restarted_ = false;
  int64_t dead_ends_left_ = 0;
  Found found_;
};

}  // namespace

Found search(const Puzzle& puzzle, int64_t wanted, Listener* listener) {
  Tables tables(puzzle);
  if (tables.large_cage == nullptr) {
    Propagator engine(puzzle, &tables, listener);
    return Search(&engine, puzzle, wanted, listener).run();
  }
  listener->large_cage(*tables.large_cage);
  Segments engine(puzzle, listener);
  return Search(&engine, puzzle, wanted, listener).run();
}

}  // namespace kenken::gac
