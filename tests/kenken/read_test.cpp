// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "kenken/formats.h"
#include "tests/kenken/random_cages.h"
#include "tests/support/disguise.h"
#include "tests/support/expect.h"

namespace tests::caged {

// With its cells and cages in order.
std::vector<Cage> sorted(std::vector<Cage> cages) {
  for (Cage& cage : cages) std::sort(cage.cells.begin(), cage.cells.end());
  std::sort(cages.begin(), cages.end(),
            [](const Cage& a, const Cage& b) { return a.cells < b.cells; });
  return cages;
}

std::string reading_of(const std::string& text) {
  return kenken::write_puzzle(
      kenken::Puzzle(sorted(kenken::read_puzzle(text).cages())));
}

bool covers_its_grid(const kenken::Puzzle& puzzle) {
  std::vector<int> cells;
  for (const Cage& cage : puzzle.cages()) {
    if ((cage.op == Op::kNone) != (cage.cells.size() == 1)) return false;
    cells.insert(cells.end(), cage.cells.begin(), cage.cells.end());
  }
  std::vector<int> all(puzzle.size() * puzzle.size());
  std::iota(all.begin(), all.end(), 0);
  std::sort(cells.begin(), cells.end());
  return cells == all;
}

std::string sign_of(Op op, common::Random* random) {
  if (op == Op::kMultiply) return one_of({"*", "x", "×"}, random);
  if (op == Op::kDivide) return one_of({"/", "÷"}, random);
  return op == Op::kAdd ? "+" : one_of({"-", "−"}, random);
}

std::string as_list(const std::vector<Cage>& cages, common::Random* random) {
  const bool json = random->below(4) == 0;
  const std::string quote = json ? "\"" : one_of({"'", "\"", "’", ""}, random);
  const std::string comma = one_of({",", ", "}, random);
  std::vector<std::string> items;
  for (const Cage& cage : cages) {
    const std::string op = cage.op != Op::kNone
                               ? quote + sign_of(cage.op, random) + quote
                           : json ? "null"
                                  : "None";
    items.push_back(cat(json ? "[[" : "[(", cage.target, comma, op,
                        json ? "]" : ")", comma,
                        common::join(cage.cells, comma), ']'));
  }
  if (random->below(8) == 0) {
    for (size_t i = 0; i < cages.size(); ++i) {
      items[i] =
          cat(cages[i].target, ' ',
              cages[i].op == Op::kNone ? "=" : sign_of(cages[i].op, random),
              ' ', common::join(cages[i].cells, " "));
    }
    return one_of({"", "Problem 3\n", "KenKen (4 x 4, easy)\n"}, random) +
           common::join(items, "\n");
  }
  if (random->below(8) == 0)
    return common::join(items, one_of({"\n", ",\n"}, random));
  return cat(
      one_of({"", "puzzle = ", ">>> from kenken import kksolve\n>>> puzzle = ",
              "Puzzle 3 (easy)\n", "KenKen (4 x 4)\n",
              "KenKen [6 × 6], 9 cages\n"},
             random),
      '[',
      common::join(
          items, one_of({", ", ",\n  ", ",\n...   ", ",\n. . .\n  "}, random)),
      one_of({"]", ",\n]", "]\n>>> kksolve(puzzle)\n[2,1,3,4]"}, random));
}

std::string as_map(const std::vector<Cage>& cages, int size,
                   common::Random* random) {
  std::string letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  random->shuffle(&letters);
  const std::string colon = one_of({": ", ":", " = ", " "}, random);
  const std::string gap = one_of({"", " ", ",", "\t"}, random);
  std::string symbols(size * size, ' ');
  std::vector<std::string> clues;
  for (const Cage& cage : cages) {
    const bool digit =
        cage.op == Op::kNone && (random->below(2) == 0 || cages.size() > 52);
    const char symbol = digit ? '0' + cage.target : letters.at(clues.size());
    for (const int cell : cage.cells) symbols[cell] = symbol;
    if (digit) continue;
    clues.push_back(cat(symbol, colon, cage.target,
                        cage.op == Op::kNone ? "" : sign_of(cage.op, random)));
  }
  std::string text = one_of({"", "Monday's puzzle\n\n"}, random);
  for (int row = 0; row < size; ++row) {
    text += common::join(symbols.substr(row * size, size), gap) + '\n';
  }
  const std::string all = common::join(clues, one_of({"\n", ", "}, random));
  const std::string between = one_of({"", "\n"}, random);
  return random->below(2) == 0 ? text + between + all
                               : cat(all, '\n', between, text);
}

// The cages must be connected and sorted, with no negative target.
std::string as_keen_id(const std::vector<Cage>& cages, int size,
                       common::Random* random) {
  const kenken::Puzzle puzzle(cages);
  std::vector<bool> walls;
  for (const auto& [along, across] : {std::pair(1, size), std::pair(size, 1)}) {
    for (int i = 0; i < size * (size - 1); ++i) {
      const int cell = i / (size - 1) * across + i % (size - 1) * along;
      walls.push_back(puzzle.cage_index(cell) !=
                      puzzle.cage_index(cell + along));
    }
  }
  walls.push_back(true);
  std::string symbols;
  int open = 0;
  for (const bool wall : walls) {
    if (wall) symbols += open == 0 ? '_' : 'a' + std::exchange(open, 0) - 1;
    if (!wall && ++open == 25) symbols += 'a' + std::exchange(open, 0) - 1;
  }
  std::string id = cat(size, one_of({":", "dh:", "m:"}, random));
  for (size_t i = 0, end = 0; i < symbols.size(); i = end) {
    end = std::min(symbols.find_first_not_of(symbols[i], i), symbols.size());
    id += end - i > 2 ? cat(symbols[i], end - i) : symbols.substr(i, end - i);
  }
  id += ',';
  for (const Cage& cage : cages) {
    id +=
        cat("aasmd"[std::string_view("=+-*/").find(static_cast<char>(cage.op))],
            cage.target);
  }
  return one_of({"", "Game ID: ", "https://example.org/keen.html#"}, random) +
         id;
}

TEST_SUITE("kenken") {
  TEST_CASE(
      "a puzzle is read back from any form, and damage is refused or valid") {
    common::Random random(5);
    for (int trial = 0; trial < 3000; ++trial) {
      const int size = 1 + random.below(9);
      const int form = trial % 3;
      std::vector<Cage> cages = sorted(random_cages(
          size, trial % 10 == 0 ? 60 : 5, form < 2 && trial % 2 == 0, &random));
      for (Cage& cage : cages)
        cage.target = form == 2 ? std::abs(cage.target) : cage.target;
      const std::string text = form == 0   ? as_list(cages, &random)
                               : form == 1 ? as_map(cages, size, &random)
                                           : as_keen_id(cages, size, &random);
      INFO(text);
      REQUIRE_EQ(reading_of(resave(text, &random)),
                 kenken::write_puzzle(kenken::Puzzle(cages)));
      expect_refused_or_valid(
          [&] { return kenken::read_puzzle(damage(text, &random)); },
          covers_its_grid);
    }
  }

  TEST_CASE("other ordinary spellings") {
    for (const char* text :
         {"kksolve([[(3,'+'),0,1],[(2,None),2],[(1,None),3]])",
          "{\"cages\": [[[3,\"+\"],[0,1]],[[2,null],[2]],[[1,null],[3]]]}",
          "\"[[(3,\"\"+\"\"),0,1],[(2,None),2],[(1,None),3]]\"",
          "[[3,'+',0,1],[2,None,2],[1,None,3]]",
          "+---+---+\n| a   a |\n+---+---+\n| 2 | 1 |\n+---+---+\nCages:\na: "
          "+3",
          "Puzzle 1: easy, for Monday (2x2, sums)\naa\n21\na: 3+",
          "a a\nb c\na 3 +\nb 2\nc 1", "a,3+\naa\n21",
          "3+ 0 1\n2,=,2\n1 None 3", "2x2\naa\n21\na: 3+\nGood luck!",
          "a,a,\n2,1,\n,,\na: 3+,,\n",
          "Python 3.11 (Dec 4 2023)\n>>> p = [[(3,'+'),0,1],\n... "
          "[(2,None),2],[(1,None),3]]\n>>> n = 2\n>>> kksolve(p)\nNone"}) {
      CHECK_EQ(reading_of(text), "[[(3,'+'),0,1],[(2,None),2],[(1,None),3]]");
    }
  }

  TEST_CASE("a fault is named with its line") {
    const std::pair<std::string, const char*> cases[] = {
        {"", "0: found no puzzle"},
        {"[[(3,'+'),0,1],\n[(3,'%'),2,3]]", "2: cage 2 has the operation '%'"},
        {"[[(3,'+'),0,1],\n[(3,'+'),2,7]]", "2: cage 2 has cell 7"},
        {"[[(3,'+'),0,1],\n[(3.5,'+'),2,3]]",
         "2: the target of cage 2 is '3.5'"},
        {"[[(3,'+'),0,1,\n[(3,'+'),2,3]]", "1: '[' is never closed"},
        {"[[(3,'+'),0,1],\n[(3,'+'),2,3]", "1: '[' is never closed"},
        {"[[(1,None),0]]\n[[(1,None),0]]", "2: a second puzzle"},
        {std::string(17, '[') + "(1,None),0", "limit of 16"},
        {"aa\nbb\na: 3+", "2: cage b has no clue"},
        {"aa\n21\na: 3+\nb: 3+", "4: cage b has a clue but"},
        {"aa\n21\na: 3+\na: 2*", "4: cage a has a second clue"},
        {"aa\n21\na: 3%", "3: found 'a: 3%'"},
        {"aaa\naa\naaa\na: 18+", "2: found 2 cells, but line 1 has 3"},
        {"aa\naa\naa\na: 6+", "1: the map has 3 rows of 2 cells"},
        {"3 + 0 1\n3 plus 2 3", "2: found '3 plus 2 3'"},
        {"3 + 0 1\n[[(1,None),0]]", "1: found '3 + 0 1'"},
        {"2a_3,a3a2a1a1\n2:a_3,a3a2a1", "1: found '2a_3"},
        {"2:a,a3a3", "too few borders"},
        {"2:b_9,a3a3", "repeat count"},
        {"2:b__,a3", "1 clue for 2 cages"},
        {"2:b__,a3q3", "clue 2"},
        {"10:b__,a3a3", "the size is '10'"}};
    for (const auto& test : cases) {
      const std::string error =
          refusal([&] { kenken::read_puzzle(test.first); });
      INFO(test.first, " gives ", error);
      CHECK(contains(error, test.second));
    }
  }
}

}  // namespace tests::caged
