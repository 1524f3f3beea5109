// Copyright 2026 The ai-course-solvers contributors.
// The libFuzzer target. $READER names the reader. Whatever it accepts must be
// read back the same after being written.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "common/error.h"
#include "common/numbers.h"
#include "common/read/line_reader.h"
#include "common/strings.h"
#include "kenken/formats.h"
#include "kenken/solve.h"
#include "kenken/tools/pictures.h"
#include "nim/formats.h"
#include "puzzle8/formats.h"
#include "sudoku/formats.h"
#include "sudoku/tools/gather.h"
#include "tests/tools/trace/csp/key.h"
#include "tests/tools/trace/graph/graph.h"
#include "tests/tools/trace/tree/tree.h"
#include "tic-tac-toe/formats.h"

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

template <typename Read>
void unless_refused(Read read) {
  try {
    read();
  } catch (const common::BadInput& error) {
    const std::string_view message = error.what();
    require(!message.empty() && message.size() < 400);
    for (const unsigned char c : message) require(c >= ' ');
  }
}

void fuzz_sudoku(std::string_view bytes) {
  unless_refused([&] { sudoku::read_answer(bytes); });
  std::optional<sudoku::Puzzle> puzzle;
  unless_refused([&] { puzzle = sudoku::read_puzzle(bytes); });
  if (!puzzle) return;
  require(sudoku::read_puzzle(sudoku::write_grid(puzzle->clues, puzzle->form))
              .clues == puzzle->clues);
}

void fuzz_kenken(std::string_view bytes) {
  std::optional<kenken::Puzzle> puzzle;
  unless_refused([&] { puzzle = kenken::read_puzzle(bytes); });
  if (!puzzle) return;
  const std::string text = kenken::write_puzzle(*puzzle);
  require(kenken::write_puzzle(kenken::read_puzzle(text)) == text);
  kenken::draw_grid(*puzzle, {});
  if (puzzle->size() > 4) return;
  require(kenken::solve(*puzzle, kenken::Inference::kForward, 9).count ==
          kenken::solve(*puzzle, kenken::Inference::kGac, 9).count);
}

void fuzz_numbers(std::string_view bytes) {
  for (const size_t size : {0, 1, 2, 16}) {
    unless_refused([&] { common::read_answer(bytes, {size, size / 4}); });
  }
  unless_refused([&] { puzzle8::read_batch_line(bytes); });
  unless_refused([&] { nim::read_piles({std::string(bytes)}); });
}

void fuzz_batch(std::string_view bytes) {
  static const int file = memfd_create("batch", 0);
  require(ftruncate(file, 0) == 0 &&
          pwrite(file, bytes.data(), bytes.size(), 0) >= 0);
  unless_refused([&] {
    common::LineReader reader(common::cat("/dev/fd/", file));
    common::BatchRules rules(sudoku::kBatchForm);
    sudoku::Gatherer gatherer(&rules, bytes.size() % 2 == 0);
    common::Block block;

    for (bool more = true; more;) {
      more = reader.next(1 + bytes.size() % 97, &block);
      for (const common::Line& line : block.lines)
        require(common::count_of(line.text, "\r\n") == 0);
      const bool was_lost = gatherer.is_lost();
      const sudoku::Problems found = gatherer.gather(&block, !more);
      require(!was_lost || (found.tasks.empty() && found.errors.empty()));
      for (const auto& [place, error] : found.errors)
        require(place <= found.tasks.size() &&
                common::count_of(error, "\n") == 1);
    }
  });
}

void fuzz_graph(std::string_view bytes) {
  using trace::graph::Search;
  unless_refused([&] {
    const trace::graph::Graph graph = trace::graph::read_graph(bytes, false);
    const auto route = best_first(graph, Search::kUniformCost, false, {});
    require((route ? route->cost : trace::kInfinite) ==
            true_costs(graph)[graph.start]);
  });
}

void fuzz_tree(std::string_view bytes) {
  using common::GameAlgorithm;
  unless_refused([&] {
    common::Stats stats;
    const trace::tree::Tree tree = trace::tree::read_tree(bytes, {});
    require(search(tree, GameAlgorithm::kMinimax, false, &stats).move ==
            search(tree, GameAlgorithm::kAlphaBeta, false, &stats).move);
  });
}

void fuzz_csp(std::string_view bytes) {
  namespace csp = trace::csp;
  unless_refused([&] {
    const csp::Problem problem = csp::read_problem(bytes);
    double worlds = 1;
    for (const csp::Variable& variable : problem.variables)
      worlds *= variable.domain.size();
    if (worlds > 500) return;
    common::Stats stats;
    csp::Tester tester;
    csp::Search search(problem, csp::Method::kBackjump, csp::Order(), &tester);
    require(search.first_solution().has_value() ==
            (count_solutions(problem, &stats) > 0));
  });
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const std::string reader =
      std::getenv("READER") ? std::getenv("READER") : "";
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (reader == "sudoku") {
    fuzz_sudoku(bytes);
  } else if (reader == "sudoku-line") {
    unless_refused([&] { sudoku::read_batch_problem(bytes); });
  } else if (reader == "kenken") {
    fuzz_kenken(bytes);
  } else if (reader == "tictactoe") {
    unless_refused([&] { tictactoe::read_game(bytes); });
    unless_refused([&] { tictactoe::read_position(bytes); });
  } else if (reader == "numbers") {
    fuzz_numbers(bytes);
  } else if (reader == "graph") {
    fuzz_graph(bytes);
  } else if (reader == "tree") {
    fuzz_tree(bytes);
  } else if (reader == "csp") {
    fuzz_csp(bytes);
  } else {
    require(reader == "batch");
    fuzz_batch(bytes);
  }
  return 0;
}
