// Copyright 2026 The ai-course-solvers contributors.
// Grids with seeded titles, names, headers and gaps, alone and in a batch.
#include <algorithm>
#include <string>
#include <vector>

#include "tests/sudoku/batch_of.h"
#include "tests/support/disguise.h"

namespace tests::grids {

// The text with a number for its %, and the matching letter for its @.
std::string numbered(std::string text, int number) {
  std::replace(text.begin(), text.end(), '%', static_cast<char>('1' + number));
  std::replace(text.begin(), text.end(), '$', static_cast<char>('0' + number));
  std::replace(text.begin(), text.end(), '@', static_cast<char>('A' + number));
  return text;
}

// One way to write a file. An empty text stands for a part that it lacks.
struct Layout {
  explicit Layout(common::Random* random)
      : separator(one_of({",", ",", ";", "\t", " ", " | "}, random)),
        is_table(separator[0] != ' '),
        unknown(separator == " " ? one_of({"0", ".", "*", "_"}, random)
                                 : one_of({"", "", "0", "."}, random)),
        names(one_of({"", "", "", "@", "%", "$", "r%", "Row %"}, random)),
        header(one_of({"", "", "", "@", "$", "c%"}, random)),
        title(one_of({"", "", "Puzzle %", "Easy", "Q%", "%)", "(%)", "%."},
                     random)),
        footer(one_of({"", "", "Good luck"}, random)) {
    const std::string padding = is_table ? words("") : "\n";
    bands = one_of({"", "", "", "\n", "=====\n", padding}, random);
    gap = one_of({"", "\n", "\n\n", "=====\n", padding}, random);
    has_padding = is_table && (bands == padding || gap == padding);
  }

  // A spreadsheet fills the rest of a title's line with separators.
  std::string words(std::string text) const {
    for (int i = names.empty() ? 1 : 0; is_table && i < 9; ++i)
      text += separator;
    return text + '\n';
  }

  std::string row(const std::string& name, Texts cells) const {
    if (!names.empty()) cells.insert(cells.begin(), name);
    const std::string text = common::join(cells, separator);
    return separator == " | " ? cat("| ", text, " |\n") : text + '\n';
  }

  // The row `odd` is written `times` times, or "oops" stands there if -1.
  std::string grid(int number, const std::string& clues, int odd = 0,
                   int times = 1) const {
    std::string text = title.empty() ? "" : words(numbered(title, number % 9));
    Texts cells(9);
    for (int i = 0; i < 9; ++i) cells[i] = numbered(header, i);
    if (!header.empty()) text += row("", cells);
    for (int r = 0; r < 9; ++r) {
      if (r == 3 || r == 6) text += bands;
      for (int i = 0; i < 9; ++i) {
        const char cell = clues[9 * r + i];
        cells[i] = cell >= '1' && cell <= '9' ? cat(cell) : unknown;
      }
      if (r == odd && times < 0) text += "oops\n";
      for (int n = r == odd ? times : 1; n > 0; --n)
        text += row(numbered(names, r), cells);
    }
    return text;
  }

  std::string end() const { return footer.empty() ? "" : words(footer); }

  std::string separator;
  bool is_table;
  std::string unknown, names, header, title, footer, bands, gap;
  bool has_padding;
};

// Each row and column has a clue or a few, apart from the `empty` row.
std::string clues_without(int empty, common::Random* random) {
  Grid grid{};
  for (int cell = 0; cell < 81; ++cell) {
    if (cell % 10 == 0 || random->below(6) == 0)
      grid[cell] = 1 + random->below(9);
  }
  grid[9] = grid[71] = 1;
  if (empty >= 0) std::fill_n(&grid[9 * empty], 9, 0);
  grid[empty == 1 ? 0 : 9] = grid[empty == 7 ? 80 : 71] = 1;
  return text_of(grid);
}

void read_layouts(int trials) {
  common::Random random(12);
  for (int trial = 0; trial < trials; ++trial) {
    const Layout layout(&random);
    Texts good;
    std::string text;
    bool has_empty_row = false;
    for (int i = 0, count = 1 + random.below(12); i < count; ++i) {
      const std::array empty = {-1, -1, -1, -1, 0, 8, 3, 4};
      const int row = empty[random.below(empty.size())];
      has_empty_row = has_empty_row || row >= 0;
      good.push_back(clues_without(row, &random));
      text += (i > 0 ? layout.gap : "") + layout.grid(i, good[i]);
    }
    text += layout.end();
    INFO(text);
    const Texts found = batch_of(text);
    REQUIRE(is_in_place(found, good));
    // Only an empty row that looks like the padding leaves room for doubt.
    if (has_empty_row && layout.has_padding && layout.unknown.empty() &&
        layout.names.empty())
      continue;
    REQUIRE_EQ(common::join(found, "\n"), common::join(good, "\n"));
    REQUIRE_EQ(text_of(grid_of(layout.grid(0, good[0]) + layout.end())),
               good[0]);
  }
}

void damage_layouts(int trials) {
  common::Random random(13);
  for (int trial = 0; trial < trials; ++trial) {
    const Layout layout(&random);
    // There a gap can stand in for a lost row, which makes a good file.
    if (layout.unknown.empty() && layout.has_padding) continue;
    const int times = trial % 2 == 0 ? 0 : trial % 4 == 1 ? 2 : -1;
    const int hit = random.below(4);
    Texts good;
    std::string text;
    for (int i = 0; i < 4; ++i) {
      good.push_back(clues_without(-1, &random));
      text += layout.grid(i, good[i], random.below(9), i == hit ? times : 1) +
              layout.gap;
    }
    INFO(text);
    Texts found = batch_of(text);
    INFO(common::join(found, "\n"));
    good[hit].clear();
    REQUIRE(is_in_place(found, good));
    if (times != 0 || (layout.title.empty() && layout.gap[0] != '\n')) continue;
    // Between titles or empty lines, a lost row costs one answer and no more.
    REQUIRE_EQ(found.size(), good.size());
    found[hit].clear();
    REQUIRE((found == good));
  }
}

TEST_SUITE("sudoku") {
  TEST_CASE("grids are read in any layout, or refused if they are in doubt") {
    read_layouts(1500);
  }

  TEST_CASE("in any layout, a damaged grid never moves an answer") {
    damage_layouts(1500);
  }

  TEST_CASE("both hold in many more layouts [long]") {
    read_layouts(60'000);
    damage_layouts(60'000);
  }

  TEST_CASE("an answer comes as soon as no later line can change it") {
    common::Random random(14);
    for (int trial = 0; trial < 300; ++trial) {
      Layout layout(&random);
      if (layout.unknown.empty()) layout.unknown = "0";
      if (layout.gap.empty() && layout.title.empty()) continue;
      Texts good;
      std::string text;
      for (int i = 0; i < 5; ++i) {
        good.push_back(clues_without(-1, &random));
        text += layout.grid(i, good[i]) + layout.gap;
      }
      INFO(text);
      const Texts found = batch_of(text, false);
      REQUIRE_GE(found.size(),
                 layout.gap[0] == '\n' && layout.header.empty() ? 5 : 2);
      REQUIRE(std::equal(found.begin(), found.end(), good.begin()));
    }
    // If grids touch, a row that was lost shows only at the end.
    const std::string rows = file_text("sudoku/examples/easy.txt");
    CHECK(batch_of(rows + rows + rows, false).empty());
  }

  TEST_CASE("a first row that looks like a header is not lost") {
    std::string rows = "1,2,3,4,5,6,7,8,9\n";
    for (int i = 0; i < 8; ++i) rows += ",,,,,,,,\n";
    const std::string clues = "123456789" + std::string(72, '.');
    CHECK_EQ(text_of(grid_of(rows)), clues);
    std::string table = file_text("sudoku/examples/lecture.csv");
    table.erase(std::remove(table.begin(), table.end(), '0'), table.end());
    const std::string other = text_of(grid_of(table));
    CHECK((batch_of(cat(rows, '\n', table, '\n', rows)) ==
           Texts{clues, other, clues}));
  }

  TEST_CASE("a grid with one clue does not join the grid below its rule") {
    const std::string first = std::string(80, '.') + '5';
    common::Random random(16);
    const Texts good = {clues_without(-1, &random), first,
                        clues_without(8, &random)};
    std::string text;
    for (const std::string& clues : good) {
      std::string table = write_grid(grid_of(clues), sudoku::Form::kTable);
      table.erase(std::remove(table.begin(), table.end(), '0'), table.end());
      text += table + "-----\n";
    }
    CHECK((batch_of(text) == good));
  }

  TEST_CASE("a grid with spaces for its unknown cells never vanishes") {
    common::Random random(15);
    const std::string rows = file_text("sudoku/examples/easy.txt");
    const std::string easy = text_of(grid_of(rows));
    for (int trial = 0; trial < 600; ++trial) {
      const std::string clues = clues_without(trial % 10 - 1, &random);
      const std::string bar = one_of({"|", " | ", "", " "}, &random);
      const std::string gap = one_of({"\n", "Next\n", "+---+\n", ""}, &random);
      std::string text = rows + gap;
      for (int cell = 0; cell < 81; ++cell) {
        text +=
            cat(cell % 3 == 0 ? bar : "",
                clues[cell] >= '1' && clues[cell] <= '9' ? clues[cell] : ' ',
                cell % 9 == 8 ? bar + '\n' : "");
      }
      text += gap + rows;
      INFO(text);
      REQUIRE(is_in_place(batch_of(text), {easy, "", easy}));
    }
  }

  TEST_CASE(
      "a batch of any length is read, unless its grids all touch [long]") {
    const std::string table = file_text("sudoku/examples/lecture.csv");
    std::string sparse = table;
    sparse.erase(std::remove(sparse.begin(), sparse.end(), '0'), sparse.end());
    const auto repeated = [](const std::string& text, int times) {
      return common::join(Texts(times, text), "");
    };
    const Texts good(20'000, text_of(grid_of(table)));
    CHECK((batch_of(repeated(sparse + ",,,,,,,,\n", 20'000)) == good));
    CHECK((batch_of(repeated(sparse + ",,,,,,,,\n\n", 20'000)) == good));
    CHECK(
        (batch_of(sparse + repeated(",,,,,,,,\n", 200'000)) == Texts{good[0]}));
    const Texts found = batch_of(repeated(table, 20'000));
    REQUIRE_EQ(found.size(), 1);
    CHECK(contains(found[0], "over 120,000 rows"));
  }
}

}  // namespace tests::grids
