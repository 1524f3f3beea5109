// Copyright 2026 The ai-course-solvers contributors.
// What one line of a graph file says.
//
//   line      = statement, {statement}
//   statement = NAME, ARROW, NAME, COST        A - B 3   A -> B 3   B <- A 3
//             | NAME, NAME, COST               A B 3, alone on its line
//             | "h", NAME, COST, {NAME, COST}  h A 8     h: A=8, B=6
//             | "start", ["state"], NAME       start A   Initial state: A
//             | "goal", ["state"], NAME, {["and"], NAME}
//
// Spaces, brackets and the signs , ; : = | only separate the words. A keyword
// may have any case, and words in quotes are one name.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/read/lines.h"
#include "tests/tools/trace/cost.h"

namespace trace::graph {

// The four kinds of edge are A B 3, A - B 3, A <-> B 3 and A -> B 3.
enum class Kind {
  kNone,
  kBareEdge,
  kEdge,
  kTwoWay,
  kOneWay,
  kEstimate,
  kStart,
  kGoal
};

struct Token {
  std::string text;
  Kind arrow = Kind::kNone;    // its kind of edge, if it is a dash or an arrow
  Kind keyword = Kind::kNone;  // what it would begin, if it is a keyword
  char sign = ' ';             // the first sign after it that is no space
};

struct Statement {
  Kind kind;
  std::string name;
  std::string other;  // the second end of an edge
  Cost cost;
  int64_t line;
  // H A 8 and Goal 5 7 are given as bare edges, but may also be this. Only the
  // rest of the file can tell.
  Kind or_else = Kind::kNone;
};
using Statements = std::vector<Statement>;

std::vector<Token> tokens_of(std::string_view line);

// Adds the line's statements. False if it does not follow the grammar.
bool parse_line(const common::Line& line, Statements* statements);
// The edge that a line starts with, whatever follows it.
std::optional<Statement> leading_edge(std::string_view line);

}  // namespace trace::graph
