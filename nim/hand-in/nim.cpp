// Copyright 2026 The ai-course-solvers contributors.
// nim PILE... [--agent minimax|alphabeta]
//
// A move in Nim takes one or more tokens from one pile, and whoever takes the
// last token wins. This prints the best move as (tokens,pile), with the piles
// numbered from 0. For example, nim 2 3 5 prints (4,2).
//
// The exit code is 0 for a move, 1 if no token is left (it prints None), 2 for
// bad input, and 3 if the piles are too large to search.
//
// To build it: g++ -std=c++17 -O2 nim.cpp -o nim

// Microsoft's compiler gives its version of C++ in _MSVC_LANG instead.
#if __cplusplus < 201703L && _MSVC_LANG < 201703L
#error "This file needs C++17. Add the flag -std=c++17 (in MSVC, /std:c++17)."
#endif

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

using Piles = std::vector<int64_t>;

struct Move {
  int64_t tokens;
  size_t pile;
};

// The utilities for MAX, who is the player that we choose a move for.
constexpr int kWin = 1;
constexpr int kLoss = -1;

// Many orders of moves lead to the same piles, so a search remembers each value
// that it finds. There is one table for each player's turn.
struct Memo {
  std::map<Piles, int> max;
  std::map<Piles, int> min;
};

// The legal moves: pile 0 first, and the fewest tokens first.
std::vector<Move> actions(const Piles& piles) {
  std::vector<Move> moves;
  for (size_t pile = 0; pile < piles.size(); ++pile) {
    for (int64_t n = 1; n <= piles[pile]; ++n) moves.push_back({n, pile});
  }
  return moves;
}

Piles result(Piles piles, Move move) {
  piles[move.pile] -= move.tokens;
  return piles;
}

// Minimax. A player who has no move has lost, because the other took the last
// token. So each value starts as that player's loss, and the end of the game
// needs no test of its own.

int min_value(const Piles& piles, Memo* memo);

int max_value(const Piles& piles, Memo* memo) {
  if (memo->max.count(piles) != 0) return memo->max[piles];
  int value = kLoss;
  for (const Move move : actions(piles)) {
    value = std::max(value, min_value(result(piles, move), memo));
  }
  return memo->max[piles] = value;
}

int min_value(const Piles& piles, Memo* memo) {
  if (memo->min.count(piles) != 0) return memo->min[piles];
  int value = kWin;
  for (const Move move : actions(piles)) {
    value = std::min(value, max_value(result(piles, move), memo));
  }
  return memo->min[piles] = value;
}

// The first of the best moves, or nothing if no token is left.
std::optional<Move> minimax(const Piles& piles) {
  Memo memo;
  std::optional<Move> choice;
  int best = kLoss;
  for (const Move move : actions(piles)) {
    const int value = min_value(result(piles, move), &memo);
    if (!choice || value > best) choice = move;
    best = std::max(best, value);
  }
  return choice;
}

// Alpha-beta. MAX is already sure of alpha, and MIN of beta. In most games, a
// search that is cut off gives only a bound, which is unsafe to remember. Here
// alpha starts at kLoss and beta at kWin, so a cutoff means that the player to
// move has found a win, and the value is exact.

int min_value(const Piles& piles, int alpha, int beta, Memo* memo);

int max_value(const Piles& piles, int alpha, int beta, Memo* memo) {
  if (memo->max.count(piles) != 0) return memo->max[piles];
  int value = kLoss;
  for (const Move move : actions(piles)) {
    value = std::max(value, min_value(result(piles, move), alpha, beta, memo));
    if (value >= beta) break;
    alpha = std::max(alpha, value);
  }
  return memo->max[piles] = value;
}

int min_value(const Piles& piles, int alpha, int beta, Memo* memo) {
  if (memo->min.count(piles) != 0) return memo->min[piles];
  int value = kWin;
  for (const Move move : actions(piles)) {
    value = std::min(value, max_value(result(piles, move), alpha, beta, memo));
    if (value <= alpha) break;
    beta = std::min(beta, value);
  }
  return memo->min[piles] = value;
}

// The same move as minimax() chooses.
std::optional<Move> alphabeta(const Piles& piles) {
  Memo memo;
  std::optional<Move> choice;
  int alpha = kLoss;
  for (const Move move : actions(piles)) {
    const int value = min_value(result(piles, move), alpha, kWin, &memo);
    if (!choice || value > alpha) choice = move;
    if (value >= kWin) break;
    alpha = std::max(alpha, value);
  }
  return choice;
}

// Minimax tries every move of every position, and the average position has half
// of the tokens. Five million moves take several seconds.
bool is_too_large(const Piles& piles) {
  double positions = 1;
  double tokens = 0;
  for (const int64_t pile : piles) {
    positions *= static_cast<double>(pile) + 1;
    tokens += static_cast<double>(pile);
  }
  return positions * tokens / 2 > 5000000;
}

// Adds the piles of one argument, such as 2 or (2,3,5). False if some pile is
// not written as a plain number.
bool read_piles(std::string text, Piles* piles) {
  if (text.size() > 2 && text.front() == '(' && text.back() == ')') {
    text = text.substr(1, text.size() - 2);
  }
  std::istringstream list(text + ',');
  for (std::string word; std::getline(list >> std::ws, word, ',');) {
    const int64_t tokens = std::strtoll(word.c_str(), nullptr, 10);
    if (tokens < 0 || std::to_string(tokens) != word) return false;
    piles->push_back(tokens);
  }
  return true;
}

int fail(const std::string& message, int exit_code) {
  std::cerr << "nim: " << message << '\n';
  return exit_code;
}

int main(int argc, char** argv) {
  if (argc == 2 && std::string(argv[1]) == "--help") {
    std::cout << "Usage: nim PILE... [--agent minimax|alphabeta]\n";
    return 0;
  }
  std::string agent = "alphabeta";
  Piles piles;
  bool is_read = true;
  for (int i = 1; i < argc && is_read; ++i) {
    if (std::string(argv[i]) == "--agent") {
      agent = ++i < argc ? argv[i] : "";
    } else {
      is_read = read_piles(argv[i], &piles);
    }
  }
  if (!is_read || piles.empty()) {
    return fail("expected numbers of tokens, as in nim 2 3 5", 2);
  }
  if (agent != "minimax" && agent != "alphabeta") {
    return fail("expected minimax or alphabeta after --agent", 2);
  }
  if (is_too_large(piles)) return fail("too many tokens to search", 3);

  const std::optional<Move> move =
      agent == "minimax" ? minimax(piles) : alphabeta(piles);
  if (move) {
    std::cout << '(' << move->tokens << ',' << move->pile << ")\n";
  } else {
    std::cout << "None\n";
  }
  if (!std::cout.flush()) return fail("cannot write to standard output", 2);
  return move ? 0 : 1;
}
