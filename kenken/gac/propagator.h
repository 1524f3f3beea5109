// Copyright 2026 The ai-course-solvers contributors.
// Keeps the cages arc consistent, and lets them compete for each line's digits.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "kenken/gac/large_cage.h"
#include "kenken/gac/search.h"
#include "kenken/gac/tables.h"

namespace kenken::gac {

// What is known about a piece, in the layout of a Filling. Its first `live`
// fillings are still possible. The others stay in the table behind them, so an
// older copy of this restores them.
struct Known {
  uint64_t cells;  // the domains
  uint64_t may;    // the digits that each segment may hold
  uint64_t must;   // and those that it is sure to hold
  int live;
};

class Propagator {
 public:
  Propagator(const Puzzle& puzzle, Listener* observer)
      : puzzle_(puzzle), tables_(puzzle), observer_(observer) {
    for (const Cage* cage : tables_.large_cages) {
      large_cages_.emplace_back(puzzle, *cage);
      observer->large_cage(*cage);
    }
    blame_.fill(1);
  }

  const Tables& tables() const { return tables_; }
  // Grows each time that the piece has a part in a dead end.
  int64_t blame(int piece) const { return blame_[piece]; }

  DigitSet domain(const Known* known, Cell cell) const {
    const auto [piece, index] = tables_.place_of[cell];
    return field(known[piece].cells, index);
  }

  // Knows nothing yet, and leaves everything for propagate() to look at.
  void start(Known* known) {
    uint64_t all = 0;
    for (int i = 0; i < kFields; ++i) {
      all = all << kFieldBits | DigitSet::up_to(puzzle_.size()).bits();
    }
    for (size_t piece = 0; piece < tables_.pieces.size(); ++piece) {
      known[piece] = {all, all, 0, tables_.pieces[piece].fillings};
      enqueue(piece);
    }
    dirty_lines_ = (1U << 2 * puzzle_.size()) - 1;
    dirty_for_large_ = dirty_lines_;
  }

  void remove(Known* known, Cell cell, DigitSet digits) {
    const auto [piece, index] = tables_.place_of[cell];
    known[piece].cells &= ~(uint64_t{digits.bits()} << kFieldBits * index);
    enqueue(piece);
  }

  // Draws every conclusion from what has changed. False at a dead end.
  bool propagate(Known* known) {
    bool alive = true;
    while (alive && queued_ > 0) {
      alive = revise_pieces(known) && revise_lines(known) &&
              (queued_ > 0 || large_cages_.empty() || revise_large(known));
    }
    while (queued_ > 0) is_queued_[queue_[--queued_]] = false;
    dirty_lines_ = dirty_for_large_ = 0;
    return alive;
  }

 private:
  void enqueue(int piece, bool wanted = true) {
    queue_[queued_] = piece;
    queued_ += wanted & !is_queued_[piece];
    is_queued_[piece] |= wanted;
  }

  bool revise_pieces(Known* known) {
    while (queued_ > 0) {
      const int piece = queue_[--queued_];
      is_queued_[piece] = false;
      if (!revise(tables_.pieces[piece], &known[piece])) {
        ++blame_[piece];
        observer_->dead_end(puzzle_.cage_of(tables_.pieces[piece].cells[0]));
        return false;
      }
    }
    return true;
  }

  // Drops the fillings that contradict what is known, and sums up the rest.
  bool revise(const Piece& piece, Known* known) {
    const Known old = *known;
    const uint64_t settled = ~old.may | old.must;
    Filling* fillings = tables_.fillings.data() + piece.first_filling;
    Known now = {0, 0, ~uint64_t{0}, 0};
    for (int i = 0; i < old.live; ++i) {
      // No branch here: whether a filling stays is as good as random.
      const Filling filling = fillings[i];
      const bool stays = (((filling.segments & settled) ^ old.must) |
                          (filling.cells & ~old.cells)) == 0;
      fillings[i] = fillings[now.live];
      fillings[now.live] = filling;
      now.live += stays;
      const uint64_t mask = -static_cast<uint64_t>(stays);
      now.cells |= filling.cells & mask;
      now.may |= filling.segments & mask;
      now.must &= filling.segments | ~mask;
    }
    if (now.live == 0) return false;
    *known = now;
    const uint64_t news = (now.may ^ old.may) | (now.must ^ old.must);
    uint32_t lines = 0;
#pragma GCC unroll 7
    for (int i = 0; i < kFields; ++i) {
      lines |= uint32_t{!field(news, i).empty()} << piece.lines[i];
    }
    dirty_lines_ |= lines;
    dirty_for_large_ |= dirty_lines_;
    if (observer_->follows_prunings) report(piece, old.cells, now.cells);
    return true;
  }

  bool revise_lines(Known* known) {
    for (; dirty_lines_ != 0; dirty_lines_ &= dirty_lines_ - 1) {
      const Line line = __builtin_ctz(dirty_lines_);
      if (revise(line, known)) continue;
      for (const Segment segment : tables_.in_line[line])
        ++blame_[segment.piece];
      observer_->dead_end(line);
      return false;
    }
    return true;
  }

  // A digit that one segment must hold leaves the others, and a digit that only
  // one segment may hold must go there.
  bool revise(Line line, Known* known) {
    uint64_t once = 0;
    uint64_t twice = 0;
    uint64_t taken = 0;
    uint64_t clash = 0;
    for (const auto [piece, shift] : tables_.in_line[line]) {
      const uint64_t may = known[piece].may >> shift;
      const uint64_t must = known[piece].must >> shift;
      twice |= once & may;
      once |= may;
      clash |= taken & must;
      taken |= must;
    }
    const unsigned all = DigitSet::up_to(puzzle_.size()).bits();
    if (((clash | ~once) & all) != 0) return false;
    const uint64_t contested = taken & twice & all;
    const uint64_t unclaimed = ~taken & ~twice & all;
    if ((contested | unclaimed) == 0) return true;
    for (const auto [piece, shift] : tables_.in_line[line]) {
      const uint64_t open = known[piece].may & ~known[piece].must;
      const uint64_t lost = open & contested << shift;
      const uint64_t won = open & unclaimed << shift;
      known[piece].may ^= lost;
      known[piece].must |= won;
      enqueue(piece, (lost | won) != 0);
      if (observer_->follows_prunings && (lost | won) != 0) {
        observer_->share(line, tables_.pieces[piece].cells[0],
                         field(lost >> shift, 0), field(won >> shift, 0));
      }
    }
    return true;
  }

  // These cost far more than tables, so they wait until the tables are done.
  bool revise_large(Known* known) {
    const uint32_t lines = std::exchange(dirty_for_large_, 0);
    Domains domains;
    for (Cell cell = 0; cell < puzzle_.cell_count(); ++cell) {
      domains[cell] = domain(known, cell);
    }
    for (const LargeCage& large : large_cages_) {
      if ((large.lines() & lines) == 0) continue;
      if (!large.revise(&domains)) {
        for (const Cell cell : large.cage().cells) {
          ++blame_[tables_.place_of[cell].piece];
        }
        observer_->dead_end(large.cage());
        return false;
      }
      for (Cell cell = 0; cell < puzzle_.cell_count(); ++cell) {
        const DigitSet old = domain(known, cell);
        if (old == domains[cell]) continue;
        observer_->prune(cell, old, domains[cell], large.cage());
        remove(known, cell, old - domains[cell]);
      }
    }
    return true;
  }

  void report(const Piece& piece, uint64_t from, uint64_t to) {
    for (int i = 0; i < piece.cell_count; ++i) {
      if (field(from, i) == field(to, i)) continue;
      observer_->prune(piece.cells[i], field(from, i), field(to, i),
                       puzzle_.cage_of(piece.cells[i]));
    }
  }

  const Puzzle& puzzle_;
  Tables tables_;
  std::vector<LargeCage> large_cages_;
  Listener* observer_;
  std::array<int64_t, kMaxCells> blame_{};
  std::array<int16_t, kMaxCells + 1> queue_{};
  std::array<bool, kMaxCells> is_queued_{};
  int queued_ = 0;
  uint32_t dirty_lines_ = 0;
  uint32_t dirty_for_large_ = 0;
};

}  // namespace kenken::gac
