// Copyright 2026 The ai-course-solvers contributors.
// What one line of a graph file says.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/read/lines.h"

namespace trace {

using Words = std::vector<std::string>;

struct Statement {
  enum class Kind {
    kBareEdge,  // A B 3
    kEdge,      // A - B 3
    kOneWay,    // A -> B 3
    kEstimate,  // h A 8
    kStart,     // start A
    kGoals      // goal F G
  };

  Kind kind;
  Words names;
  std::string number;  // an edge's cost or an estimate, and otherwise empty
  int64_t line;
};

// Whether the word, in any case, is in a list with spaces between its entries.
bool is_among(std::string_view word, std::string_view list);

// Whether the word is h, start or goal, which cannot be the name of a node.
bool is_reserved(std::string_view word);

// The kind of statement that the word begins, in whatever case it is written.
std::optional<Statement::Kind> keyword(std::string_view word);

// The names, numbers and arrows of a line as people type it. A name in quotes
// is one word, and brackets, colons and the like only separate words.
Words typed_words(std::string_view line);

// The statements of such a line, or none if any part of it is not understood.
// The line H A 8 is given as a bare edge, since H may be a node. So is the line
// Goal F 3. Only the rest of the file can tell what they mean.
std::vector<Statement> typed_statements(const common::Line& line);

// The same for a line that is exactly A B 3, A -> B 3, h A 8, start A or
// goal F. Here a name may hold any sign, as x=1 does.
std::optional<Statement> plain_statement(const common::Line& line);

}  // namespace trace
