// Copyright 2026 The ai-course-solvers contributors.
// Holds --explain to traces that are worked out here, without the solvers.
#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "tests/support/expect.h"

namespace tests::explained {

// The lines of an explanation that hold any of these marks.
std::string lines_with(const std::string& text,
                       const std::vector<std::string_view>& marks) {
  std::string chosen;
  for (const std::string_view line : common::split(text, '\n')) {
    const auto is_there = [&](std::string_view mark) {
      return contains(line, mark);
    };
    if (std::any_of(marks.begin(), marks.end(), is_there))
      chosen += cat(line, '\n');
  }
  return chosen;
}

int steps_apart(int a, int b) {
  return std::abs(a / 3 - b / 3) + std::abs(a % 3 - b % 3);
}

// The best three boards before each step of A*, from a list that is sorted anew
// each time.
std::string frontiers_of(const std::string& initial) {
  using Entry = std::tuple<int, int, int, std::string>;  // f, h, age, board
  std::vector<Entry> frontier;
  std::map<std::string, int> costs;
  int age = 0;
  const auto add = [&](const std::string& board, int g) {
    if (costs.count(board) > 0 && costs[board] <= g) return;
    costs[board] = g;
    const auto is_same = [&](const Entry& old) {
      return std::get<3>(old) == board;
    };
    frontier.erase(std::remove_if(frontier.begin(), frontier.end(), is_same),
                   frontier.end());
    int h = 0;
    for (int cell = 0; cell < 9; ++cell) {
      if (board[cell] != '_') h += steps_apart(cell, board[cell] - '0');
    }
    frontier.emplace_back(g + h, h, --age, board);
  };
  std::string told;
  for (add(initial, 0);;) {
    std::sort(frontier.begin(), frontier.end());
    for (size_t i = 0; i < std::min<size_t>(3, frontier.size()); ++i) {
      const auto& [f, h, unused, b] = frontier[i];
      told += cat("    ", common::join(b.substr(0, 3), " "), " / ",
                  common::join(b.substr(3, 3), " "), " / ",
                  common::join(b.substr(6), " "), " (g = ", f - h, ", h = ", h,
                  ", f = ", f, ")\n");
    }
    const std::string board = std::get<3>(frontier[0]);
    if (board == "_12345678") return told;
    frontier.erase(frontier.begin());
    const int blank = board.find('_');
    for (int cell = 0; cell < 9; ++cell) {
      std::string child = board;
      std::swap(child[cell], child[blank]);
      if (steps_apart(cell, blank) == 1) add(child, costs[board] + 1);
    }
  }
}

// The revisions of the book's AC-3 on a grid of 81 signs that has a solution.
std::string revisions_of(const std::string& grid) {
  const auto are_peers = [](int a, int b) {
    return a != b && (a / 9 == b / 9 || a % 9 == b % 9 ||
                      (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3));
  };
  const auto name = [](int cell) {
    return cat('r', cell / 9 + 1, 'c', cell % 9 + 1);
  };
  std::vector<std::string> domains;
  std::deque<std::pair<int, int>> queue;
  for (int b = 0; b < 81; ++b) {
    domains.push_back(grid[b] == '*' ? "123456789" : grid.substr(b, 1));
    for (int a = 0; a < 81; ++a) {
      if (are_peers(a, b)) queue.emplace_back(a, b);
    }
  }
  std::set<std::pair<int, int>> waiting(queue.begin(), queue.end());
  std::string told;
  for (int step = 0; !queue.empty();) {
    const auto [a, b] = queue.front();
    queue.pop_front();
    waiting.erase({a, b});
    if (domains[b].size() > 1 || !contains(domains[a], domains[b])) continue;
    domains[a].erase(domains[a].find(domains[b]), 1);
    int added = 0;
    for (int c = 0; c < 81; ++c) {
      if (c == b || !are_peers(c, a) || !waiting.emplace(c, a).second) continue;
      queue.emplace_back(c, a);
      ++added;
    }
    told += cat("Step ", ++step, ": revise (", name(a), ", ", name(b), "). ",
                name(b), " is ", domains[b], ", so ", name(a), " loses ",
                domains[b], " and keeps {", common::join(domains[a], ","),
                "}.\n  Of the arcs into ", name(a), ", ", added,
                added == 1 ? " goes" : " go",
                " back into the queue, which now holds ", queue.size(), ".\n");
  }
  return told;
}

TEST_SUITE("common") {
  TEST_CASE("A* shows the best of its frontier before each step") {
    for (const std::string board : {"1423_5678", "4635_1872", "23_748156"}) {
      const std::string told = run("puzzle8 --explain " + board).err;
      CHECK((lines_with(told, {"    "}) == frontiers_of(board)));
    }
  }

  TEST_CASE("--arcs shows each revision and the queue of AC-3") {
    const std::string path = "sudoku/examples/lower-right.txt";
    const std::string told =
        run(cat("sudoku \"$ROOT/", path, "\" --method ac3 --arcs")).err;
    const std::string grid =
        common::join(common::tokens(file_text(path), "\n"), "");
    CHECK((lines_with(told, {"Step ", "Of the arcs"}) == revisions_of(grid)));
    CHECK(contains(told, "AC-3 starts with 1620 arcs in its queue.\n"));
    CHECK(contains(told, "The queue is empty, so every arc is consistent.\n"));
    CHECK(contains(
        run("printf '11%079d' 0 | sudoku - --explain --arcs").err,
        "so r1c2 loses 1 and keeps nothing: a contradiction.\nSo no solution"));
  }

  TEST_CASE("KenKen takes the fewest values, and names each cell's place") {
    const Result result =
        run("echo \"[[(3,'+'),0,1],[(2,None),2],[(1,None),3]]\" | kenken "
            "--explain");
    CHECK_EQ(
        lines_with(result.err, {"Step ", "remove "}),
        R"(Step 1: remove 1 from cell 2 (row 2, column 1), because it is given as 2. That leaves 2.
Step 2: remove 2 from cell 3 (row 2, column 2), because it is given as 1. That leaves 1.
Step 3: cell 2 (row 2, column 1) has only 2 left. Assign it.
  So remove 2 from cell 0 (row 1, column 1), because that digit is now used in column 1. That leaves 1.
Step 4: cell 0 (row 1, column 1) has only 1 left. Assign it.
  So remove 1 from cell 1 (row 1, column 2), because that digit is now used in row 1. That leaves 2.
Step 5: cell 1 (row 1, column 2) has only 2 left. Assign it.
Step 6: cell 3 (row 2, column 2) has only 1 left. Assign it.
)");
  }

  TEST_CASE("KenKen says how it chooses, and what is left after a backtrack") {
    const std::string told =
        run("kenken \"$ROOT/kenken/examples/backtrack.txt\" --explain").err;
    CHECK(contains(told, "chooses by minimum remaining values"));
    CHECK(common::starts_with(
        lines_with(told, {"Step ", "Backtrack"}),
        R"(Step 1: cell 0 (row 1, column 1) has the fewest digits left: 1, 2 or 3. Try 1.
Step 2: cell 1 (row 1, column 2) has the fewest digits left: 2 or 3. Try 2.
Backtrack: take the 2 out of cell 1 (row 1, column 2).
Step 3: cell 1 (row 1, column 2) has only 3 left. Assign it.
Backtrack: take the 3 out of cell 1 (row 1, column 2).
Backtrack: take the 1 out of cell 0 (row 1, column 1).
Step 4: cell 0 (row 1, column 1) may still be 2 or 3. Try 2.
)"));
  }

  TEST_CASE("Sudoku tells of each clash at once, and offers no failed digit") {
    const std::string told =
        run("sudoku \"$ROOT/sudoku/examples/needs-search.txt\" --explain").err;
    CHECK(contains(told,
                   "block 2 has 7 and 8.\n    This clashes with r2c4 = 3, but "
                   "the arc between them is still in the queue.\n  Step 33: "));
    CHECK(contains(told, "Step 37: r1c1 has only 8 left: try it.\n"));
    CHECK_FALSE(contains(told.substr(told.find("Step 37: ")), "clashes"));
  }

  TEST_CASE("--steps cuts an explanation short, and changes nothing else") {
    for (const std::string command :
         {"puzzle8 724506831", "puzzle8 0,2,1,3,5,4,6,7,8,9,10,11,12,13,14,15",
          "kenken \"$ROOT/kenken/examples/handout.txt\"",
          "kenken --generate 1 --size 6 | kenken", "echo 9:y5s,a405 | kenken",
          "sudoku \"$ROOT/sudoku/examples/needs-search.txt\"",
          "sudoku \"$ROOT/sudoku/examples/needs-search.txt\" --arcs"}) {
      INFO(command);
      const Result whole = run(command + " --explain");
      const Result cut = run(command + " --steps 2");
      CHECK_EQ(cut.out, whole.out);
      CHECK_EQ(cut.exit, 0);
      CHECK_EQ(cut.err,
               whole.err.substr(0, whole.err.find("Step 3: ")) +
                   "The explanation stops after 2 steps, and the search goes "
                   "on. To see more, give --steps a larger number.\n");
    }
  }

  TEST_CASE("an explanation stops after 1,000 steps, unless asked for more") {
    const std::string command = "puzzle8 806547231 --explain ";
    CHECK_EQ(run(command).err, run(command + "--steps 1000").err);
    CHECK(contains(run(command).err, "stops after 1000 steps"));
    CHECK(contains(run(command + "--steps 1001").err, "Step 1001: "));
  }
}

}  // namespace tests::explained
