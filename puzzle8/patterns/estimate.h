// Copyright 2026 The ai-course-solvers contributors.
// One partition's estimate of the moves left, kept up to date as tiles move. A
// tile is named by its home cell.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "puzzle8/board.h"
#include "puzzle8/patterns/partition.h"

namespace puzzle8 {

constexpr int kMaxGroups = 4;

struct Estimate {
  std::array<Placement, kMaxGroups> placements;
  std::array<uint8_t, kMaxGroups> moves;
  uint8_t total;
};

// What a move does to an estimate. Only the moved tile's group changes: for the
// others, the blank stays in its pocket.
struct Change {
  int total() const { return other_moves + *moves; }
  void apply(Estimate* estimate) const {
    estimate->total = total();
    estimate->placements[group] = placement;
    estimate->moves[group] = *moves;
  }

  const uint8_t* moves;  // in a table, and probably not in the cache yet
  Placement placement;
  uint8_t group;
  uint8_t other_moves;
};

class Estimator {
 public:
  explicit Estimator(std::vector<Group> groups) : groups_(std::move(groups)) {
    for (size_t index = 0; index < groups_.size(); ++index) {
      const auto& [homes, table, view] = groups_[index];
      Tile tile{table, static_cast<int>(index), {}};
      for (Cell cell = 0; cell < kMaxCells; ++cell) {
        for (const Cell next : kNeighbours4[cell]) {
          tile.borders[border_between(cell, next)] =
              border_between(view[cell], view[next]);
        }
      }
      for (Cell cell = 0; cell < kMaxCells; ++cell) {
        if ((homes >> cell & 1) != 0) tiles_[cell] = tile;
      }
    }
  }

  // `home_of[c]` is the tile in cell c.
  Estimate estimate(const std::array<uint8_t, kMaxCells>& home_of,
                    Cell blank) const {
    Estimate estimate{};
    for (size_t index = 0; index < groups_.size(); ++index) {
      const auto& [homes, table, view] = groups_[index];
      std::array<uint8_t, kMaxCells> viewed{};
      for (Cell cell = 0; cell < kMaxCells; ++cell) {
        viewed[view[cell]] = view[home_of[cell]];
      }
      estimate.placements[index] = table->placement(viewed, view[blank]);
      estimate.moves[index] = *table->moves_needed(estimate.placements[index]);
      estimate.total += estimate.moves[index];
    }
    return estimate;
  }

  Change change(const Estimate& estimate, int tile, int border) const {
    const auto& [table, group, borders] = tiles_[tile];
    const Placement placement =
        table->after(estimate.placements[group], borders[border]);
    return {table->moves_needed(placement), placement,
            static_cast<uint8_t>(group),
            static_cast<uint8_t>(estimate.total - estimate.moves[group])};
  }

 private:
  struct Tile {
    const PatternTable* table;
    int group;
    std::array<uint8_t, kBorders> borders;  // the table's name for each
  };

  std::vector<Group> groups_;
  std::array<Tile, kMaxCells> tiles_{};
};

}  // namespace puzzle8
