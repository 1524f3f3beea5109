// Copyright 2026 The ai-course-solvers contributors.
// From a file to a graph. A line is read, or is passed over as a title, or is
// an error: nothing that could change the key is left out in silence.
#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/output.h"
#include "common/read/lines.h"
#include "common/read/text.h"
#include "common/strings.h"
#include "tests/tools/trace/statement.h"
#include "tests/tools/trace/trace.h"

namespace trace {
namespace {

using common::BadInput;
using common::cat;
using common::Line;
using common::quote;
using Kind = Statement::Kind;
using Statements = std::vector<Statement>;
using NameSet = std::set<Name>;

constexpr size_t kMaxNodes = 1000;

// NOLINTBEGIN(whitespace/indent_namespace)
// "Part A" and "Exercise 1" are titles even if there is a node A or a node 1.
constexpr std::string_view kHeadings =
    "example exercise figure graph homework part problem question task";
// NOLINTEND

bool is_edge(const Statement& statement) {
  return statement.kind == Kind::kBareEdge || statement.kind == Kind::kEdge ||
         statement.kind == Kind::kOneWay;
}

// The names in the statements for which `counts` is true.
template <typename Predicate>
NameSet names_in(const Statements& statements, Predicate counts) {
  NameSet names;
  for (const Statement& statement : statements) {
    if (counts(statement))
      names.insert(statement.names.begin(), statement.names.end());
  }
  return names;
}

// The nodes that have an estimate, or are goals and so need none.
NameSet estimated(const Statements& statements) {
  return names_in(statements, [](const Statement& statement) {
    return statement.kind == Kind::kEstimate || statement.kind == Kind::kGoals;
  });
}

bool includes(const NameSet& all, const NameSet& some) {
  return std::includes(all.begin(), all.end(), some.begin(), some.end());
}

// The names that stand anywhere but in a list of goals.
NameSet named_outside_goals(const Statements& statements) {
  return names_in(statements, [](const Statement& statement) {
    return statement.kind != Kind::kGoals;
  });
}

// A file that keeps to the plain forms is taken word for word if every node has
// its estimate. The name in "h x=1 5" then shows that the sign belongs to it.
std::optional<Statements> read_plain(const std::vector<Line>& lines) {
  Statements statements;
  for (const Line& line : lines) {
    if (common::made_of(line.text, " \t,;\"")) continue;
    const std::optional<Statement> statement = plain_statement(line);
    if (!statement) return std::nullopt;
    statements.push_back(*statement);
  }
  const NameSet nodes = named_outside_goals(statements);
  const NameSet with_h = estimated(statements);
  if (!includes(with_h, nodes)) return std::nullopt;
  // A goal needs no estimate, so "goal {F}" may just as well mean the node F.
  for (const Name& goal : with_h) {
    if (nodes.count(goal) > 0) continue;
    for (const std::string& word : typed_words(goal)) {
      if (nodes.count(word) > 0) return std::nullopt;
    }
  }
  return statements;
}

// A title at the top, such as "Problem set 3", has the form of an edge. It is
// told from one by its words, which the file never uses again.
void drop_titles_like_edges(Statements* statements) {
  std::multiset<Name> uses;
  for (const Statement& statement : *statements)
    uses.insert(statement.names.begin(), statement.names.end());
  const auto is_title = [&](const Statement& statement) {
    const Words& names = statement.names;
    return is_edge(statement) && common::has_word(names[0]) &&
           keyword(names[0]) != Kind::kEstimate && uses.count(names[0]) == 1 &&
           uses.count(names[1]) == 1;
  };
  statements->erase(
      statements->begin(),
      std::find_if_not(statements->begin(), statements->end(), is_title));
}

// H A 8 is an edge if the file has a node H, and otherwise A's estimate. In the
// same way, Goal 5 7 is an edge or names two goals.
void settle_keywords_with_capitals(Statements* statements, bool needs_h) {
  const auto is_doubtful = [](const Statement& statement) {
    return statement.kind == Kind::kBareEdge && keyword(statement.names[0]) &&
           keyword(statement.names[0]) != Kind::kStart;
  };
  NameSet nodes = names_in(*statements, std::not_fn(is_doubtful));
  NameSet with_h = estimated(*statements);
  const bool is_h_complete = includes(with_h, nodes);
  for (const Statement& statement : *statements) {
    if (!is_doubtful(statement)) continue;
    nodes.insert(statement.names[1]);
    if (keyword(statement.names[0]) == Kind::kEstimate)
      with_h.insert(statement.names[1]);
  }
  const bool completes_h = !is_h_complete && includes(with_h, nodes);
  for (Statement& statement : *statements) {
    if (!is_doubtful(statement)) continue;
    const auto [first, second] =
        std::pair(statement.names[0], statement.names[1]);
    const bool is_node = nodes.count(first) > 0;
    if (keyword(first) == Kind::kGoals) {
      if (!is_node)
        statement = {
            Kind::kGoals, {second, statement.number}, "", statement.line};
    } else if (is_node ? completes_h : !completes_h && !needs_h) {
      const std::string rest = cat(write_name(second), ' ', statement.number);
      throw BadInput(cat("this could be an edge or an estimate; expected ",
                         first, " - ", rest, " or h ", rest),
                     statement.line);
    } else if (!is_node) {
      statement = {Kind::kEstimate, {second}, statement.number, statement.line};
    }
  }
}

// Whether the name stands in the line as a whole word. A is not in "A* search".
bool mentions(std::string_view line, const Name& name) {
  const auto is_in_word = [&](size_t at) {
    return at < line.size() && (common::is_letter(line[at]) ||
                                common::is_digit(line[at]) || line[at] == '*');
  };
  for (size_t at = line.find(name); at != common::kNowhere;
       at = line.find(name, at + 1)) {
    if ((at == 0 || !is_in_word(at - 1)) && !is_in_word(at + name.size()))
      return true;
  }
  return false;
}

// "Exercise 1" and "From Arad to Bucharest by road" are titles. "Arad Sibiu"
// and "Arad to Sibiu, 140 km" are not, since they may be meant as edges.
bool is_title_or_rule(std::string_view line, const Graph& graph) {
  const Words words = typed_words(line);
  size_t nodes = 0;
  for (const auto& [name, edges] : graph.edges) nodes += mentions(line, name);
  size_t real_words = 0;
  for (const std::string& word : words) {
    if (nodes > 0 && keyword(word)) return false;
    real_words += common::has_word(word) && graph.edges.count(word) == 0;
  }
  const bool has_digit = common::count_of(line, common::kDigits) > 0;
  if (nodes == 1 && !words.empty() && graph.edges.count(words[0]) == 0 &&
      is_among(words[0], kHeadings))
    return true;
  if (nodes > 0) return !has_digit && real_words > nodes;
  if (std::none_of(line.begin(), line.end(), common::is_letter))
    return !has_digit || real_words > 0;
  return real_words > 0 || words.size() == 1;
}

BadInput not_understood(const Line& line) {
  const Words words = typed_words(line.text);
  if (words.size() > 2 && !read_cost(words.back()) &&
      common::made_of(words.back(), "0123456789.+-eE") &&
      common::count_of(words.back(), common::kDigits) > 0) {
    return BadInput(
        cat("found ", quote(words.back()),
            "; expected a number from 0, with up to 9 digits and 6 decimals"),
        line.number);
  }
  return BadInput(cat("found ", quote(common::trim(line.text)),
                      "; expected A B 3, A -> B 3, h A 8, start A or goal F, "
                      "with quotes around a name that has spaces, or # before "
                      "a remark"),
                  line.number);
}

// Under the title "A directed graph", A B 3 is not meant to go both ways.
void refuse_one_way_title(const Line& title, const Statements& statements) {
  for (const std::string& word : typed_words(common::lower_case(title.text))) {
    if (word != "directed" && word != "one-way") continue;
    for (const Statement& statement : statements) {
      if (statement.kind != Kind::kBareEdge) continue;
      throw BadInput(cat("line ", title.number, " says ", quote(word),
                         ", but this edge has no arrow; expected A -> B 3, or "
                         "A - B 3 for an edge both ways"),
                     statement.line);
    }
  }
}

void add_statement(const Statement& statement, Graph* graph) {
  const Words& names = statement.names;
  for (const Name& name : names) {
    if (is_reserved(name) || name == "->")
      throw BadInput(cat("a node cannot be called ", quote(name)),
                     statement.line);
    graph->edges[name];
  }
  if (graph->edges.size() > kMaxNodes)
    throw BadInput(cat("the graph passes the limit of ", kMaxNodes, " nodes"),
                   statement.line);
  const Cost number = read_cost(statement.number).value_or(0);
  if (statement.kind == Kind::kGoals) {
    graph->goals.insert(names.begin(), names.end());
  } else if (statement.kind == Kind::kStart) {
    if (!graph->start.empty())
      throw BadInput("found a second start; expected one start",
                     statement.line);
    graph->start = names[0];
  } else if (statement.kind == Kind::kEstimate) {
    if (graph->h.emplace(names[0], number).first->second != number)
      throw BadInput(cat(quote(names[0]), " has a second h"), statement.line);
  } else {
    // Of two edges between the same nodes, only the cheaper can matter.
    const auto link = [&](const Name& from, const Name& to) {
      Cost& known = graph->edges[from].emplace(to, number).first->second;
      known = std::min(known, number);
    };
    link(names[0], names[1]);
    if (statement.kind != Kind::kOneWay) link(names[1], names[0]);
  }
}

// "goal Old Mill" and "Goal: to get from A to F" are not lists of goals.
void refuse_words_as_goals(const Statements& statements) {
  const NameSet known = named_outside_goals(statements);
  for (const Statement& statement : statements) {
    if (statement.kind != Kind::kGoals || statement.names.size() == 1) continue;
    for (const Name& goal : statement.names) {
      if (known.count(goal) > 0 || !(common::has_word(goal) || read_cost(goal)))
        continue;
      throw BadInput(cat("the goal ", quote(goal),
                         " is not a node; expected a line such as goal F G, "
                         "with quotes around a name that has spaces"),
                     statement.line);
    }
  }
}

// A mistyped name makes a new node, which is allowed but seldom meant.
void warn_of_odd_names(const Graph& graph, const NameSet& on_edges) {
  Name previous;
  for (const auto& [name, edges] : graph.edges) {
    if (on_edges.count(name) == 0) {
      common::note(cat("trace: ", quote(name),
                       " is on no edge; check how it is spelled"));
    } else if (common::lower_case(name) == common::lower_case(previous)) {
      common::note(cat("trace: ", quote(previous), " and ", quote(name),
                       " are taken as two different nodes"));
    }
    previous = name;
  }
}

}  // namespace

Graph read_graph(std::string_view bytes, bool needs_h) {
  const std::string text = common::uncoloured_text(bytes);
  const std::vector<Line> lines = common::split_lines(text);
  Statements statements = read_plain(lines).value_or(Statements());
  std::vector<Line> other_lines;
  if (statements.empty()) {
    for (const Line& line : lines) {
      const Statements found = typed_statements(line);
      statements.insert(statements.end(), found.begin(), found.end());
      if (found.empty() && !line.text.empty()) other_lines.push_back(line);
    }
    drop_titles_like_edges(&statements);
    settle_keywords_with_capitals(&statements, needs_h);
  }

  Graph graph;
  for (const Statement& statement : statements)
    add_statement(statement, &graph);
  for (const Line& line : other_lines) {
    if (!is_title_or_rule(line.text, graph)) throw not_understood(line);
    refuse_one_way_title(line, statements);
  }
  refuse_words_as_goals(statements);
  if (graph.start.empty() || graph.goals.empty()) {
    throw BadInput(cat("found no ", graph.start.empty() ? "start" : "goal",
                       "; expected lines such as start A and goal F"));
  }
  for (const Name& goal : graph.goals) graph.h.emplace(goal, 0);
  if (const std::optional<Name> name = node_without_h(graph); name && needs_h) {
    throw BadInput(cat("node ", quote(*name),
                       " has no h; expected a line such as h A 8, or else "
                       "--search ucs, which needs none"));
  }
  warn_of_odd_names(graph, names_in(statements, is_edge));
  return graph;
}

}  // namespace trace
