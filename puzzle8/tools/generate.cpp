// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/tools/generate.h"

#include <unordered_set>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/strings.h"

namespace puzzle8 {

std::vector<Board> boards_at(std::optional<int> depth) {
  std::vector<Board> level = {Board::in_order(3)};
  std::unordered_set<uint64_t> seen = {level[0].key()};
  std::vector<Board> all;
  for (int moves = 0; moves != depth && !level.empty(); ++moves) {
    for (const Board& board : std::exchange(level, {})) {
      for (const Cell move : board.moves()) {
        const Board child = board.after(move);
        if (seen.insert(child.key()).second) level.push_back(child);
      }
    }
    if (!depth) all.insert(all.end(), level.begin(), level.end());
  }
  return depth ? level : all;
}

std::vector<Board> generate(size_t count, std::optional<int> depth,
                            common::Random* random) {
  std::vector<Board> boards = boards_at(depth);
  if (boards.size() < count) {
    throw common::BadInput(common::cat(
        "asked for ", common::counted(count, "board"),
        depth ? common::cat(" at depth ", *depth) : "", ", but there ",
        boards.size() == 1 ? "is" : "are", " only ", boards.size()));
  }
  random->shuffle(&boards);
  boards.erase(boards.begin() + count, boards.end());
  return boards;
}

}  // namespace puzzle8
