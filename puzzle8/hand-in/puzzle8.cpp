// Copyright 2026 The ai-course-solvers contributors.
// puzzle8 INITIAL [GOAL] [HNAME]
//
// Solves the 8-puzzle by A* search. A board lists its tiles row by row, with 0
// for the blank. GOAL is 0,1,2,3,4,5,6,7,8 unless it is given, and HNAME is
// tilesout or cityblock (the default). The cells are
//
//   0 1 2
//   3 4 5
//   6 7 8
//
// The answer is a shortest list of the cells that the blank moves to. For
// example, puzzle8 1,4,2,3,0,5,6,7,8 prints [1, 0]. The exit code is 0 for a
// list, 1 if the goal cannot be reached (it prints None), and 2 for bad input.
//
// To build it: g++ -std=c++17 -O2 puzzle8.cpp -o puzzle8

// Microsoft's compiler gives its version of C++ in _MSVC_LANG instead.
#if __cplusplus < 201703L && _MSVC_LANG < 201703L
#error "This file needs C++17. Add the flag -std=c++17 (in MSVC, /std:c++17)."
#endif

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <iostream>
#include <map>
#include <optional>
#include <queue>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

using Board = std::vector<int>;  // the tile in each cell
using Moves = std::vector<int>;
using Heuristic = int (*)(const Board& board, const Board& goal);

constexpr int kBlank = 0;
const Board kInOrder = {0, 1, 2, 3, 4, 5, 6, 7, 8};

int cell_of(int tile, const Board& board) {
  int cell = 0;
  while (board[cell] != tile) ++cell;
  return cell;
}

// The cells that the blank can move to: up, left, right and down.
Moves actions(const Board& board) {
  const int blank = cell_of(kBlank, board);
  Moves moves;
  if (blank / 3 > 0) moves.push_back(blank - 3);
  if (blank % 3 > 0) moves.push_back(blank - 1);
  if (blank % 3 < 2) moves.push_back(blank + 1);
  if (blank / 3 < 2) moves.push_back(blank + 3);
  return moves;
}

Board result(Board board, int move) {
  std::swap(board[cell_of(kBlank, board)], board[move]);
  return board;
}

// The two heuristics. A move takes one tile one step, so neither overestimates,
// as long as the blank is not counted.

int tiles_out(const Board& board, const Board& goal) {
  int count = 0;
  for (int cell = 0; cell < 9; ++cell) {
    if (board[cell] != kBlank && board[cell] != goal[cell]) ++count;
  }
  return count;
}

int city_block(const Board& board, const Board& goal) {
  int steps = 0;
  for (int cell = 0; cell < 9; ++cell) {
    if (board[cell] == kBlank) continue;
    const int home = cell_of(board[cell], goal);
    steps += std::abs(cell / 3 - home / 3) + std::abs(cell % 3 - home % 3);
  }
  return steps;
}

struct Node {
  Board board;
  Moves path;  // from the initial board
  int g;       // the length of that path
  int h;       // the estimate of the moves that are left
  int number;  // how many nodes were made before this one
};

// A priority queue gives its greatest element first, so a < b means that b is
// expanded before a. The lowest f = g + h goes first. Among equals we take the
// lowest h, which seems nearest to the goal, and then the newest node.
bool operator<(const Node& a, const Node& b) {
  if (a.g + a.h != b.g + b.h) return a.g + a.h > b.g + b.h;
  if (a.h != b.h) return a.h > b.h;
  return a.number < b.number;
}

std::optional<Moves> astar_search(const Board& initial, const Board& goal,
                                  Heuristic h) {
  int nodes_made = 0;
  std::priority_queue<Node> frontier;
  frontier.push({initial, {}, 0, h(initial, goal), nodes_made++});
  // The lowest g with which each board has been reached.
  std::map<Board, int> reached = {{initial, 0}};

  while (!frontier.empty()) {
    const Node node = frontier.top();
    frontier.pop();
    if (node.g > reached[node.board]) continue;  // we found a shorter way since
    if (node.board == goal) return node.path;

    for (const int move : actions(node.board)) {
      const Board child = result(node.board, move);
      const int g = node.g + 1;
      if (reached.count(child) != 0 && reached[child] <= g) continue;
      reached[child] = g;
      Moves path = node.path;
      path.push_back(move);
      frontier.push({child, path, g, h(child, goal), nodes_made++});
    }
  }
  return std::nullopt;
}

// The number of pairs of tiles in which the larger tile comes first.
int inversions(const Board& board) {
  int count = 0;
  for (int a = 0; a < 9; ++a) {
    for (int b = a + 1; b < 9; ++b) {
      if (board[b] != kBlank && board[a] > board[b]) ++count;
    }
  }
  return count;
}

void check_board(Board board, const std::string& name) {
  std::sort(board.begin(), board.end());
  if (board == kInOrder) return;
  throw std::invalid_argument(
      name + " must list the tiles 0 to 8 once each, as in 1,4,2,3,0,5,6,7,8");
}

// A shortest path to the goal, or nothing if there is no path.
std::optional<Moves> solve(const Board& initial, const Board& goal,
                           const std::string& hname) {
  check_board(initial, "INITIAL");
  check_board(goal, "GOAL");
  if (hname != "tilesout" && hname != "cityblock") {
    throw std::invalid_argument("HNAME must be tilesout or cityblock");
  }
  // A move sideways keeps the order of the tiles, and a move up or down takes
  // one tile past two others. So an even number of inversions stays even, and
  // an odd one odd. Without this test, A* would try 181,440 boards in vain.
  if (inversions(initial) % 2 != inversions(goal) % 2) return std::nullopt;
  return astar_search(initial, goal,
                      hname == "tilesout" ? tiles_out : city_block);
}

// Reads 142305678, 1,4,2,3,0,5,6,7,8 or [1, 4, 2, 3, 0, 5, 6, 7, 8]. Anything
// else gives a board that solve() refuses.
Board read_board(std::string text) {
  Board board;
  if (text.size() == 9) {
    for (const char digit : text) board.push_back(digit - '0');
    return board;
  }
  for (char& c : text) {
    if (c == ',' || c == '[' || c == ']' || c == '(' || c == ')') c = ' ';
  }
  std::istringstream list(text);
  for (std::string word; list >> word;) {
    board.push_back(word.size() == 1 ? word[0] - '0' : -1);
  }
  return board;
}

std::string to_text(const Moves& moves) {
  std::string text;
  for (const int move : moves) {
    if (!text.empty()) text += ", ";
    text += std::to_string(move);
  }
  return '[' + text + ']';
}

int main(int argc, char** argv) {
  if (argc == 2 && std::string(argv[1]) == "--help") {
    std::cout << "Usage: puzzle8 INITIAL [GOAL] [HNAME]\n";
    return 0;
  }
  try {
    std::vector<std::string> words(argv + 1, argv + argc);
    // No board starts with a letter, so such a word must be HNAME.
    std::string hname = "cityblock";
    if (words.size() > 1 &&
        std::isalpha(static_cast<unsigned char>(words.back()[0])) != 0) {
      hname = words.back();
      words.pop_back();
    }
    if (words.empty() || words.size() > 2) {
      throw std::invalid_argument("expected INITIAL [GOAL] [HNAME]");
    }
    const Board initial = read_board(words[0]);
    const Board goal = words.size() == 2 ? read_board(words[1]) : kInOrder;

    const std::optional<Moves> moves = solve(initial, goal, hname);
    std::cout << (moves ? to_text(*moves) : "None") << std::endl;
    if (!std::cout) throw std::runtime_error("cannot write to standard output");
    return moves ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "puzzle8: " << error.what() << '\n';
    return 2;
  }
}
