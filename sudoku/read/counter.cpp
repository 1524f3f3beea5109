// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/counter.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace sudoku {
namespace {

// These bound the time and the memory. Past them only plain counts are
// followed, and past twice as many none is.
constexpr size_t kMaxWays = 500;
constexpr size_t kMaxLinks = 500'000;

}  // namespace

void Counter::add(Kind kind, Place place, Width width) {
  unfollowed_.push_back({kind, width, place});
  if (kind == Kind::kGap || kind == Kind::kTitle) catch_up();
}

void Counter::catch_up() {
  for (const Line& line : unfollowed_) {
    follow(line);
    if (ways_.size() > kMaxWays || links_.size() > kMaxLinks) drop_odd_ways();
  }
  unfollowed_.clear();
}

void Counter::drop_odd_ways() {
  const auto is_odd = [](const Way& way) { return !way.count.is_plain(); };
  ways_.erase(std::remove_if(ways_.begin(), ways_.end(), is_odd), ways_.end());
  if (ways_.size() > 2 * kMaxWays || links_.size() > 2 * kMaxLinks)
    ways_.clear();
}

// A count with nothing odd about it beats all the others in the end. They are
// many, so this looks for one without them. It changes nothing if there is
// none.
bool Counter::catch_up_plainly(bool at_end) {
  const std::vector<Way> start = ways_;
  const size_t links = links_.size();
  for (const Line& line : unfollowed_) {
    follow(line);
    drop_odd_ways();
  }
  if (at_end) follow({Kind::kTitle, 0, 0});
  drop_odd_ways();
  if (ways_.empty()) {
    ways_ = start;
    links_.resize(links);
    return false;
  }
  unfollowed_.clear();
  return true;
}

void Counter::follow(const Line& line) {
  const auto [kind, width, place] = line;
  // Most rows leave no choice.
  const auto must_go_on = [](const Way& way) {
    return way.count.has_room() && !way.count.can_end();
  };
  if (kind == Kind::kRow &&
      std::all_of(ways_.begin(), ways_.end(), must_go_on)) {
    for (Way& way : ways_) way.count.add_row(place, true);
    return;
  }
  earlier_.swap(ways_);
  ways_.clear();
  for (Way& way : earlier_) {
    const size_t rows = way.count.grid().size;
    switch (kind) {
      case Kind::kRow:
        follow_row(way, place, true);
        break;
      case Kind::kRowOrGap:
        follow_row(way, place, false);
        if (!way.count.is_between_bands()) {
          if (!way.count.is_one_row_off()) break;
          way.count.suppose_damage();
        }
        way.count.add_padding();
        follow_gap(way);
        break;
      case Kind::kRowOrTitle: {
        Way as_row = way;
        as_row.count.note(kHeaders, false);
        follow_row(as_row, place, false);
        way.count.note(kHeaders, true);
        follow_title(way);
        break;
      }
      case Kind::kGap:
        way.count.add_gap(width);
        follow_gap(way);
        break;
      case Kind::kTitle:
        follow_title(way);
        if (rows == 0 || rows >= 9) break;
        // The title may be what is left of a row.
        way.count.suppose_damage();
        way.count.add_row(place, false);
        keep(way);
    }
  }
}

// A row starts the next grid, or joins this one.
void Counter::follow_row(Way way, Place place, bool is_sure) {
  if (way.count.can_end()) {
    Way next = way;
    end_grid(&next);
    next.count.add_row(place, is_sure);
    keep(next);
  }
  if (!way.count.has_room()) return;
  way.count.add_row(place, is_sure);
  keep(way);
}

void Counter::follow_gap(Way way) {
  if (way.count.is_complete(is_live_ || is_full_)) end_grid(&way);
  keep(way);
}

void Counter::follow_title(Way way) {
  way.count.add_title();
  if (way.count.can_end()) end_grid(&way);
  if (way.count.grid().size == 0) keep(way);
}

void Counter::end_grid(Way* way) {
  way->last = add_link(way->count.end_grid(), way->last, way->last);
}

// Two ways with one future become one.
void Counter::keep(const Way& way) {
  for (Way& kept : ways_) {
    if (!kept.count.has_future_of(way.count)) continue;
    if (way.count.beats(kept.count, true)) {
      kept = way;
    } else if (!kept.count.beats(way.count, true) && way.last != kept.last) {
      kept.last = add_link({}, kept.last, way.last);
      if (kept.anchor != way.anchor) kept.anchor = 0;
    }
    return;
  }
  ways_.push_back(way);
}

int64_t Counter::add_link(const Group& grid, int64_t before, int64_t other) {
  const int added = grid.size > 0 ? 1 : 0;
  links_.push_back({grid, before, other,
                    std::min(link(before).fewest, link(other).fewest) + added,
                    std::max(link(before).most, link(other).most) + added});
  return first_ + links_.size() - 1;
}

bool Counter::is_believed(const Way& way, bool at_end) const {
  return std::none_of(ways_.begin(), ways_.end(), [&](const Way& other) {
    return other.count.beats(way.count, at_end);
  });
}

// A lost row shows only at the next gap. So grids are settled once all the
// counts that we believe have passed one gap in the same way.
Settled Counter::take_settled(bool is_full) {
  is_full_ = is_full;
  if (is_full && (unfollowed_.size() < 100 || !catch_up_plainly(false)))
    catch_up();
  Settled settled = {{}, ways_.empty()};
  while (!settled.is_lost) {
    for (Way& way : ways_) {
      if (way.anchor == 0 && way.count.grid().size == 0 && way.last != first_)
        way.anchor = way.last;
    }
    int64_t anchor = 0;
    for (const Way& way : ways_) {
      if ((anchor != 0 && way.anchor == anchor) || !is_believed(way, is_full))
        continue;
      if (anchor != 0 || way.anchor == 0) return settled;
      anchor = way.anchor;
    }
    const auto went_elsewhere = [&](const Way& way) {
      return way.anchor != anchor;
    };
    ways_.erase(std::remove_if(ways_.begin(), ways_.end(), went_elsewhere),
                ways_.end());
    for (Way& way : ways_) {
      way.anchor = 0;
      way.count.forget_strays();
    }
    hand_out(anchor, &settled);
  }
  return settled;
}

Settled Counter::finish() {
  if (!catch_up_plainly(true)) catch_up();
  for (const Way& way : std::exchange(ways_, {})) follow_title(way);
  Settled settled = {{}, ways_.empty()};
  int64_t last = -1;
  for (const Way& way : ways_) {
    if (is_believed(way, true))
      last = last < 0 ? way.last : add_link({}, last, way.last);
  }
  if (last >= 0) hand_out(last, &settled);
  return settled;
}

// Walks up every chain from the `last` link, and compares their grids.
void Counter::hand_out(int64_t last, Settled* settled) {
  std::vector<Verdict>& grids = settled->grids;
  const int64_t before = link(first_).fewest - grids.size();
  grids.resize(link(last).most - before);
  std::vector<bool> is_on_chain(last - first_ + 1);
  is_on_chain.back() = true;
  for (int64_t number = last; number > first_; --number) {
    if (!is_on_chain[number - first_]) continue;
    const Link& here = link(number);
    is_on_chain[here.before - first_] = is_on_chain[here.other - first_] = true;
    if (here.grid.size == 0) continue;
    Verdict& verdict = grids[here.fewest - before - 1];
    if (verdict.group.size > 0 && !(verdict.group == here.grid))
      verdict.is_sure = false;
    verdict.group = here.grid;
  }
  // If the chains differ in length, no answer after a doubt has a sure place.
  if (link(last).fewest != link(last).most) {
    settled->is_lost = true;
    grids.resize(link(last).fewest - before);
    const auto is_doubted = [](const Verdict& grid) { return !grid.is_sure; };
    grids.erase(std::find_if(grids.begin(), grids.end(), is_doubted),
                grids.end());
  }
  links_.erase(links_.begin(), links_.begin() + (last - first_));
  first_ = last;
}

}  // namespace sudoku
