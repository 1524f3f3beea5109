// Copyright 2026 The ai-course-solvers contributors.
// Tic-tac-toe on strings, sharing no code with the program.
#pragma once

#include <algorithm>
#include <map>
#include <string>

namespace tests::noughts {

using Position = std::string;  // '-', 'x' or 'o' for squares 0 to 8

inline bool has_won(const Position& p, char side) {
  for (const char* line :
       {"012", "345", "678", "036", "147", "258", "048", "246"}) {
    if (p[line[0] - '0'] == side && p[line[1] - '0'] == side &&
        p[line[2] - '0'] == side) {
      return true;
    }
  }
  return false;
}

inline bool is_over(const Position& p) {
  return has_won(p, 'x') || has_won(p, 'o') || p.find('-') == Position::npos;
}

inline char side_to_move(const Position& p) {
  return std::count(p.begin(), p.end(), '-') % 2 == 1 ? 'x' : 'o';
}

inline Position after(Position p, int square) {
  p[square] = side_to_move(p);
  return p;
}

inline int solve(const Position& p, std::map<Position, int>* values) {
  if (const auto known = values->find(p); known != values->end()) {
    return known->second;
  }
  int value = has_won(p, 'x') || has_won(p, 'o') || !is_over(p) ? -1 : 0;
  for (int square = 0; square < 9 && !is_over(p); ++square) {
    if (p[square] == '-')
      value = std::max(value, -solve(after(p, square), values));
  }
  return (*values)[p] = value;
}

// Every position that a game can reach, with its value for the side to move.
inline const std::map<Position, int>& values() {
  static std::map<Position, int> all;
  if (all.empty()) solve("---------", &all);
  return all;
}

inline bool is_best(const Position& p, int square) {
  return p[square] == '-' && -values().at(after(p, square)) == values().at(p);
}

// The lowest square that wins at once, else the lowest best one, or else -1.
inline int choice_at(const Position& p) {
  int choice = -1;
  for (int square = 0; square < 9 && !is_over(p); ++square) {
    if (!is_best(p, square)) continue;
    if (has_won(after(p, square), side_to_move(p))) return square;
    if (choice < 0) choice = square;
  }
  return choice;
}

inline std::string rows_of(const Position& p) {
  std::string text;
  for (const int square : {6, 7, 8, 3, 4, 5, 0, 1, 2}) {
    text += p[square];
    text += square % 3 == 2 ? '\n' : ',';
  }
  return text;
}

}  // namespace tests::noughts
