// Copyright 2026 The ai-course-solvers contributors.
#include "common/games/tree.h"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

#include "common/strings.h"

namespace common {
namespace {

// The lowest and the highest value that the node can have, as far as the search
// has shown. A result that is not between alpha and beta may be only a bound.
std::pair<int, int> bounds(const TreeNode& node, int best) {
  if (!node.finding) return {-best, best};
  if (node.finding == Finding::kGameOver) return {node.value, node.value};
  if (node.children.empty()) {
    return {node.value <= node.window.alpha ? -best : node.value,
            node.value >= node.window.beta ? best : node.value};
  }
  int low = node.max_moves() ? -best : best;
  int high = low;
  for (const TreeNode& child : node.children) {
    const auto [least, most] = bounds(child, best);
    low = node.max_moves() ? std::max(low, least) : std::min(low, least);
    high = node.max_moves() ? std::max(high, most) : std::min(high, most);
  }
  return {low, high};
}

}  // namespace

GameSettings::GameSettings(const Options& options)
    : Settings(options),
      memo(!options.has("--no-memo")),
      view{options.has("--explain"), options.has("--dot")} {
  const std::optional<int64_t> depth = options.number("--depth", {0, 1000});
  if (view.explains || view.draws) {
    view.depth = depth.value_or(2);
  } else if (depth) {
    throw BadInput("--depth needs --explain or --dot");
  }
}

ValueWords wins_and_losses(const std::string& legend) {
  return {1, 1, legend,
          [](int value) { return cat(value > 0 ? "+" : "", value); }};
}

std::string score(int value, const TreeStyle& style) {
  if (std::abs(value) == kInfinity) return value > 0 ? "+inf" : "-inf";
  return style.values.name(value);
}

std::string worth(const TreeNode& node, const TreeStyle& style,
                  std::string_view at_most, std::string_view at_least) {
  const auto [low, high] = bounds(node, style.values.best);
  const std::string value = score(node.value, style);
  return low == high ? value
                     : cat(node.value > low ? at_most : at_least, value);
}

bool wins_at_once(const TreeNode& child, const TreeStyle& style) {
  return child.finding == Finding::kGameOver && child.value == style.values.win;
}

const TreeNode* chosen_child(const TreeNode& root, const TreeStyle& style) {
  for (const TreeNode& child : root.children) {
    if (wins_at_once(child, style)) return &child;
  }
  for (const TreeNode& child : root.children) {
    if (child.value == root.value) return &child;
  }
  return nullptr;
}

}  // namespace common
