// Copyright 2026 The ai-course-solvers contributors.
// sudoku [FILE] [--method ac3|hidden|search]
//
// Solves Sudoku as a constraint satisfaction problem. It reads the grid in FILE
// and prints the answer. A grid is nine rows such as 0,9,0,6,0,0,0,8,1 or
// *9*6***81, and the answer has the same form. Each method adds to the last:
//
//   ac3     AC-3 on the constraints "these two cells differ"
//   hidden  a digit that has only one place in a unit goes there
//   search  backtracking search, which always finishes the grid (the default)
//
// With no FILE, search reads suinput.csv and writes suoutput.csv. The other two
// methods read standard input, as all three do if FILE is -.
//
// The exit code is 0 for a solution, 1 if there is none, 2 for bad input, and 3
// if ac3 or hidden leaves some cells undecided.
//
// To build it: g++ -std=c++11 -O2 sudoku.cpp -o sudoku

// Microsoft's compiler has C++11, but does not say so in __cplusplus.
#if __cplusplus < 201103L && !defined(_MSC_VER)
#error "This file needs C++11 or later. Add the flag -std=c++11."
#endif

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <queue>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

// cell    one of the 81 squares, numbered row by row from 0
// unit    a row, a column or a block, whose nine cells must all differ
// peer    another cell in one of a cell's three units; each cell has 20
// domain  the digits that a cell may still take
using Cells = std::vector<int>;
using Domain = std::bitset<10>;  // domain[d] is true if d is still possible
using Domains = std::array<Domain, 81>;

// Units 0 to 8 are the rows, 9 to 17 the columns, and 18 to 26 the blocks.
std::array<int, 3> units_of(int cell) {
  const int row = cell / 9;
  const int column = cell % 9;
  return {{row, 9 + column, 18 + row / 3 * 3 + column / 3}};
}

std::vector<Cells> make_units() {
  std::vector<Cells> units(27);
  for (int cell = 0; cell < 81; ++cell) {
    for (const int unit : units_of(cell)) units[unit].push_back(cell);
  }
  return units;
}

std::vector<std::set<int>> make_peers() {
  std::vector<std::set<int>> peers(81);
  for (const Cells& unit : make_units()) {
    for (const int cell : unit) {
      peers[cell].insert(unit.begin(), unit.end());
      peers[cell].erase(cell);
    }
  }
  return peers;
}

const std::vector<Cells> kUnits = make_units();
const std::vector<std::set<int>> kPeers = make_peers();

Domain only(int digit) { return Domain().set(digit); }
bool is_decided(Domain domain) { return domain.count() == 1; }

// The constraint that the cell differs from the peer, as the cell sees it.
struct Arc {
  int cell;
  int peer;
};

// A first-in, first-out queue that holds each arc at most once.
class ArcQueue {
 public:
  bool empty() const { return arcs_.empty(); }

  void push(Arc arc) {
    if (!is_queued_[arc.cell][arc.peer]) arcs_.push(arc);
    is_queued_[arc.cell][arc.peer] = true;
  }

  Arc pop() {
    const Arc arc = arcs_.front();
    arcs_.pop();
    is_queued_[arc.cell][arc.peer] = false;
    return arc;
  }

 private:
  std::queue<Arc> arcs_;
  bool is_queued_[81][81] = {};
};

// Removes the cell's digits that leave the peer no different digit to take, and
// says whether there were any. That needs a peer with just one digit left.
bool revise(Domains* domains, Arc arc) {
  Domain& cell = (*domains)[arc.cell];
  const Domain peer = (*domains)[arc.peer];
  if (!is_decided(peer) || (cell & peer).none()) return false;
  cell &= ~peer;
  return true;
}

// Makes every arc consistent, starting with the arcs that point to the changed
// cells. False if some cell is left with no digit.
bool ac3(Domains* domains, const Cells& changed) {
  ArcQueue queue;
  for (const int cell : changed) {
    for (const int peer : kPeers[cell]) queue.push({peer, cell});
  }
  while (!queue.empty()) {
    const Arc arc = queue.pop();
    if (!revise(domains, arc)) continue;
    if ((*domains)[arc.cell].none()) return false;
    for (const int other : kPeers[arc.cell]) {
      if (other != arc.peer) queue.push({other, arc.cell});
    }
  }
  return true;
}

// Puts the digit in the cell and runs AC-3. False on a contradiction.
bool assign(Domains* domains, int cell, int digit) {
  (*domains)[cell] = only(digit);
  return ac3(domains, {cell});
}

// Every digit must occur in every unit. AC-3 cannot see this, since it looks at
// two cells at a time. A digit with only one place in a unit is called a hidden
// single, and must go there. False on a contradiction.
bool place_hidden_singles_in(Domains* domains, const Cells& unit) {
  int places[10] = {};  // for each digit, how many cells can take it
  for (int digit = 1; digit <= 9; ++digit) {
    for (const int cell : unit) {
      if ((*domains)[cell][digit]) ++places[digit];
    }
    if (places[digit] == 0) return false;
  }
  for (const int cell : unit) {
    for (int digit = 1; digit <= 9; ++digit) {
      const Domain domain = (*domains)[cell];
      if (places[digit] == 1 && domain[digit] && !is_decided(domain)) {
        if (!assign(domains, cell, digit)) return false;
      }
    }
  }
  return true;
}

// Placing one digit can reveal others, so this repeats until nothing changes.
bool place_hidden_singles(Domains* domains) {
  Domains before;
  do {
    before = *domains;
    for (const Cells& unit : kUnits) {
      if (!place_hidden_singles_in(domains, unit)) return false;
    }
  } while (*domains != before);
  return true;
}

// The search has two aids, because minimum remaining values alone can need
// millions of guesses on a grid with few clues.
//
// The first aid is the pigeonhole test. If three cells of a unit have only two
// digits between them, say, there is no solution. To find out, we try to give
// each cell of the unit a digit of its own.

constexpr int kNoCell = -1;
using Owners = std::array<int, 10>;  // for each digit, the cell that has it
using Failures = std::array<int64_t, 27>;  // how often each unit has failed

// Gives the cell a digit that is free, or one whose owner can be given another.
// `tried` holds the digits already asked for, so that we never go in circles.
bool give_digit(const Domains& domains, int cell, Owners* owners,
                Domain* tried) {
  for (int digit = 1; digit <= 9; ++digit) {
    if (!domains[cell][digit] || (*tried)[digit]) continue;
    tried->set(digit);
    const int owner = (*owners)[digit];
    if (owner == kNoCell || give_digit(domains, owner, owners, tried)) {
      (*owners)[digit] = cell;
      return true;
    }
  }
  return false;
}

bool can_be_filled(const Domains& domains, const Cells& unit) {
  Owners owners;
  owners.fill(kNoCell);
  for (const int cell : unit) {
    Domain tried;
    if (!give_digit(domains, cell, &owners, &tried)) return false;
  }
  return true;
}

// The second aid is to guess first where earlier guesses have failed, since
// that is the hard part of the grid. A cell's weight is 1 plus the failures of
// its units. We choose the first cell with the fewest digits for its weight.
// Until something fails, this is plain minimum remaining values.
int select_unassigned_variable(const Domains& domains,
                               const Failures& failures) {
  int best = kNoCell;
  double least = 10;
  for (int cell = 0; cell < 81; ++cell) {
    if (is_decided(domains[cell])) continue;
    int64_t weight = 1;
    for (const int unit : units_of(cell)) weight += failures[unit];
    const double score = static_cast<double>(domains[cell].count()) / weight;
    if (score < least) {
      best = cell;
      least = score;
    }
  }
  return best;
}

// Decides every cell, or returns false and leaves the domains as they were.
bool backtrack(Domains* domains, Failures* failures) {
  const int cell = select_unassigned_variable(*domains, *failures);
  if (cell == kNoCell) return true;
  for (int digit = 1; digit <= 9; ++digit) {
    if (!(*domains)[cell][digit]) continue;
    Domains guess = *domains;  // a copy, so that there is nothing to undo
    bool possible = assign(&guess, cell, digit) && place_hidden_singles(&guess);
    // Test the units even if the guess has failed, to learn which are to blame.
    for (int unit = 0; unit < 27; ++unit) {
      if (can_be_filled(guess, kUnits[unit])) continue;
      ++(*failures)[unit];
      possible = false;
    }
    if (possible && backtrack(&guess, failures)) {
      *domains = guess;
      return true;
    }
  }
  return false;
}

// Narrows the domains as far as the method can. False if there is no solution.
bool solve(Domains* domains, const std::string& method) {
  Cells all_cells;
  for (int cell = 0; cell < 81; ++cell) all_cells.push_back(cell);
  if (!ac3(domains, all_cells)) return false;
  if (method == "ac3") return true;
  if (!place_hidden_singles(domains)) return false;
  if (method == "hidden") return true;
  Failures failures = {};
  return backtrack(domains, &failures);
}

void require(bool condition, const std::string& message) {
  if (!condition) throw std::runtime_error(message);
}

// Reads nine rows, and notes whether they have commas. A clue's domain is its
// own digit. A cell with 0 or * may be any digit from 1 to 9.
Domains read_grid(std::istream* input, bool* with_commas) {
  std::string cells;
  for (std::string row; *input >> std::setw(80) >> row;) {
    // Excel starts a UTF-8 file with these three bytes, the byte-order mark.
    if (row.compare(0, 3, "\xEF\xBB\xBF") == 0) row.erase(0, 3);
    if (row.empty()) continue;
    // Take out every second character. If one was not a comma, a comma stays
    // behind, and the row is refused.
    if (row.size() == 17 && std::count(row.begin(), row.end(), ',') == 8) {
      for (int i = 1; i <= 8; ++i) row.erase(i, 1);
      *with_commas = true;
    }
    require(row.size() == 9 && row.find_first_not_of("*0123456789") == row.npos,
            "cannot read row " + std::to_string(cells.size() / 9 + 1) +
                "; expected nine cells, as in 0,9,0,6,0,0,0,8,1 or *9*6***81");
    cells += row;
  }
  require(cells.size() == 81,
          "expected 9 rows, but found " + std::to_string(cells.size() / 9));
  Domains domains;
  for (int cell = 0; cell < 81; ++cell) {
    const bool is_clue = cells[cell] != '0' && cells[cell] != '*';
    domains[cell] = is_clue ? only(cells[cell] - '0') : ~only(0);
  }
  return domains;
}

std::string to_text(const Domains& domains, bool with_commas) {
  std::string text;
  for (int cell = 0; cell < 81; ++cell) {
    std::string shown = with_commas ? "0" : "*";
    for (int digit = 1; digit <= 9; ++digit) {
      if (domains[cell] == only(digit)) shown = std::to_string(digit);
    }
    text += shown;
    if (cell % 9 == 8) text += '\n';
    if (cell % 9 < 8 && with_commas) text += ',';
  }
  return text;
}

// Solves the grid at the path, which is empty if no FILE was given. Returns the
// exit code.
int solve_file(const std::string& path, const std::string& method) {
  const bool wants_csv = path.empty() && method == "search";
  std::ifstream input;
  if (wants_csv) input.open("suinput.csv");
  const bool uses_csv_files = input.is_open();
  if (!path.empty() && path != "-") {
    input.open(path);
    require(input.is_open(), "cannot open " + path);
  }
  // Say why we wait. If the grid is bad, the error ends this same line.
  const bool lacks_csv = wants_csv && !uses_csv_files;
  if (lacks_csv) std::cerr << "No suinput.csv, so reading standard input. ";
  bool with_commas = false;
  Domains domains =
      read_grid(input.is_open() ? &input : &std::cin, &with_commas);
  if (lacks_csv) std::cerr << '\n';

  const bool possible = solve(&domains, method);
  const std::string answer =
      possible ? to_text(domains, with_commas) : "no solution possible\n";

  if (uses_csv_files) {
    std::ofstream file("suoutput.csv", std::ios::binary);
    file << answer << std::flush;
    require(file.good(), "cannot write suoutput.csv");
    std::cerr << "sudoku: read suinput.csv, wrote suoutput.csv\n";
  }
  if (!uses_csv_files || !possible) std::cout << answer << std::flush;
  require(std::cout.good(), "cannot write to standard output");

  if (!possible) return 1;
  return std::all_of(domains.begin(), domains.end(), is_decided) ? 0 : 3;
}

int main(int argc, char** argv) {
  if (argc == 2 && std::string(argv[1]) == "--help") {
    std::cout << "Usage: sudoku [FILE] [--method ac3|hidden|search]\n";
    return 0;
  }
  try {
    std::string method = "search";
    std::string path;
    for (int i = 1; i < argc; ++i) {
      const std::string word = argv[i];
      if (word == "--method") {
        method = ++i < argc ? argv[i] : "";
      } else {
        require(path.empty() && !word.empty(), "expected one FILE at most");
        path = word;
      }
    }
    require(method == "ac3" || method == "hidden" || method == "search",
            "the method must be ac3, hidden or search");
    return solve_file(path, method);
  } catch (const std::exception& error) {
    std::cerr << "sudoku: " << error.what() << '\n';
    return 2;
  }
}
