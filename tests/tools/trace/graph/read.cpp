// Copyright 2026 The ai-course-solvers contributors.
// From a file to a graph. A line follows the grammar, or is a title, or is an
// error: nothing that could change the key is left out in silence.
#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "common/read/text.h"
#include "common/strings.h"
#include "common/tools/program.h"
#include "tests/tools/trace/graph/grammar.h"
#include "tests/tools/trace/graph/graph.h"
#include "tests/tools/trace/passed_over.h"

namespace trace::graph {
namespace {

using common::BadInput;
using common::cat;
using common::quote;

constexpr size_t kMaxNodes = 1000;

// How the statements use each name.
struct Use {
  int times = 0;
  bool is_on_edge = false;
  bool has_h = false;  // A goal needs none.
  Id id = 0;
};
using Uses = std::unordered_map<std::string, Use>;

Uses uses_in(const Statements& statements) {
  Uses uses;
  for (const Statement& one : statements) {
    if (one.or_else == Kind::kNone) ++uses[one.name].times;
    if (one.kind == Kind::kEstimate || one.kind == Kind::kGoal)
      uses[one.name].has_h = true;
    if (one.other.empty()) continue;
    ++uses[one.other].times;
    uses[one.other].is_on_edge = true;
    if (one.or_else == Kind::kNone) uses[one.name].is_on_edge = true;
  }
  return uses;
}

// H A 8 is an edge if there is a node H, and an estimate if such lines give the
// nodes their h. Goal 5 7 is an edge if there is a node Goal, and two goals if
// there is a node 7. A line that could be both, or neither, is refused.
void settle_two_readings(Statements* statements) {
  Uses uses = uses_in(*statements);
  const auto all_have_h = [&] {
    return std::all_of(uses.begin(), uses.end(),
                       [](const auto& use) { return use.second.has_h; });
  };
  const bool had_h = all_have_h();
  for (const Statement& one : *statements) {
    if (one.or_else == Kind::kEstimate) uses[one.other].has_h = true;
  }
  const bool has_h = all_have_h();
  Statements second_goals;
  for (Statement& one : *statements) {
    if (one.or_else == Kind::kNone) continue;
    const bool is_edge = uses.count(one.name) > 0;
    const bool is_goal = one.or_else == Kind::kGoal;
    const std::string number = write_cost(one.cost);
    if (is_edge ==
        (is_goal ? uses.count(number) > 0 : has_h && !(had_h && is_edge))) {
      const std::string rest = cat(' ', one.other, ' ', number);
      throw BadInput(cat("this line has two readings; expected ", one.name,
                         " -", rest, " or ", is_goal ? "goal" : "h", rest),
                     one.line);
    }
    if (!is_edge && is_goal)
      second_goals.push_back({Kind::kGoal, number, "", 0, one.line});
    if (!is_edge) one = {one.or_else, one.other, "", one.cost, one.line};
    one.or_else = Kind::kNone;
  }
  statements->insert(statements->end(), second_goals.begin(),
                     second_goals.end());
}

// Whether the line is an edge that has lost the space between its two nodes.
bool is_run_together(const std::vector<Token>& tokens, const Uses& uses) {
  if (tokens.size() != 2 || !read_cost(tokens[1].text)) return false;
  const std::string& word = tokens[0].text;
  return std::any_of(uses.begin(), uses.end(), [&](const auto& use) {
    return common::starts_with(word, use.first) &&
           uses.count(word.substr(use.first.size())) > 0;
  });
}

// A title has a word, and could not be a damaged statement. So if it names
// nodes, it has no keyword, no cost after them, and more other words than
// nodes. At the top of the file as many will do, as in "Part A".
bool is_title(std::string_view line, const Uses& uses, bool is_at_top) {
  // "Arad Sibiu 140 km" is a damaged edge, but "Part A (10 points)" may head
  // the file.
  const std::optional<Statement> edge =
      leading_edge(is_at_top ? line.substr(0, line.find(" (")) : line);
  if (edge && uses.count(edge->name) + uses.count(edge->other) > 0)
    return false;
  // A name with spaces may have lost its quotes.
  int nodes = std::count_if(uses.begin(), uses.end(), [&](const auto& use) {
    return common::contains(use.first, " ") &&
           common::contains(line, use.first);
  });
  int words = 0;
  bool has_keyword = false;
  bool has_cost = false;
  const std::vector<Token> tokens = tokens_of(line);
  if (is_run_together(tokens, uses)) return false;
  for (const Token& token : tokens) {
    int named = uses.count(token.text);
    for (const std::string_view part : common::split(token.text, '-'))
      named += part != token.text && !read_cost(part) &&
               uses.count(std::string(part)) > 0;
    has_keyword = has_keyword || token.keyword != Kind::kNone;
    has_cost =
        has_cost || (common::count_of(token.text, common::kDigits) > 0 &&
                     (nodes > 1 || (nodes > 0 && &token == &tokens.back())));
    words += named == 0 &&
             (common::has_word(token.text) ||
              (token.text.size() > 1 && common::is_letter(token.text[0])));
    nodes += named;
  }
  return nodes == 0 ? words > 0
                    : !has_keyword && !has_cost && words + is_at_top > nodes;
}

BadInput not_understood(const common::Line& line) {
  const std::string last = tokens_of(line.text).back().text;
  if (!read_cost(last) && common::made_of(last, "0123456789.+-eE") &&
      common::count_of(last, common::kDigits) > 0)
    return BadInput(
        cat("found ", quote(last),
            "; expected a number from 0, with up to 9 digits and 6 decimals"),
        line.number);
  return BadInput(cat("found ", quote(common::trim(line.text)),
                      "; expected A B 3, A -> B 3, h A 8, start A or goal F, "
                      "with quotes around a name "
                      "that has spaces or signs, or # before a remark"),
                  line.number);
}

// Below the first edge, a line with a number is never a title. If no edge was
// read, they are all among the titles, in a form such as "AB 3".
void refuse_lost_edges(const common::Lines& titles,
                       const Statements& statements) {
  const auto edge =
      std::find_if(statements.begin(), statements.end(),
                   [](const Statement& one) { return !one.other.empty(); });
  common::Lines lost;
  for (const common::Line& title : titles) {
    if ((edge == statements.end() || title.number > edge->line) &&
        common::count_of(title.text, common::kDigits) > 0)
      lost.push_back(title);
  }
  if (!lost.empty())
    throw not_understood(edge == statements.end() ? lost.back() : lost.front());
}

// Under the title or comment "A directed graph", A B 3 is not meant to go both
// ways. Nor is A - B 3, unless other edges have arrows.
void refuse_bare_edges(std::string_view remark, int64_t line,
                       const Statements& statements) {
  std::string words = cat(' ', common::lower_case(remark), ' ');
  std::replace_if(
      words.begin(), words.end(), [](char c) { return !common::is_letter(c); },
      ' ');
  for (const char* word : {" directed ", " digraph ", " one way "}) {
    if (!common::contains(words, word)) continue;
    const bool has_arrows = std::any_of(
        statements.begin(), statements.end(), [](const Statement& one) {
          return one.kind == Kind::kOneWay || one.kind == Kind::kTwoWay;
        });
    for (const Statement& one : statements) {
      if (one.kind != Kind::kBareEdge &&
          (one.kind != Kind::kEdge || has_arrows))
        continue;
      throw BadInput(cat("line ", line, " says ", quote(common::trim(word)),
                         ", but this edge has no arrow; expected A -> B 3, or "
                         "A <-> B 3 for an edge both ways"),
                     one.line);
    }
  }
}

// The nodes in alphabetical order. Capitals decide only between names that are
// otherwise the same. A mistyped name makes a new node, which is seldom meant.
std::vector<Node> nodes_of(Uses* uses, std::vector<std::string>* warnings) {
  if (uses->size() > kMaxNodes)
    throw BadInput(cat("the graph passes the limit of ", kMaxNodes, " nodes"));
  std::set<std::pair<std::string, std::string>> names;
  for (const auto& [name, use] : *uses)
    names.emplace(common::lower_case(name), name);
  std::vector<Node> nodes;
  for (const auto& [lower, name] : names) {
    if (!uses->at(name).is_on_edge) {
      warnings->push_back(
          cat(quote(name), " is on no edge; check how it is spelled"));
    } else if (!nodes.empty() &&
               lower == common::lower_case(nodes.back().name)) {
      warnings->push_back(cat(quote(nodes.back().name), " and ", quote(name),
                              " are taken as two different nodes"));
    }
    uses->at(name).id = nodes.size();
    nodes.push_back({name});
  }
  return nodes;
}

void add_statement(const Statement& one, const Uses& uses,
                   std::optional<Id>* start, std::vector<Node>* nodes) {
  for (const std::string& name : {one.name, one.other}) {
    if (name == "h" || name == "start" || name == "goal")
      throw BadInput("a node cannot be called " + quote(name), one.line);
  }
  const Id id = uses.at(one.name).id;
  Node& node = (*nodes)[id];
  if (one.kind == Kind::kGoal) {
    node.is_goal = true;
  } else if (one.kind == Kind::kStart) {
    if (std::exchange(*start, id))
      throw BadInput("found a second start; expected one start", one.line);
  } else if (one.kind == Kind::kEstimate) {
    if (std::exchange(node.h, one.cost).value_or(one.cost) != one.cost)
      throw BadInput(quote(one.name) + " has a second h", one.line);
  } else {
    // Of two edges between the same nodes, only the cheaper can matter.
    const auto link = [&](Id from, Id to) {
      Cost& known = (*nodes)[from].edges.emplace(to, one.cost).first->second;
      known = std::min(known, one.cost);
    };
    link(id, uses.at(one.other).id);
    if (one.kind != Kind::kOneWay) link(uses.at(one.other).id, id);
  }
}

// "goal Old Mill" and "Goal: to get from A to F" are not lists of goals.
void refuse_words_as_goals(const Statements& statements, const Uses& uses) {
  for (size_t i = 1; i < statements.size(); ++i) {
    if (statements[i - 1].kind != Kind::kGoal ||
        statements[i].kind != Kind::kGoal ||
        statements[i - 1].line != statements[i].line)
      continue;
    for (const std::string& name :
         {statements[i - 1].name, statements[i].name}) {
      if (uses.at(name).is_on_edge ||
          !(common::has_word(name) || read_cost(name)))
        continue;
      throw BadInput(cat("the goal ", quote(name),
                         " is on no edge; expected a line such as goal F G, "
                         "with quotes around a name that has spaces"),
                     statements[i].line);
    }
  }
}

std::string summary(const common::Lines& titles, const Statements& statements,
                    size_t nodes) {
  int both_ways = 0;
  int one_way = 0;
  for (const Statement& one : statements)
    (one.kind == Kind::kOneWay ? one_way : both_ways) += !one.other.empty();
  return cat(passed_over_lines(titles), "; read ",
             common::counted(nodes, "node"), ", ",
             common::counted(both_ways, "edge"), " both ways and ", one_way,
             " one way");
}

}  // namespace

Graph read_graph(std::string_view bytes, bool needs_h) {
  const std::string text = common::uncoloured_text(bytes);
  const common::Lines lines = common::split_lines(text);
  Statements statements;
  common::Lines titles;
  for (const common::Line& line : lines) {
    const bool has_words =
        std::any_of(line.text.begin(), line.text.end(), common::is_letter) ||
        common::count_of(line.text, common::kDigits) > 0 ||
        common::has_word(line.text);
    if (!parse_line(line, &statements) && has_words) titles.push_back(line);
  }
  // "Problem set 3" has the form of an edge, but no other line has its words.
  Uses uses = uses_in(statements);
  const auto is_lone = [&](const Statement& one) {
    return !one.other.empty() && one.or_else == Kind::kNone &&
           common::has_word(one.name) && uses[one.name].times == 1 &&
           uses[one.other].times == 1;
  };
  const auto first =
      std::find_if_not(statements.begin(), statements.end(), is_lone);
  for (auto one = statements.begin(); one != first; ++one)
    titles.push_back(lines[one->line - 1]);
  std::sort(titles.begin(), titles.end(),
            [](auto& a, auto& b) { return a.number < b.number; });
  statements.erase(statements.begin(), first);
  settle_two_readings(&statements);

  uses = uses_in(statements);
  for (const common::Line& title : titles) {
    if (!is_title(title.text, uses,
                  statements.empty() || title.number < statements[0].line))
      throw not_understood(title);
    refuse_bare_edges(title.text, title.number, statements);
  }
  refuse_lost_edges(titles, statements);
  const std::vector<std::string_view> whole_lines = common::split(text, '\n');
  for (const auto& [number, bare] : lines) {
    const std::string_view whole = whole_lines[number - 1];
    if (whole != bare)
      refuse_bare_edges(whole.substr(bare.size()), number, statements);
  }
  refuse_words_as_goals(statements, uses);

  std::vector<std::string> remarks;
  if (!titles.empty())
    remarks.push_back(summary(titles, statements, uses.size()));
  std::vector<Node> nodes = nodes_of(&uses, &remarks);
  std::optional<Id> start;
  for (const Statement& one : statements)
    add_statement(one, uses, &start, &nodes);
  if (!start || std::none_of(nodes.begin(), nodes.end(),
                             [](const Node& node) { return node.is_goal; }))
    throw BadInput(cat("found no ", start ? "goal" : "start",
                       "; expected lines such as start A and goal F",
                       common::passed_over(titles)));
  for (Node& node : nodes) {
    if (node.is_goal && !node.h) node.h = 0;
    if (node.h || !needs_h) continue;
    throw BadInput(cat("node ", quote(node.name),
                       " has no h; expected a line such as h A 8, or else "
                       "--search ucs, which needs none"));
  }
  for (const std::string& remark : remarks) common::remark(remark);
  return {std::move(nodes), *start};
}

}  // namespace trace::graph
