// Copyright 2026 The ai-course-solvers contributors.
// A given game tree, under the same minimax and alpha-beta as the two games.
#include <algorithm>
#include <string>
#include <vector>

#include "common/text/encoding.h"
#include "common/text/numbers.h"
#include "common/text/titles.h"
#include "common/tools/game_watcher.h"
#include "tests/exercises/trace.h"

namespace trace {
namespace {

using common::BadInput;
using common::cat;

// Its states and its moves are both numbers of nodes. The root is 0.
struct Tree {
  using State = int;
  using Move = int;
  struct Node {
    std::string name;  // "2.3" is the third branch of the second
    int parent;
    bool max_moves;
    int value = 0;
    std::vector<int> children = {};
  };

  bool is_over(int node) const { return nodes[node].children.empty(); }
  int utility(int node) const {
    return nodes[node].max_moves ? nodes[node].value : -nodes[node].value;
  }
  const std::vector<int>& moves(int node) const { return nodes[node].children; }
  static int result(int /*node*/, int child) { return child; }
  static size_t key(int node) { return node; }
  size_t key_count() const { return nodes.size(); }

  static constexpr int kBestUtility = common::kInfinity;
  std::string move_name(int child) const { return nodes[child].name; }
  std::string position_name(int node) const {
    return is_over(node) ? cat(nodes[node].value) : "";
  }
  static std::string mover_name(int /*node*/) { return ""; }

  int add_child(int parent) {
    nodes[parent].children.push_back(nodes.size());
    const Node& above = nodes[parent];
    nodes.push_back(
        {cat(above.name, parent == 0 ? "" : ".", above.children.size()), parent,
         !above.max_moves});
    return nodes.size() - 1;
  }

  std::vector<Node> nodes = {{"", 0, true}};
};

Tree read_tree(std::string_view bytes) {
  const std::string text = common::normalize(bytes);
  Tree tree;
  common::Brackets brackets;
  int open = 0;
  char last = 0;
  for (const common::Line& line : common::split_lines(text)) {
    const bool is_outside = brackets.depth() == 0;
    if (is_outside && !common::contains(line.text, "[") &&
        common::is_title(line.text, {common::kDigits, 2, false}))
      continue;
    std::string_view rest =
        last == 0 ? common::after_label(line.text) : line.text;
    while (!(rest = common::trim(rest)).empty()) {
      const std::string_view token =
          rest.substr(0, std::max<size_t>(rest.find_first_of(" \t,[]()"), 1));
      const bool opens = common::is_one_of(token[0], "[(");
      const bool closes = common::is_one_of(token[0], "])");
      if (brackets.depth() == 0 && (last != 0 || !opens)) {
        throw BadInput(cat("found ", common::quote(rest),
                           "; expected one tree such as [[3,12],[2,4]]"),
                       line.number);
      }
      if ((closes && tree.is_over(open)) ||
          (token == "," && common::is_one_of(last, ",[("))) {
        throw BadInput(
            cat("a number or a list is missing before '", token, '\''),
            line.number);
      }
      if (opens && last != 0) open = tree.add_child(open);
      if (closes) open = tree.nodes[open].parent;
      if (!opens && !closes && token != ",") {
        const int leaf = tree.add_child(open);
        tree.nodes[leaf].value = common::parse_integer(
            token, "a leaf", {-2'000'000'000, 2'000'000'000}, line.number);
      }
      brackets.see(last = token[0], line.number);
      rest.remove_prefix(token.size());
    }
  }
  brackets.expect_closed();
  if (last == 0)
    throw BadInput("found no tree; expected one such as [[3,12],[2,4]]");
  return tree;
}

struct Visits : common::NoGameObserver {
  void enter(int node, common::Player /*player*/, common::Window /*window*/) {
    seen[node] = true;
  }
  void leave(int value, common::Finding /*finding*/) { last_value = value; }

  std::vector<bool> seen;
  int last_value = 0;
};

}  // namespace

common::Exit trace_tree(std::string_view bytes, common::GameAlgorithm algorithm,
                        bool as_dot) {
  const Tree tree = read_tree(bytes);
  if (as_dot) {
    const common::Options whole({"--dot", "--depth=99"}, "--dot --depth=");
    common::GameWatcher<Tree> watcher(
        tree, whole, algorithm == common::GameAlgorithm::kAlphaBeta);
    common::GameSearch(tree, algorithm, false, &watcher).best_move(0);
    return common::Exit::kAnswered;
  }
  Visits visits{{}, std::vector<bool>(tree.nodes.size())};
  const int move =
      common::GameSearch(tree, algorithm, false, &visits).best_move(0).value();
  std::string pruned;
  for (size_t node = 0; node < tree.nodes.size(); ++node) {
    if (!visits.seen[node] && visits.seen[tree.nodes[node].parent])
      pruned += ' ' + tree.nodes[node].name;
  }
  common::print(cat("value: ", visits.last_value,
                    "\nmove: ", tree.move_name(move),
                    "\npruned:", pruned.empty() ? " none" : pruned, '\n'));
  return common::Exit::kAnswered;
}

}  // namespace trace
