// Copyright 2026 The ai-course-solvers contributors.
// The words and signs of one line of a constraint problem.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/error.h"
#include "common/read/lines.h"
#include "common/strings.h"

namespace trace::csp {

// The file as plain text, in which the signs × · • and ÷ are still as typed.
std::string text_of(std::string_view bytes);

constexpr std::string_view kConnectives = "not and or | -> <->";

// Whether the token is one of those in a list such as that.
bool is_any_of(std::string_view token, std::string_view list);

// Each token has one plain spelling, however it was typed: ≠ comes out as !=,
// & as "and", X₁ as X1, and a keyword in lower case.
class Tokens {
 public:
  explicit Tokens(const common::Line& line);

  // These look at the next token, or at one further on or further back. Outside
  // the line, a token is empty.
  const std::string& peek(int ahead = 0) const { return at(ahead).plain; }
  std::string quoted(int ahead = 0) const;  // as it was typed
  bool is_name(int ahead = 0) const;
  bool is_number(int ahead = 0) const;
  bool follows_space(int ahead = 0) const { return at(ahead).follows_space; }
  bool is_at_end() const { return peek().empty(); }

  std::string next();
  // Moves on if this token is next.
  bool take(std::string_view token);
  void expect(std::string_view token);

  int64_t line() const { return line_.number; }
  std::string_view text() const { return common::trim(line_.text); }
  int place() const { return next_; }
  // The text from that place to here, as a key shows it.
  std::string text_from(int place) const;

  common::BadInput error(const std::string& cause) const {
    return common::BadInput(cause, line_.number);
  }
  // "found 'the next token'; expected ..."
  common::BadInput unexpected(std::string_view expected) const;

 private:
  struct Token {
    std::string plain;
    std::string_view typed;
    bool follows_space;
  };
  const Token& at(int ahead) const;

  common::Line line_;
  std::vector<Token> tokens_;
  int next_ = 0;
};

}  // namespace trace::csp
