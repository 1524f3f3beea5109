// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/gac/search.h"

#include <algorithm>
#include <array>
#include <optional>

#include "common/tools/random.h"
#include "kenken/gac/propagator.h"

namespace kenken::gac {
namespace {

class Search {
 public:
  Search(const Puzzle& puzzle, Listener* observer)
      : puzzle_(puzzle),
        propagator_(puzzle, observer),
        pieces_(propagator_.tables().pieces.size()),
        observer_(observer) {}

  // Stops once it has `wanted` solutions.
  Found search(int64_t wanted) {
    wanted_ = wanted;
    State state;
    propagator_.start(state.data());
    if (!propagator_.propagate(state.data())) return found_;
    // An early wrong choice can cost hours. So until there is a solution, the
    // search starts afresh at growing intervals, and keeps the blame.
    for (int64_t patience = kFirstPatience;; patience += patience / 4) {
      dead_ends_left_ = patience;
      if (explore(&state) != End::kRestart) return found_;
      observer_->restart();
      shuffles_ = true;
    }
  }

 private:
  using State = std::array<Known, kMaxCells>;
  enum class End { kExhausted, kEnough, kRestart };
  static constexpr int64_t kFirstPatience = 50;

  // Tries a digit in a copy of the state, and then goes on without that digit.
  End explore(State* state) {
    while (const std::optional<Cell> cell = select(*state)) {
      const DigitSet options = propagator_.domain(state->data(), *cell);
      const int digit = pick(options);
      observer_->assign(*cell, digit, options);
      State trial;
      std::copy_n(state->begin(), pieces_, trial.begin());
      propagator_.remove(trial.data(), *cell, options - DigitSet::only(digit));
      if (propagator_.propagate(trial.data())) {
        const End end = explore(&trial);
        if (end != End::kExhausted) return end;
      }
      observer_->retract(*cell, digit);
      propagator_.remove(state->data(), *cell, DigitSet::only(digit));
      if (!propagator_.propagate(state->data())) return End::kExhausted;
      if (found_.count == 0 && --dead_ends_left_ <= 0) return End::kRestart;
    }
    if (!found_.first) {
      found_.first.emplace(puzzle_.cell_count());
      for (Cell cell = 0; cell < puzzle_.cell_count(); ++cell) {
        (*found_.first)[cell] =
            propagator_.domain(state->data(), cell).lowest();
      }
    }
    return ++found_.count == wanted_ ? End::kEnough : End::kExhausted;
  }

  // An open cell of the piece that has the fewest fillings for its blame and
  // for the number of lines that it affects.
  std::optional<Cell> select(const State& state) const {
    int best = -1;
    int64_t best_live = 1;
    int64_t best_blame = 0;
    for (int piece = 0; piece < pieces_; ++piece) {
      const int64_t live = state[piece].live;
      const int64_t blame = propagator_.blame(piece) *
                            propagator_.tables().pieces[piece].segment_count;
      if (live > 1 && live * best_blame < best_live * blame) {
        best = piece;
        best_live = live;
        best_blame = blame;
      }
    }
    if (best < 0) return std::nullopt;
    int index = 0;
    while (field(state[best].cells, index).is_single()) ++index;
    return propagator_.tables().pieces[best].cells[index];
  }

  int pick(DigitSet options) {
    if (shuffles_) {
      for (int skip = random_.below(options.size()); skip > 0; --skip) {
        options.erase(options.lowest());
      }
    }
    return options.lowest();
  }

  const Puzzle& puzzle_;
  Propagator propagator_;
  int pieces_;
  Listener* observer_;
  common::Random random_{1};
  bool shuffles_ = false;
  int64_t wanted_ = 1;
  int64_t dead_ends_left_ = 0;
  Found found_;
};

}  // namespace

Found search(const Puzzle& puzzle, int64_t wanted, Listener* listener) {
  return Search(puzzle, listener).search(wanted);
}

}  // namespace kenken::gac
