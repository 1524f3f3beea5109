// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/gac/propagator.h"

namespace kenken::gac {

bool Propagator::start(Known* known) {
  uint64_t all = 0;
  for (int i = 0; i < kFields; ++i)
    all = all << kFieldBits | DigitSet::up_to(puzzle_.size()).bits();
  for (size_t piece = 0; piece < size(); ++piece) {
    known[piece] = {all, all, 0, tables_.pieces[piece].fillings};
    enqueue(piece);
  }
  dirty_lines_ = (1U << 2 * puzzle_.size()) - 1;
  return propagate(known);
}

std::optional<Propagator::Choice> Propagator::choose(const Known* known,
                                                     bool restarted) {
  int best = -1;
  int64_t best_live = 1;
  int64_t best_blame = 0;
  for (size_t piece = 0; piece < size(); ++piece) {
    const int64_t live = known[piece].live;
    const int64_t blame = blame_[piece] * tables_.pieces[piece].segment_count;
    if (live > 1 && live * best_blame < best_live * blame) {
      best = piece;
      best_live = live;
      best_blame = blame;
    }
  }
  if (best < 0) return std::nullopt;
  observer_->work += size();
  int index = 0;
  while (field(known[best].cells, index).is_single()) ++index;
  const DigitSet options = field(known[best].cells, index);
  DigitSet rest = options;
  for (int skip = restarted ? random_.below(options.size()) : 0; skip > 0;
       --skip)
    ++rest;
  return Choice{tables_.pieces[best].cells[index], rest.lowest(), options};
}

bool Propagator::take(Known* known, Choice choice) {
  observer_->assign(choice.cell, choice.digit, choice.options);
  return remove(known, choice.cell,
                choice.options - DigitSet::only(choice.digit));
}

bool Propagator::refuse(Known* known, Choice choice) {
  observer_->retract(choice.cell, choice.digit);
  return remove(known, choice.cell, DigitSet::only(choice.digit));
}

int Propagator::digit(const Known* known, Cell cell) const {
  const auto [piece, index] = tables_.place_of[cell];
  return field(known[piece].cells, index).lowest();
}

bool Propagator::remove(Known* known, Cell cell, DigitSet digits) {
  const auto [piece, index] = tables_.place_of[cell];
  known[piece].cells &= ~(uint64_t{digits.bits()} << kFieldBits * index);
  enqueue(piece);
  return propagate(known);
}

bool Propagator::propagate(Known* known) {
  bool alive = true;
  while (alive && queued_ > 0)
    alive = revise_pieces(known) && revise_lines(known);
  while (queued_ > 0) is_queued_[queue_[--queued_]] = false;
  dirty_lines_ = 0;
  return alive;
}

void Propagator::enqueue(int piece, bool wanted) {
  queue_[queued_] = piece;
  queued_ += wanted & !is_queued_[piece];
  is_queued_[piece] |= wanted;
}

bool Propagator::revise_pieces(Known* known) {
  while (queued_ > 0) {
    const int piece = queue_[--queued_];
    is_queued_[piece] = false;
    if (!revise(tables_.pieces[piece], &known[piece])) {
      ++blame_[piece];
      observer_->dead_end(
          {0, 0, &puzzle_.cage_of(tables_.pieces[piece].cells[0])});
      return false;
    }
  }
  return true;
}

bool Propagator::revise(const Piece& piece, Known* known) {
  const Known old = *known;
  const uint64_t settled = ~old.may | old.must;
  Filling* fillings = tables_.fillings.data() + piece.first_filling;
  Known now = {0, 0, ~uint64_t{0}, 0};
  for (int i = 0; i < old.live; ++i) {
    // There is no `if` here, because the processor could not predict it.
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
  observer_->work += 18 + old.live / 2;
  if (now.live == 0) return false;
  *known = now;
  const uint64_t news = (now.may ^ old.may) | (now.must ^ old.must);
  uint32_t lines = 0;
#pragma GCC unroll 7
  for (int i = 0; i < kFields; ++i) {
    lines |= uint32_t{!field(news, i).empty()} << piece.lines[i];
  }
  dirty_lines_ |= lines;
  if (observer_->follows_prunings) report(piece, old.cells, now.cells);
  return true;
}

bool Propagator::revise_lines(Known* known) {
  for (; dirty_lines_ != 0; dirty_lines_ &= dirty_lines_ - 1) {
    const Line line = __builtin_ctz(dirty_lines_);
    if (revise(line, known)) continue;
    for (const Segment segment : tables_.in_line[line]) ++blame_[segment.piece];
    observer_->dead_end({line, line});
    return false;
  }
  return true;
}

bool Propagator::revise(Line line, Known* known) {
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

void Propagator::report(const Piece& piece, uint64_t from, uint64_t to) {
  for (int i = 0; i < piece.cell_count; ++i) {
    if (field(from, i) == field(to, i)) continue;
    observer_->prune(piece.cells[i], field(from, i), field(to, i),
                     puzzle_.cage_of(piece.cells[i]));
  }
}

}  // namespace kenken::gac
