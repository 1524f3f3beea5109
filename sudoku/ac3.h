// Copyright 2026 The ai-course-solvers contributors.
// AC-3 on the binary constraints "a cell differs from each of its peers".
#pragma once

#include <array>
#include <bitset>
#include <cstdint>

#include "sudoku/grid.h"
#include "sudoku/observer.h"

namespace sudoku {

struct Arc {
  Cell cell;
  Cell peer;
};

// The arcs that wait to be revised, oldest first. No arc is in it twice.
class ArcQueue {
 public:
  void push(Arc arc) {
    const int code = arc.cell * kCells + arc.peer;
    if (queued_[code]) return;
    queued_[code] = true;
    ring_[end_++ % ring_.size()] = code;
  }

  Arc pop() {
    const int code = ring_[begin_++ % ring_.size()];
    queued_[code] = false;
    return {code / kCells, code % kCells};
  }

  bool empty() const { return begin_ == end_; }
  size_t size() const { return end_ - begin_; }

  // The arcs that a change to this cell's domain may have broken.
  void push_arcs_into(Cell cell) {
    for (const Cell peer : kPeers[cell]) push({peer, cell});
  }

 private:
  std::array<uint16_t, 2048> ring_;  // there are 81 * 20 arcs
  std::bitset<kCells * kCells> queued_;
  size_t begin_ = 0;
  size_t end_ = 0;
};

// Removes the cell's digits that no digit of the peer supports. A digit is
// supported by any other digit, so only a peer with one digit left removes any.
template <typename Observer>
bool revise(Domains* domains, Cell cell, Cell peer, Observer* observer) {
  if (!(*domains)[peer].is_single()) return false;
  const int digit = (*domains)[peer].lowest();
  if (!(*domains)[cell].contains(digit)) return false;
  (*domains)[cell].erase(digit);
  observer->remove(cell, digit, peer, (*domains)[cell]);
  return true;
}

// Makes every arc consistent. Those that are not pending must be so already.
// False if some cell is left with no digit.
template <typename Observer>
bool ac3(Domains* domains, ArcQueue* pending, Observer* observer) {
  observer->queue(pending->size(), pending->size());
  while (!pending->empty()) {
    const Arc arc = pending->pop();
    if (!revise(domains, arc.cell, arc.peer, observer)) continue;
    if ((*domains)[arc.cell].empty()) return false;
    const size_t waiting = pending->size();
    for (const Cell other : kPeers[arc.cell]) {
      if (other != arc.peer) pending->push({other, arc.cell});
    }
    observer->queue(pending->size() - waiting, pending->size());
  }
  return true;
}

// Starts from all the arcs.
template <typename Observer>
bool ac3(Domains* domains, Observer* observer) {
  ArcQueue pending;
  for (Cell cell = 0; cell < kCells; ++cell) pending.push_arcs_into(cell);
  return ac3(domains, &pending, observer);
}

// Puts the digit in the cell, and makes the arcs consistent again.
template <typename Observer>
bool assign(Domains* domains, Cell cell, int digit, Observer* observer) {
  (*domains)[cell] = DigitSet::only(digit);
  ArcQueue pending;
  pending.push_arcs_into(cell);
  return ac3(domains, &pending, observer);
}

}  // namespace sudoku
