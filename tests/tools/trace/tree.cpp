// Copyright 2026 The ai-course-solvers contributors.
// A given game tree, under the same minimax and alpha-beta as the two games.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "common/games/watcher.h"
#include "common/output.h"
#include "common/read/brackets.h"
#include "common/read/lines.h"
#include "common/read/text.h"
#include "common/strings.h"
#include "tests/tools/trace/trace.h"

namespace trace {
namespace {

using common::BadInput;
using common::cat;
using common::Player;

// The tree as a game. A state is the number of a node, and a move is the number
// of the child that it leads to. The root is 0. Minimax only compares values,
// so the search is given each leaf's rank: its place among the sorted numbers.
struct Tree {
  using State = int;
  using Move = int;
  struct Node {
    std::string name;  // "2.3" is the third branch of the second
    int parent;
    bool max_moves;
    Cost number = 0;
    std::vector<int> children = {};
  };

  bool is_over(int node) const { return nodes[node].children.empty(); }
  int utility(int node) const {
    const int rank =
        std::lower_bound(numbers.begin(), numbers.end(), nodes[node].number) -
        numbers.begin();
    return nodes[node].max_moves ? rank : -rank;
  }
  const std::vector<int>& moves(int node) const { return nodes[node].children; }
  static int result(int /*node*/, int child) { return child; }
  static size_t key(int node) { return node; }
  size_t key_count() const { return nodes.size(); }

  common::ValueWords value_words() const {
    std::vector<std::string> names(numbers.size());
    std::transform(numbers.begin(), numbers.end(), names.begin(), write_cost);
    return {common::kInfinity, "MAX wants a high value, and MIN a low one.",
            names};
  }
  std::string move_name(int child) const {
    return "branch " + nodes[child].name;
  }
  std::string position_name(int node) const {
    return is_over(node) ? write_cost(nodes[node].number) : "";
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

  std::vector<Node> nodes;
  std::vector<Cost> numbers = {};  // of all the leaves, sorted
};

// A file that names MIN, even in a comment, may mean that MIN moves first. The
// words of minPlayer and min_value count separately.
void refuse_mention_of_min(std::string_view text) {
  for (size_t begin = 0, end = 0; begin < text.size();
       begin = std::max(end, begin + 1)) {
    for (end = begin; end < text.size() && common::is_letter(text[end]);
         ++end) {
      if (end > begin && text[end - 1] >= 'a' && text[end] <= 'Z') break;
    }
    const std::string_view word = text.substr(begin, end - begin);
    const std::string lower = common::lower_case(word);
    if (lower != "min" && lower != "minimum" &&
        !common::starts_with(lower, "minimi"))
      continue;
    throw BadInput(cat("found ", common::quote(word),
                       "; expected --root max or --root min to say who moves "
                       "first"),
                   1 + common::count_of(text.substr(0, begin), "\n"));
  }
}

// The tree's first line without its label, as in "tree = [" or "MIN [".
std::string_view without_label(std::string_view line) {
  line = common::after_label(line);
  const std::string_view before = line.substr(0, line.find('['));
  const bool is_label = std::all_of(before.begin(), before.end(), [](char c) {
    return common::is_letter(c) || common::is_one_of(c, " \t");
  });
  return is_label && before != line ? line.substr(before.size()) : line;
}

Cost read_leaf(std::string_view token, int64_t line) {
  const size_t sign = common::is_one_of(token[0], "+-") ? 1 : 0;
  const std::optional<Cost> size = read_cost(token.substr(sign), 10);
  if (!size) {
    throw BadInput(cat("found ", common::quote(token),
                       "; expected a leaf such as 3 or -2.5, with up to ten "
                       "digits and six decimals"),
                   line);
  }
  return token[0] == '-' ? -*size : *size;
}

Tree read_tree(std::string_view bytes, std::optional<Player> root) {
  const std::string text = common::uncoloured_text(bytes);
  if (!root) refuse_mention_of_min(text);
  Tree tree{{{"", 0, root != Player::kMin}}};
  common::Brackets brackets;
  int open = 0;
  char last = 0;
  for (const common::Line& line : common::split_lines(text)) {
    const bool is_outside = brackets.depth() == 0;
    if (is_outside && !common::contains(line.text, "[") &&
        common::has_word(line.text))
      continue;
    if (is_outside && common::is_rule(line.text)) continue;
    std::string_view rest = last == 0 ? without_label(line.text) : line.text;
    while (!(rest = common::trim(rest)).empty()) {
      const std::string_view token =
          rest.substr(0, std::max<size_t>(rest.find_first_of(" \t,[]()"), 1));
      const bool opens = common::is_one_of(token[0], "[(");
      const bool closes = common::is_one_of(token[0], "])");
      if (brackets.depth() == 0 && (last != 0 || !opens)) {
        if (common::made_of(rest, " \t.,;")) break;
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
        tree.nodes[leaf].number = read_leaf(token, line.number);
        tree.numbers.push_back(tree.nodes[leaf].number);
      }
      brackets.see(last = token[0], line.number);
      rest.remove_prefix(token.size());
    }
  }
  brackets.expect_closed();
  if (last == 0)
    throw BadInput("found no tree; expected one such as [[3,12],[2,4]]");
  std::sort(tree.numbers.begin(), tree.numbers.end());
  return tree;
}

// Notes which nodes the search visits, and tells the watcher of each event.
// GameSearch always calls the root's player MAX. If that player is really MIN,
// the players change places here, and every value changes its sign.
struct Visits {
  void enter(int node, Player player, common::Window window) {
    seen[node] = true;
    if (root == Player::kMax) return watcher.enter(node, player, window);
    watcher.enter(node, common::opponent(player),
                  {-window.beta, -window.alpha});
  }
  void cut_off() { watcher.cut_off(); }
  void leave(int value, common::Finding finding) {
    last_value = root == Player::kMax ? value : -value;
    watcher.leave(last_value, finding);
  }

  Player root;
  common::GameWatcher<Tree> watcher;
  std::vector<bool> seen;
  int last_value = 0;
};

}  // namespace

common::Exit trace_tree(std::string_view bytes, const TreeRequest& request) {
  const Tree tree = read_tree(bytes, request.root);
  const bool prunes = request.algorithm == common::GameAlgorithm::kAlphaBeta;
  const common::TreeView view = {request.explains, request.as_dot,
                                 common::kMaxBracketDepth + 1};
  Visits visits{request.root.value_or(Player::kMax),
                {tree, view, prunes},
                std::vector<bool>(tree.nodes.size())};
  const int move = common::GameSearch(tree, request.algorithm, false, &visits)
                       .best_move(0)
                       .value();
  if (request.as_dot) return common::Exit::kAnswered;
  std::string pruned;
  for (size_t node = 0; node < tree.nodes.size(); ++node) {
    if (!visits.seen[node] && visits.seen[tree.nodes[node].parent])
      pruned += ' ' + tree.nodes[node].name;
  }
  common::print(cat("value: ", write_cost(tree.numbers[visits.last_value]),
                    "\nmove: ", tree.nodes[move].name,
                    "\npruned:", pruned.empty() ? " none" : pruned, '\n'));
  return common::Exit::kAnswered;
}

}  // namespace trace
