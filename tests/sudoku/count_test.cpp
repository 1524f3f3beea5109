// Copyright 2026 The ai-course-solvers contributors.
// The count of rows, against an oracle that writes out every regular file.
#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "common/random.h"
#include "sudoku/read/counter.h"
#include "tests/support/disguise.h"
#include "tests/support/expect.h"

namespace tests::counts {

// A file is a letter for each line: R is a row with a clue, E an empty row of a
// table, G an empty line and T a title. A reading has a dot for each E that is
// no row, so "ERRRRRRRRE" has the readings "ERRRRRRRR." and ".RRRRRRRRE".
using Readings = std::set<std::string>;

// The rows of a reading, with a bar after each grid.
std::string grids_of(const std::string& reading) {
  std::string grids;
  for (const char line : reading) {
    if (line == 'R' || line == 'E') grids += line;
    if (grids.size() % 10 == 9) grids += '|';
  }
  return grids;
}

// Whether a reading has whole grids with a clue, and no gap within a band. Its
// bands must all touch or all stand apart, and so must grids without a title.
bool is_regular(const std::string& reading) {
  std::set<bool> between_bands;
  std::set<bool> between_grids;
  std::string gap = "T";
  int rows = 0;
  for (const char line : reading) {
    if (line != 'R' && line != 'E') {
      gap += line;
      continue;
    }
    if (contains(gap, "T") ? rows % 9 != 0 : !gap.empty() && rows % 3 != 0)
      return false;
    if (!contains(gap, "T") && rows % 3 == 0)
      (rows % 9 == 0 ? between_grids : between_bands).insert(!gap.empty());
    gap.clear();
    ++rows;
  }
  return rows % 9 == 0 && between_bands.size() < 2 &&
         between_grids.size() < 2 && !contains(grids_of(reading), "EEEEEEEEE");
}

// Tries each E as a row and as a gap. Only the fewest grids count.
Readings regular_readings(const std::string& file) {
  Readings found;
  const size_t empty_rows = common::count_of(file, "E");
  for (size_t choice = 0; choice < size_t{1} << empty_rows; ++choice) {
    std::string reading = file;
    size_t bit = 0;
    for (char& line : reading) {
      if (line == 'E' && (choice >> bit++ & 1) != 0) line = '.';
    }
    if (!is_regular(reading)) continue;
    const std::string grids = grids_of(reading);
    if (!found.empty() && grids.size() < found.begin()->size()) found.clear();
    if (found.empty() || grids.size() == found.begin()->size())
      found.insert(grids);
  }
  return found;
}

// The grids as the counter has them, with ????????? for one in doubt.
std::string counted(const std::string& file, bool streams) {
  sudoku::Counter counter(streams);
  std::string grids;
  const auto add = [&](const sudoku::Settled& settled) {
    for (const auto& [group, is_sure] : settled.grids) {
      for (size_t i = 0; i < 9; ++i)
        grids += is_sure && !group.is_damaged ? file[group.places[i]] : '?';
      grids += '|';
    }
    if (settled.is_lost) grids += "lost";
  };
  for (size_t i = 0; i < file.size(); ++i) {
    using sudoku::Kind;
    const Kind kind = file[i] == 'R'   ? Kind::kRow
                      : file[i] == 'E' ? Kind::kRowOrGap
                      : file[i] == 'G' ? Kind::kGap
                                       : Kind::kTitle;
    const size_t run =
        file.find_first_of("ERT", file.find_last_of("RT", i) + 1);
    counter.add(kind, file[i] == 'E' ? run : i, sudoku::kEmptyLineWidth);
    if (streams && kind != Kind::kRow) add(counter.take_settled(false));
  }
  add(counter.finish());
  return grids;
}

// A regular file, with a dot for each empty row that is padding.
std::string random_reading(common::Random* random) {
  const std::string bands = one_of({"", "", ".", "G"}, random);
  const std::string grids =
      one_of({"", ".", "..", "G", "T", ".T", "T.", "GT", ".G"}, random);
  std::string reading = one_of({"", "", ".", "T"}, random);
  const int rows = 9 * (1 + random->below(3));
  for (int row = 0; row < rows; ++row) {
    if (row > 0 && row % 3 == 0) reading += row % 9 == 0 ? grids : bands;
    reading += random->below(row % 9 % 8 == 0 ? 4 : 12) == 0 ? 'E' : 'R';
  }
  return reading + one_of({"", "", ".", "T"}, random);
}

// Whether two readings give other rows to the grid that starts `at` a place.
bool differs(const std::string& a, const std::string& b, size_t at) {
  return a.substr(at, 9) != b.substr(at, 9) ||
         common::count_of(a.substr(0, at), "R") !=
             common::count_of(b.substr(0, at), "R");
}

void compare_with_oracle(int trials, size_t most_empty_rows) {
  common::Random random(1);
  int doubts = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const std::string reading = random_reading(&random);
    std::string file = reading;
    std::replace(file.begin(), file.end(), '.', 'E');
    if (common::count_of(file, "E") > most_empty_rows) continue;
    const Readings readings = regular_readings(file);
    INFO(reading);
    REQUIRE_EQ(readings.count(grids_of(reading)), 1);
    const std::string found = counted(file, false);
    REQUIRE_EQ(counted(file, true), found);
    // Doubt is allowed only where some other reading differs from the true one.
    std::string good = grids_of(reading);
    for (const std::string& other : readings) {
      for (size_t at = 0; at < std::min(good.size(), found.size()); at += 10) {
        if (found[at] == '?' && differs(other, grids_of(reading), at))
          good.replace(at, 9, 9, '?');
      }
    }
    REQUIRE_EQ(found, good);
    doubts += contains(found, "?");
  }
  CHECK_GT(doubts, trials / 50);
}

TEST_SUITE("sudoku") {
  TEST_CASE(
      "the count is never wrong, and is sure if all regular readings agree") {
    compare_with_oracle(2000, 7);
  }

  TEST_CASE("and so it is with many more empty rows [long]") {
    compare_with_oracle(20'000, 11);
  }

  TEST_CASE("lines that can be counted in thousands of ways are given up") {
    common::Random random(2);
    std::string file;
    while (file.size() < 20'000)
      file += one_of({"R", "R", "E", "E", "EG"}, &random);
    CHECK(contains(counted(file, false), "lost"));
  }

  TEST_CASE("a stray gap is read, unless damage explains it as well") {
    const std::string whole = "RRRRRRRRR|";
    const std::string doubt = "?????????|";
    const auto rows = [](size_t count) { return std::string(count, 'R'); };
    for (const bool streams : {false, true}) {
      CHECK_EQ(counted("RG" + rows(17), streams), whole + whole);
      CHECK_EQ(counted(cat(rows(9), "GRRRRGRRRRRG", rows(9)), streams),
               whole + whole + whole);
      CHECK_EQ(counted(cat(rows(8), 'G', rows(10)), streams), doubt + doubt);
      CHECK_EQ(counted(cat(rows(8), 'G', rows(9), 'G', rows(10)), streams),
               doubt + whole + doubt);
      CHECK_EQ(counted(rows(26), streams), "lost");
    }
  }
}

}  // namespace tests::counts
