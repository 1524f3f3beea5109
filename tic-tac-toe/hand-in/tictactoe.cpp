// Copyright 2026 The ai-course-solvers contributors.
// tictactoe SEED
//
// Plays one game of a random X against a minimax O. It prints the board after
// each move, and writes the same text to tictactoe.txt. The squares are
//
//   6 7 8
//   3 4 5
//   0 1 2
//
// To build it: g++ -std=c++11 tictactoe.cpp -o tictactoe

// Microsoft's compiler has C++11, but does not say so in __cplusplus.
#if __cplusplus < 201103L && !defined(_MSC_VER)
#error "This file needs C++11 or later. Add the flag -std=c++11."
#endif

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

using Board = std::string;  // 'x', 'o' or '-' for each square

constexpr int kLines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                              {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

// +1 if O has a line, -1 if X has, and otherwise 0.
int utility(const Board& board) {
  for (const auto& line : kLines) {
    const char mark = board[line[0]];
    if (mark != '-' && mark == board[line[1]] && mark == board[line[2]]) {
      return mark == 'o' ? 1 : -1;
    }
  }
  return 0;
}

bool is_over(const Board& board) {
  return utility(board) != 0 || board.find('-') == Board::npos;
}

Board result(Board board, int square, char mark) {
  board[square] = mark;
  return board;
}

int min_value(const Board& board);

// What the board is worth when O (MAX) is to move.
int max_value(const Board& board) {
  if (is_over(board)) return utility(board);
  int value = -1;
  for (int square = 0; square < 9; ++square) {
    if (board[square] != '-') continue;
    value = std::max(value, min_value(result(board, square, 'o')));
  }
  return value;
}

// What the board is worth when X (MIN) is to move.
int min_value(const Board& board) {
  if (is_over(board)) return utility(board);
  int value = 1;
  for (int square = 0; square < 9; ++square) {
    if (board[square] != '-') continue;
    value = std::min(value, max_value(result(board, square, 'x')));
  }
  return value;
}

// O's move: a square that wins at once, or else the lowest of the best squares.
int minimax_decision(const Board& board) {
  int choice = 0;
  int best = -2;  // below every utility, so that some square is chosen
  for (int square = 0; square < 9; ++square) {
    if (board[square] != '-') continue;
    const Board next = result(board, square, 'o');
    if (utility(next) == 1) return square;
    const int value = min_value(next);
    if (value > best) {
      best = value;
      choice = square;
    }
  }
  return choice;
}

// X's move. It draws again if the square is taken, or if rand() gives RAND_MAX,
// which would make square 9.
int random_square(const Board& board) {
  while (true) {
    const int square = static_cast<int>(9.0 * std::rand() / RAND_MAX);
    if (square < 9 && board[square] == '-') return square;
  }
}

// Three lines such as -,o,x, top row first.
std::string to_text(const Board& board) {
  std::string text;
  for (const int square : {6, 7, 8, 3, 4, 5, 0, 1, 2}) {
    text += board[square];
    text += square % 3 == 2 ? '\n' : ',';
  }
  return text;
}

// The boards of one game, with an empty line between each and the next.
std::string play_game() {
  std::string game;
  Board board(9, '-');
  for (char mark = 'x'; !is_over(board); mark = mark == 'x' ? 'o' : 'x') {
    const int square =
        mark == 'x' ? random_square(board) : minimax_decision(board);
    board = result(board, square, mark);
    if (!game.empty()) game += '\n';
    game += to_text(board);
  }
  return game;
}

int main(int argc, char** argv) {
  if (argc == 2 && std::string(argv[1]) == "--help") {
    std::cout << "Usage: tictactoe SEED\n";
    return 0;
  }
  std::istringstream argument(argc == 2 ? argv[1] : "");
  int seed = 0;
  if (!(argument >> seed) || !argument.eof()) {
    std::cerr << "tictactoe: expected one int as the seed, such as 42\n";
    return 2;
  }
  std::srand(seed);
  const std::string game = play_game();

  if (!(std::cout << game << std::flush)) {
    std::cerr << "tictactoe: cannot write to standard output\n";
    return 2;
  }
  std::ofstream file("tictactoe.txt", std::ios::binary);
  if (!(file << game << std::flush)) {
    std::cerr << "tictactoe: cannot write tictactoe.txt\n";
    return 2;
  }
  return 0;
}
