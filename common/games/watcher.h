// Copyright 2026 The ai-course-solvers contributors.
// The observer behind --stats, --explain and --dot.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/games/observer.h"
#include "common/games/tree.h"
#include "common/tools/stats.h"

namespace common {

// Besides what GameSearch needs, the Game provides value_words(),
// move_name(move), position_name(state) and mover_name(state).
template <typename Game>
class GameWatcher {
 public:
  using State = typename Game::State;

  GameWatcher(const Game& game, TreeView view, bool with_windows)
      : game_(game), view_(view), style_{with_windows, game.value_words()} {}

  void enter(State state, Player player, Window window) {
    ++nodes_;
    if (++level_ <= view_.depth) open_node(state, player, window);
  }

  void cut_off() { ++cut_offs_; }

  void leave(int value, Finding finding) {
    table_hits_ += finding == Finding::kInTable;
    if (level_-- <= view_.depth) close_node(value, finding);
  }

  // The levels that were kept of the last search.
  const TreeNode& tree() const { return tree_; }

  void report(Stats* stats) const {
    stats->add_nodes(nodes_);
    stats->add("cutoffs", cut_offs_);
    stats->add("table_hits", table_hits_);
  }

 private:
  static constexpr int kMaxShown = 600'000;

  void count_shown() {
    if (++shown_ <= kMaxShown) return;
    throw LimitReached(
        "the tree to show passes the limit of 600000 positions; "
        "give a smaller --depth");
  }

  // Few nodes are shown. Marking these two cold lets the events be inlined.
  [[gnu::cold]] void open_node(State state, Player player, Window window) {
    count_shown();
    path_.emplace_back(state, TreeNode{player, window});
  }

  [[gnu::cold]] void close_node(int value, Finding finding) {
    auto [state, node] = std::move(path_.back());
    const bool at_limit = static_cast<int>(path_.size()) > view_.depth;
    path_.pop_back();
    node.value = value;
    node.finding = finding;
    if (finding == Finding::kSearched && !at_limit) name_children(state, &node);
    if (!path_.empty()) {
      path_.back().second.children.push_back(std::move(node));
      return;
    }
    node.position = game_.position_name(state);
    if (view_.explains) explain_tree(node, style_, game_.mover_name(state));
    if (view_.draws) print_dot(node, style_, view_.depth);
    shown_ = 0;
    tree_ = std::move(node);
  }

  // The search visits moves in order, so those without a child were pruned.
  void name_children(State state, TreeNode* node) {
    size_t index = 0;
    for (const auto move : game_.moves(state)) {
      if (index == node->children.size()) {
        count_shown();
        node->children.emplace_back();
      }
      TreeNode& child = node->children[index++];
      child.move = game_.move_name(move);
      child.position = game_.position_name(game_.result(state, move));
    }
  }

  Game game_;
  TreeView view_;
  TreeStyle style_;
  int level_ = -1;
  int shown_ = 0;
  std::vector<std::pair<State, TreeNode>> path_;  // the nodes not yet left
  TreeNode tree_;
  int64_t nodes_ = 0;
  int64_t cut_offs_ = 0;
  int64_t table_hits_ = 0;
};

}  // namespace common
