// Copyright 2026 The ai-course-solvers contributors.
// kenken [FILE]
//
// Solves KenKen by backtracking search, with forward checking and the minimum
// remaining values heuristic. It reads a list of cages from FILE, or else from
// standard input, and prints the digits row by row. Cells are numbered row by
// row too, from 0. For example, this 2x2 puzzle gives [1,2,2,1]:
//
//   [[(3,'+'),0,1], [(2,None),2], [(1,None),3]]
//
// The exit code is 0 for a solution, 1 if there is none (it prints None), 2 for
// bad input, and 3 if it gives up, which never happens on a 4x4 puzzle.
//
// To build it: g++ -std=c++17 -O2 kenken.cpp -o kenken

// Microsoft's compiler gives its version of C++ in _MSVC_LANG instead.
#if __cplusplus < 201703L && _MSVC_LANG < 201703L
#error "This file needs C++17. Add the flag -std=c++17 (in MSVC, /std:c++17)."
#endif

#include <algorithm>
#include <bitset>
#include <cctype>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <numeric>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

using Digits = std::vector<int>;
using Domain = std::bitset<10>;  // domain[d] is true if d is still possible
using Domains = std::vector<Domain>;  // one for each cell

struct Cage {
  int64_t target;
  char op;  // + - * or /, and = for None
  std::vector<int> cells;
};

struct Puzzle {
  int size;                   // 4 for a 4x4 grid
  std::vector<Cage> cage_of;  // for each cell, the cage that it is in
};

constexpr int kUnassigned = 0;
constexpr int kMaxSteps = 5000000;

// This divides, because multiplying the digits of a large cage could overflow.
bool has_product(const Digits& digits, int64_t product) {
  for (const int digit : digits) {
    if (product % digit != 0) return false;
    product /= digit;
  }
  return product == 1;
}

// Whether the digits, taken in some order, make the cage's target.
bool makes_target(const Cage& cage, const Digits& digits) {
  const int sum = std::accumulate(digits.begin(), digits.end(), 0);
  if (cage.op == '=' || cage.op == '+') return sum == cage.target;
  if (cage.op == '*') return has_product(digits, cage.target);
  // For - and /, all that matters about the order is which digit comes first.
  for (const int first : digits) {
    if (cage.op == '-' && first - (sum - first) == cage.target) return true;
    // The others must multiply to first / target, so all of the digits together
    // must multiply to first times that.
    if (cage.op == '/' && cage.target > 0 && first % cage.target == 0 &&
        has_product(digits, first * (first / cage.target))) {
      return true;
    }
  }
  return false;
}

// If just one cell of the cage is unassigned, that cell keeps only the digits
// that make the target. False if it has none left.
bool check_cage(const Cage& cage, const Digits& assignment, Domains* domains) {
  Digits digits;
  int open_cell = 0;
  for (const int cell : cage.cells) {
    if (assignment[cell] == kUnassigned) {
      open_cell = cell;
    } else {
      digits.push_back(assignment[cell]);
    }
  }
  if (digits.size() + 1 != cage.cells.size()) return true;
  Domain& domain = (*domains)[open_cell];
  for (int digit = 1; digit <= 9; ++digit) {
    if (!domain[digit]) continue;
    digits.push_back(digit);
    if (!makes_target(cage, digits)) domain.reset(digit);
    digits.pop_back();
  }
  return domain.any();
}

// Removes the digits that the cell's new digit rules out in its row, its column
// and its cage. False if some cell is left with no digit.
bool forward_check(const Puzzle& puzzle, int cell, const Digits& assignment,
                   Domains* domains) {
  const int row = cell / puzzle.size;
  const int column = cell % puzzle.size;
  for (int i = 0; i < puzzle.size; ++i) {
    for (const int peer : {row * puzzle.size + i, i * puzzle.size + column}) {
      if (assignment[peer] != kUnassigned) continue;
      (*domains)[peer].reset(assignment[cell]);
      if ((*domains)[peer].none()) return false;
    }
  }
  return check_cage(puzzle.cage_of[cell], assignment, domains);
}

// Minimum remaining values: the first of the cells with the fewest digits left.
std::optional<int> select_unassigned_variable(const Digits& assignment,
                                              const Domains& domains) {
  std::optional<int> best;
  size_t fewest = 10;
  for (int cell = 0; cell < static_cast<int>(domains.size()); ++cell) {
    if (assignment[cell] == kUnassigned && domains[cell].count() < fewest) {
      best = cell;
      fewest = domains[cell].count();
    }
  }
  return best;
}

// Completes the assignment, or returns false and leaves it as it was. A large
// grid could take years, so this counts its steps and gives up at kMaxSteps.
bool backtrack(const Puzzle& puzzle, const Domains& domains, Digits* assignment,
               int* steps) {
  if (++*steps > kMaxSteps) {
    throw std::range_error("gave up after " + std::to_string(kMaxSteps) +
                           " steps; the puzzle is too large for this search");
  }
  const std::optional<int> cell =
      select_unassigned_variable(*assignment, domains);
  if (!cell) return true;
  for (int digit = 1; digit <= puzzle.size; ++digit) {
    if (!domains[*cell][digit]) continue;
    (*assignment)[*cell] = digit;
    Domains pruned = domains;  // a copy, so that there is no pruning to undo
    if (forward_check(puzzle, *cell, *assignment, &pruned) &&
        backtrack(puzzle, pruned, assignment, steps)) {
      return true;
    }
  }
  (*assignment)[*cell] = kUnassigned;
  return false;
}

void require(bool condition, const std::string& message) {
  if (!condition) throw std::invalid_argument(message);
}

// Throws unless the cages cover a square grid exactly once, and each has a
// number of cells that suits its operation.
Puzzle make_puzzle(const std::vector<Cage>& cages) {
  size_t listed = 0;
  for (const Cage& cage : cages) listed += cage.cells.size();
  // Take the nearest square, so that 15 cells are a 4x4 grid with one missing.
  const int size = static_cast<int>(std::lround(std::sqrt(listed)));
  require(size >= 1 && size <= 9, "expected a grid from 1x1 to 9x9");

  Puzzle puzzle = {size, std::vector<Cage>(size * size)};
  for (size_t i = 0; i < cages.size(); ++i) {
    const Cage& cage = cages[i];
    require(cage.op == '=' ? cage.cells.size() == 1 : cage.cells.size() > 1,
            "cage " + std::to_string(i + 1) +
                " has the wrong number of cells for its operation");
    for (const int cell : cage.cells) {
      const std::string name = "cell " + std::to_string(cell);
      require(cell >= 0 && cell < size * size, name + " is outside the grid");
      require(puzzle.cage_of[cell].cells.empty(), name + " is listed twice");
      puzzle.cage_of[cell] = cage;
    }
  }
  for (int cell = 0; cell < size * size; ++cell) {
    require(!puzzle.cage_of[cell].cells.empty(),
            "cell " + std::to_string(cell) + " is in no cage");
  }
  return puzzle;
}

// The digit of each cell, or nothing if the puzzle has no solution.
std::optional<Digits> kksolve(const std::vector<Cage>& cages) {
  const Puzzle puzzle = make_puzzle(cages);
  Domain all_digits;
  for (int digit = 1; digit <= puzzle.size; ++digit) all_digits.set(digit);
  Domains domains(puzzle.cage_of.size(), all_digits);
  Digits assignment(puzzle.cage_of.size(), kUnassigned);
  // A cage of one cell settles that cell before the search begins.
  for (const Cage& cage : cages) {
    if (!check_cage(cage, assignment, &domains)) return std::nullopt;
  }
  int steps = 0;
  if (!backtrack(puzzle, domains, &assignment, &steps)) return std::nullopt;
  return assignment;
}

// Takes the mark if it comes next. This skips spaces, and also the dots that
// start each line of a list that was copied from a Python prompt.
bool take(std::istream* text, char mark) {
  while ((*text >> std::ws).peek() == '.') text->ignore();
  return text->peek() == mark && text->ignore();
}

// Reads the rest of [(3,'+'),0,1], after its first bracket. False if it cannot.
bool read_cage(std::istream* text, Cage* cage) {
  std::string op;
  if (!take(text, '(') || !(*text >> cage->target) || !take(text, ',') ||
      !std::getline(*text >> std::ws, op, ')')) {
    return false;
  }
  std::replace(op.begin(), op.end(), '"', '\'');
  if (op == "None") op = "'='";
  const std::set<std::string> known = {"'='", "'+'", "'-'", "'*'", "'/'"};
  if (known.count(op) == 0) return false;
  cage->op = op[1];
  for (int cell = 0; take(text, ',') && *text >> cell;) {
    cage->cells.push_back(cell);
  }
  return take(text, ']');
}

// The list may be copied from a Python prompt, with ">>> puzzle =" before it.
// Other signs, such as the # of a comment, may not stand there.
std::vector<Cage> read_cages(std::istream* text) {
  // Some editors start a UTF-8 file with these three bytes.
  for (const int byte : {0xEF, 0xBB, 0xBF}) {
    if (text->peek() == byte) text->ignore();
  }
  const std::string expected = "expected a list such as [[(3,'+'),0,1], ...]";
  for (char c = 0; *text >> c && c != '[';) {
    const bool is_name = std::isalnum(static_cast<unsigned char>(c)) != 0;
    require(is_name || c == '_' || c == '>' || c == '=',
            expected + ", with no comment before it");
  }
  std::vector<Cage> cages;
  while (take(text, '[')) {
    cages.emplace_back();
    require(read_cage(text, &cages.back()),
            "cannot read cage " + std::to_string(cages.size()) +
                "; expected one such as [(3,'+'),0,1] or [(4,None),5]");
    take(text, ',');
  }
  require(take(text, ']'), expected);
  for (std::string skipped; std::getline(*text, skipped, '[');) {
    require(!take(text, '('), "there are more cages after the list ends");
  }
  return cages;
}

std::string to_text(const Digits& digits) {
  std::string text;
  for (const int digit : digits) {
    if (!text.empty()) text += ',';
    text += std::to_string(digit);
  }
  return '[' + text + ']';
}

int main(int argc, char** argv) {
  if (argc == 2 && std::string(argv[1]) == "--help") {
    std::cout << "Usage: kenken [FILE]\n";
    return 0;
  }
  try {
    require(argc <= 2, "expected one FILE at most");
    const std::string path = argc == 2 ? argv[1] : "-";
    std::ifstream file;
    if (path != "-") file.open(path);
    require(file.good(), "cannot open " + path);
    const std::optional<Digits> solution =
        kksolve(read_cages(path == "-" ? &std::cin : &file));
    std::cout << (solution ? to_text(*solution) : "None") << std::endl;
    require(std::cout.good(), "cannot write to standard output");
    return solution ? 0 : 1;
  } catch (const std::range_error& gave_up) {
    std::cerr << "kenken: " << gave_up.what() << '\n';
    return 3;
  } catch (const std::exception& error) {
    std::cerr << "kenken: " << error.what() << '\n';
    return 2;
  }
}
