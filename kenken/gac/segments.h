// Copyright 2026 The ai-course-solvers contributors.
// Propagation for a puzzle in which some cage has too many fillings to list.
//
// A segment is the part of a cage that lies in one line. Each cell and each
// segment keeps a list of the digit sets that it may hold, at most 126 of them.
// Each set is given a number, its weight, so that every rule can say "choose
// one set from each of these lists, so that the weights add up to a goal":
//
//   cells   The digits of a segment's cells, together with the digits that the
//           segment lacks, are all the digits, once each.
//   line    The segments of a line hold all the digits, once each.
//   cage    A cage's row segments make its target. So do its column segments.
//   totals  The first or last few rows (or columns) have a known sum. Take away
//           the + cages inside them, and the other segments must make the rest.
//
// In the first two rules a set's weight is its bits read as a number, so {1,3}
// weighs 101 in binary, and the goal is all ones. A digit that came twice would
// cause a carry, which would leave the sum with too few ones.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "common/random.h"
#include "kenken/gac/chain.h"
#include "kenken/gac/search.h"

namespace kenken::gac {

// The engine that kenken/gac/search.cpp uses when some cage has no table.
class Segments {
 public:
  // How many sets at the front of a list are still possible. The others are
  // only moved behind them, so going back to an older count brings them back.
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
  struct List {  // list number c belongs to cell c; the segments follow
    std::vector<Cell> cells;
    std::vector<Set> sets = {};
    RuleSet rules = {};
  };
  struct Rule {
    std::vector<int> lists;
    const Weights* weights;
    std::vector<int> goals;
    Reason reason;
    const Weights* last_weights = weights;  // for the last of the lists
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
  // How many dead ends each cell has helped to cause. Recent ones count more.
  std::array<int64_t, kMaxCells> blame_{};
  int64_t next_blame_ = 1 << 20;
  common::Random random_{1};
};

}  // namespace kenken::gac
