// Copyright 2026 The ai-course-solvers contributors.
// From a file to a game tree.
//
//   file = {title}, [label], list, {title}
//   list = "[", item, {[","], item}, [","], "]"     or round brackets, but not
//                                                   inside square ones
//   item = list | NUMBER | "inf" | "-inf"
//
// A title is a line with a word and no list.
// A label is words, or ends in : or =.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/read/brackets.h"
#include "common/read/lines.h"
#include "common/read/text.h"
#include "common/strings.h"
#include "common/tools/program.h"
#include "tests/tools/trace/passed_over.h"
#include "tests/tools/trace/tree/tree.h"

namespace trace::tree {
namespace {

using common::BadInput;
using common::cat;
using common::is_one_of;
using common::Lines;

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

// Whether a line has a list, and not just "(10 points)" or "(3)".
bool has_list(std::string_view line) {
  for (size_t at = 0; (at = line.find('(', at)) != common::kNowhere; ++at) {
    const std::string_view inside =
        line.substr(at + 1, line.find(')', at) - at - 1);
    const std::vector<std::string_view> items =
        common::tokens(inside, " \t,(+-");
    const auto is_leaf = [](std::string_view item) {
      return read_cost(item, 10).has_value();
    };
    if (std::all_of(items.begin(), items.end(), is_leaf) &&
        (common::count_of(inside, ",(") > 0 ||
         common::tokens(inside, " \t").size() != 1))
      return true;
  }
  return common::contains(line, "[");
}

std::string_view without_label(std::string_view line) {
  line = common::after_label(line);
  const std::string_view before = line.substr(0, line.find_first_of("[("));
  const auto is_in_word = [](char c) {
    return common::is_letter(c) || is_one_of(c, " \t");
  };
  return before != line && std::all_of(before.begin(), before.end(), is_in_word)
             ? line.substr(before.size())
             : line;
}

// The brackets, commas and leaves of the file's one list. Its titles and the
// line of its label are added to `worded`.
Lines tokens_of(std::string_view text, Lines* worded) {
  Lines tokens;
  common::Brackets brackets;
  for (const auto& [number, line] : common::split_lines(text)) {
    if (brackets.depth() == 0 && common::is_rule(line)) continue;
    const bool is_title =
        brackets.depth() == 0 && common::has_word(line) && !has_list(line);
    std::string_view rest = is_title         ? ""
                            : tokens.empty() ? without_label(line)
                                             : line;
    if (common::has_word(line.substr(0, line.size() - rest.size())))
      worded->push_back({number, line});
    while (!(rest = common::trim(rest)).empty()) {
      if (brackets.depth() == 0 &&
          (!tokens.empty() || !is_one_of(rest[0], "[("))) {
        if (common::made_of(rest, " \t.,;")) break;
        throw BadInput(cat("found ", common::quote(rest),
                           "; expected one tree such as [[3,12],[2,4]]"),
                       number);
      }
      tokens.push_back(
          {number, rest.substr(0, std::max<size_t>(
                                      rest.find_first_of(" \t,[]()"), 1))});
      brackets.see(rest[0], number);
      rest.remove_prefix(tokens.back().text.size());
    }
  }
  brackets.expect_closed();
  if (tokens.empty())
    throw BadInput("found no tree; expected one such as [[3,12],[2,4]]");
  return tokens;
}

Cost read_leaf(const common::Line& token) {
  const std::optional<Cost> size =
      read_cost(token.text.substr(is_one_of(token.text[0], "+-") ? 1 : 0), 10);
  if (size) return token.text[0] == '-' ? -*size : *size;
  const std::string word = common::lower_case(token.text.substr(0, 3));
  if (word == "min" || word == "max")
    throw BadInput(
        cat("found ", common::quote(token.text),
            "; expected only lists and numbers, such as [[3,12],[2,4]], "
            "with --root min if MIN moves first"),
        token.number);
  throw BadInput(cat("found ", common::quote(token.text),
                     "; expected a leaf such as 3, -2.5 or inf, with up to ten "
                     "digits and six decimals"),
                 token.number);
}

// In [1,000] and [1,500, 2,700], a comma may stand inside a number. That shows
// by a leading zero, or by the spaces between the list's other leaves.
void refuse_thousands(const Lines& leaves) {
  const common::Line* doubtful = nullptr;
  bool is_shown = false;
  for (size_t i = 0; i < leaves.size(); ++i) {
    const std::string_view leaf = leaves[i].text;
    const bool has_three =
        leaf.substr(0, leaf.find('.')).size() == 3 && common::is_digit(leaf[0]);
    const std::string_view before = i > 0 ? leaves[i - 1].text : leaf;
    const bool touches = i > 0 &&
                         before.data() + before.size() + 1 == leaf.data() &&
                         leaf.data()[-1] == ',';
    if (has_three && (touches || leaf[0] == '0') && doubtful == nullptr)
      doubtful = &leaves[i];
    is_shown = is_shown || (has_three && leaf[0] == '0') ||
               (i > 0 && !touches && leaves[i - 1].number == leaves[i].number);
  }
  if (doubtful == nullptr || !is_shown) return;
  throw BadInput(cat(common::quote(doubtful->text),
                     " may be part of a longer number; write numbers without "
                     "thousands separators, and space the leaves alike"),
                 doubtful->number);
}

// Reads the list that starts at the `token` into the node, and moves to its
// last token.
void read_list(int node, bool is_in_square, const common::Line** token,
               Tree* tree) {
  if (is_in_square && (*token)->text == "(")
    throw BadInput(
        "found '(' inside '[', which may be a pair of utilities; expected "
        "square brackets for each list, and one number for each leaf",
        (*token)->number);
  is_in_square = (*token)->text == "[";
  Lines leaves;  // since the last inner list
  do {
    const common::Line& item = *++*token;
    if (is_one_of(item.text[0], ",])"))
      throw BadInput(
          cat("a number or a list is missing before '", item.text, '\''),
          item.number);
    Node& above = (*tree)[node];
    above.children.push_back(tree->size());
    tree->push_back(
        {cat(above.name, node == 0 ? "" : ".", above.children.size()),
         !above.max_moves});
    if (is_one_of(item.text[0], "[(")) {
      refuse_thousands(std::exchange(leaves, {}));
      read_list(tree->size() - 1, is_in_square, token, tree);
    } else {
      tree->back().number = read_leaf(item);
      leaves.push_back(item);
    }
    if ((*token)[1].text == ",") ++*token;
  } while (!is_one_of((*token)[1].text[0], "])"));
  ++*token;
  refuse_thousands(leaves);
}

}  // namespace

Tree read_tree(std::string_view bytes, std::optional<common::Player> root) {
  const std::string text = common::uncoloured_text(bytes);
  Lines worded;
  const Lines tokens = tokens_of(text, &worded);
  const common::Line* token = tokens.data();
  Tree tree = {{"", root != common::Player::kMin}};
  read_list(0, false, &token, &tree);
  if (!root) refuse_mention_of_min(text);
  if (!worded.empty()) {
    const bool has_label = std::any_of(worded.begin(), worded.end(),
                                       [&](const common::Line& line) {
                                         return line.number == tokens[0].number;
                                       });
    common::remark(cat(passed_over_lines(worded),
                       has_label ? ", apart from the tree" : "",
                       "; the search goes from left to right, and ",
                       tree[0].max_moves ? "MAX" : "MIN", " moves first"));
  }
  return tree;
}

}  // namespace trace::tree
