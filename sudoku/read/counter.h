// Copyright 2026 The ai-course-solvers contributors.
// Follows every count that fits the lines, and trusts what they all agree on.
// If a file is undamaged and its gaps are regular, its true reading is one of
// those counts. So it is read rightly or refused. The same goes for columns.
#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/read/count.h"

namespace sudoku {

enum class Kind : uint8_t {
  kRow,         // 5,3,,,7,,,,
  kRowOrGap,    // ,,,,,,,, in a table whose unknown cells are empty
  kRowOrTitle,  // 1,2,3,4,5,6,7,8,9
  kGap,         // an empty line, or a drawn rule
  kTitle,       // Puzzle 3
};

// A grid as one count has it, and whether all the others have it so too.
struct Verdict {
  Group group;
  bool is_sure = true;
};

struct Settled {
  std::vector<Verdict> grids;
  // Whether rows follow them that hold an unknown number of grids.
  bool is_lost = false;
};

class Counter {
 public:
  // Input `is_live` if someone may be waiting for answers, as at a pipe.
  explicit Counter(bool is_live = false) : is_live_(is_live) {
    unfollowed_.reserve(16);
  }

  // Takes the next line. Only a gap has a `width`, and it needs no `place`.
  // Empty rows that follow each other are alike, so they share one place.
  void add(Kind kind, Place place, Width width = 0);
  // Returns the grids that no later line can change. If the caller's memory
  // `is_full`, a file that has been regular so far is taken to be regular.
  Settled take_settled(bool is_full);
  // Returns all the grids that are left.
  Settled finish();

 private:
  // The grids that the counts have finished make chains, which may fork and
  // join. Each link has a number, and 0 is the start of the file.
  struct Link {
    Group grid;      // It has no rows where two chains join.
    int64_t before;  // the link above
    int64_t other;   // the same, or else the end of the other chain
    int64_t fewest;  // How many grids lead up to here, at least and at most.
    int64_t most;
  };
  struct Way {
    Count count;
    int64_t last = 0;  // link
    // Its first link not yet handed out that ends at a gap or a title, or 0.
    int64_t anchor = 0;
  };

  struct Line {
    Kind kind;
    Width width;
    Place place;
  };

  void catch_up();
  void drop_odd_ways();
  bool catch_up_plainly(bool at_end);
  void follow(const Line& line);
  void follow_row(Way way, Place place, bool is_sure);
  void follow_gap(Way way);
  void follow_title(Way way);
  void end_grid(Way* way);
  void keep(const Way& way);
  int64_t add_link(const Group& grid, int64_t before, int64_t other);
  const Link& link(int64_t number) const { return links_[number - first_]; }
  bool is_believed(const Way& way, bool at_end) const;
  void hand_out(int64_t last, Settled* settled);

  bool is_live_;
  bool is_full_ = false;
  std::vector<Line> unfollowed_;  // Nothing is settled before a gap or a title.
  std::vector<Way> ways_ = {Way()};
  std::vector<Way> earlier_;  // the ways before the current line
  std::vector<Link> links_ = {Link()};
  int64_t first_ = 0;  // the number of links_[0], which has been handed out
};

}  // namespace sudoku
