// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/nines.h"

#include <algorithm>
#include <climits>
#include <utility>
#include <vector>

namespace sudoku {
namespace {

// The first lane, and one past the last.
using Span = std::pair<size_t, size_t>;

// Takes the spare lanes out, if that leaves whole grids with like gaps.
bool set_spare_aside(Lanes* lanes) {
  Lanes needed;
  needed.reserve(lanes->size());
  int gap = 0;
  for (const Lane& lane : *lanes) {
    gap += lane.gap + (lane.is_spare ? 1 : 0);
    if (lane.is_spare) continue;
    const size_t at = needed.size();
    if (at > 9 && at % 9 != 0 && gap != needed[at - 9].gap) return false;
    needed.push_back({lane.place, false, std::exchange(gap, 0)});
  }
  if (needed.size() % 9 != 0) return false;
  lanes->swap(needed);
  return true;
}

std::vector<Span> count_from_top(const Lanes& lanes) {
  const auto gap_at = [&](size_t i) {
    return i < lanes.size() ? lanes[i].gap : INT_MAX;
  };
  std::vector<Span> spans;
  size_t passed = 0;  // spare lanes that a short grid can still reach
  for (size_t first = 0, end = 0; first < lanes.size();
       first = std::max(end, first + 1)) {
    if (first == end && lanes[first].gap > 0) passed = 0;
    if (lanes[first].is_spare) {
      ++passed;
      continue;
    }
    end = std::min(first + 9, lanes.size());
    // A wider gap beside that end shows that a lane was added or lost.
    const int usual =
        gap_at(end) > 0 ? std::max(gap_at(first + 1), gap_at(end)) : 0;
    if (gap_at(end + 1) > usual && !lanes[end].is_spare) ++end;
    if (gap_at(first + 8) > usual) end = first + 8;
    spans.emplace_back(first, end);
    if (end - first >= 9 || end - first + passed < 9) continue;
    // A short grid takes the lanes above it, and pushes up the grids there.
    passed -= 9 - (end - first);
    spans.back().first = end - 9;
    for (size_t i = spans.size() - 1;
         i > 0 && spans[i - 1].second > spans[i].first; --i)
      spans[i - 1] = {spans[i].first - 9, spans[i].first};
  }
  return spans;
}

std::vector<Span> count_from_bottom(Lanes lanes) {
  std::reverse(lanes.begin(), lanes.end());
  int gap = 0;
  for (Lane& lane : lanes) std::swap(lane.gap, gap);
  std::vector<Span> spans = count_from_top(lanes);
  for (Span& span : spans)
    span = {lanes.size() - span.second, lanes.size() - span.first};
  std::reverse(spans.begin(), spans.end());
  return spans;
}

Group group_of(const Lanes& lanes, Span span) {
  Group group;
  for (size_t i = span.first; i < span.second; ++i)
    group.places[group.size++] = lanes[i].place;
  return group;
}

bool touch(const Lanes& lanes, Span above, Span below) {
  return above.second == below.first && lanes[below.first].gap == 0;
}

}  // namespace

std::vector<Group> find_nines(Lanes lanes) {
  std::vector<Group> groups;
  if (set_spare_aside(&lanes)) {
    for (size_t i = 0; i < lanes.size(); i += 9)
      groups.push_back(group_of(lanes, {i, i + 9}));
    return groups;
  }
  std::vector<Span> top = count_from_top(lanes);
  size_t gaps = 0;
  for (size_t i = 1; i < top.size(); ++i)
    gaps += touch(lanes, top[i - 1], top[i]) ? 0 : 1;
  // In a long table of grids that touch, the spare lanes that the count passes
  // over can add up to a whole grid. Then they were rows.
  const bool all_touch =
      lanes.size() >= 9 * (top.size() + 1) && 2 * gaps < top.size();
  if (all_touch) {
    for (size_t i = top.front().first; i < top.back().first; ++i)
      lanes[i].is_spare = false;
    top = count_from_top(lanes);
  }
  const std::vector<Span> bottom = count_from_bottom(lanes);
  const auto is_agreed = [&](Span span) {
    return std::binary_search(bottom.begin(), bottom.end(), span);
  };
  for (size_t i = 0; i < top.size(); ++i) {
    groups.push_back(group_of(lanes, top[i]));
    groups[i].is_sure = is_agreed(top[i]);
    // If some grids stand apart, two that touch may have taken a gap for a row.
    if (gaps > 0 && !all_touch && i > 0 && touch(lanes, top[i - 1], top[i]) &&
        is_agreed(top[i - 1]) && is_agreed(top[i]))
      groups[i - 1].is_sure = groups[i].is_sure = false;
  }
  return groups;
}

}  // namespace sudoku
