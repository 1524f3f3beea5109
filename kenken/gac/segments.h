// Copyright 2026 The ai-course-solvers contributors.
// Propagation for a puzzle in which some cage has too many fillings to list.
//
// A segment is the part of a cage that lies in one line. Each cell and each
// segment keeps a list of the digit sets that it may hold, at most 126. Every
// rule says that the weights of some lists' sets add up to a goal:
//
//   cells   a segment's cells, and the digits that it lacks, make all digits
//   line    so do the segments of a line
//   cage    the segments of a cage's rows, or of its columns, make its target
//   totals  so many lines from an edge have a known sum; what the + cages
//           within them do not take of it is left to the other segments
//
// In the first two a set weighs its own bits. A digit that came twice would
// cause a carry, and the sum would have too few bits to be the goal.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "common/tools/random.h"
#include "kenken/gac/chain.h"
#include "kenken/gac/search.h"

namespace kenken::gac {

// An engine for kenken/gac/search.cpp.
class Segments {
 public:
  // How many sets of each list are still possible. The others stay behind them,
  // so an older copy of the counts restores them.
  using Known = uint8_t;
  struct Choice {
    int list;
    Set set;
  };
  static constexpr int kFirstPatience = 20;
  static constexpr int kPatienceGrowth = 20;

  Segments(const Puzzle& puzzle, Listener* listener);

  size_t size() const { return lists_.size(); }
  bool start(Known* known);
  std::optional<Choice> choose(const Known* known, bool restarted);
  bool take(Known* known, Choice choice);
  bool refuse(Known* known, Choice choice);
  int digit(const Known* /*known*/, Cell cell) const {
    return DigitSet::from_bits(lists_[cell].sets[0]).lowest();
  }

 private:
  using RuleSet = std::array<uint64_t, 5>;
  struct List {  // the cells' come first
    std::vector<Cell> cells;
    std::vector<Set> sets = {};
    RuleSet rules = {};
  };
  struct Rule {
    std::vector<int> lists;
    const Weights* weights;
    std::vector<int> goals;
    Reason reason;
    const Weights* last_weights = weights;  // of its last list
  };

  void add_rule(Rule rule);
  void add_totals(Line first, Line last,
                  const std::vector<std::vector<int>>& in_line);
  void wake(int list);
  bool propagate(Known* known);
  bool revise(const Rule& rule, Known* known);
  bool finish(const Rule& rule, const Known* known, int spent,
              Link* link) const;
  void blame(const Rule& rule);

  const Puzzle& puzzle_;
  Listener* listener_;
  std::vector<List> lists_;
  std::vector<Rule> rules_;  // the cheapest first
  Weights bits_{};
  Weights lacking_{};
  Weights sums_{};
  std::deque<Weights> cage_weights_;
  RuleSet awake_{};
  Chain chain_;
  // How often each cell has had a part in a dead end; late ones count for more.
  std::array<int64_t, kMaxCells> blame_{};
  int64_t next_blame_ = 1 << 20;
  common::Random random_{1};
};

}  // namespace kenken::gac
