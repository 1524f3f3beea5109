// Copyright 2026 The ai-course-solvers contributors.
#include "tests/exercises/graph.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/text.h"

namespace trace {
namespace {

using common::BadInput;
using common::cat;
using common::quote;

constexpr size_t kMaxNodes = 1000;

Cost read_cost(std::string_view text, int64_t line) {
  const size_t point = std::min(text.find('.'), text.size());
  const std::string_view decimals =
      text.substr(std::min(point + 1, text.size()));
  const std::string digits =
      cat(text.substr(0, point), decimals, "000").substr(0, point + 3);
  if (point > 0 && point <= 9 && decimals.size() <= 3 &&
      common::made_of(digits, common::kDigits))
    return std::stoll(digits);
  throw BadInput(
      cat("found ", quote(text),
          "; expected a number from 0, with up to 9 digits and 3 decimals"),
      line);
}

void read_line(const common::Line& line, Graph* graph) {
  std::string text(line.text);
  for (const std::string_view arrow : {"->", "→"}) {
    if (const size_t at = text.find(arrow); at != common::kNowhere)
      text.replace(at, arrow.size(), " -> ");
  }
  const std::vector<std::string_view> parts = common::tokens(text, " \t,;\"");
  const std::vector<Name> words(parts.begin(), parts.end());
  const auto node = [&](const Name& name) -> ByName<Cost>& {
    if (name != "h" && name != "start" && name != "goal" && name != "->")
      return graph->edges[name];
    throw BadInput(cat("a node cannot be called ", quote(name)), line.number);
  };
  const bool one_way = words.size() == 4 && words[1] == "->";
  if (words.size() == 2 &&
      (words[0] == "goal" || (words[0] == "start" && graph->start.empty()))) {
    if (words[0] == "goal") graph->goals.insert(words[1]);
    if (words[0] == "start") graph->start = words[1];
    node(words[1]);
  } else if (words.size() == 3 && words[0] == "h") {
    node(words[1]);
    const Cost h = read_cost(words[2], line.number);
    if (graph->h.emplace(words[1], h).first->second != h)
      throw BadInput(cat(quote(words[1]), " has a second h"), line.number);
  } else if (words.size() == 3 || one_way) {
    // Of two edges between the same nodes, only the cheaper can matter.
    const Cost cost = read_cost(words.back(), line.number);
    const auto link = [&](const Name& from, const Name& to) {
      node(to);
      Cost& known = node(from).emplace(to, cost).first->second;
      known = std::min(known, cost);
    };
    link(words[0], words[one_way ? 2 : 1]);
    if (!one_way) link(words[1], words[0]);
  } else if (!words.empty()) {
    throw BadInput(
        cat("found ", quote(line.text),
            "; expected A B 3, A -> B 3, h A 8, goal F or one start A"),
        line.number);
  }
  if (graph->edges.size() > kMaxNodes)
    throw BadInput(cat("the graph passes the limit of ", kMaxNodes, " nodes"),
                   line.number);
}

}  // namespace

Graph read_graph(std::string_view bytes) {
  const std::string text = common::normalize(bytes);
  Graph graph;
  for (const common::Line& line : common::split_lines(text))
    read_line(line, &graph);
  if (graph.start.empty() || graph.goals.empty()) {
    throw BadInput(cat("found no ", graph.start.empty() ? "start" : "goal",
                       "; expected lines such as start A and goal F"));
  }
  for (const Name& goal : graph.goals) graph.h.emplace(goal, 0);
  for (const auto& [name, edges] : graph.edges) {
    if (graph.h.count(name) == 0)
      throw BadInput(cat("node ", quote(name),
                         " has no h; expected a line such as h A 8"));
  }
  return graph;
}

std::string write_cost(Cost cost) {
  std::string decimals = cat(1000 + cost % 1000);
  decimals[0] = '.';
  return cat(cost / 1000,
             decimals.substr(0, decimals.find_last_not_of(".0") + 1));
}

}  // namespace trace
