// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/graph/grammar.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"

namespace trace::graph {
namespace {

using common::is_one_of;

constexpr std::string_view kSeparators = " \t,;:=|()[]{}";

Kind keyword_of(std::string_view word) {
  const std::string lower = common::lower_case(word);
  if (lower == "h" || lower == "heuristic") return Kind::kEstimate;
  if (lower == "start" || lower == "initial") return Kind::kStart;
  return lower == "goal" || lower == "goals" ? Kind::kGoal : Kind::kNone;
}

// The length of the arrow that a text starts with, or 0. The dash of -1 is
// none.
size_t arrow_length(std::string_view text) {
  if (is_one_of(text[0], "-<>") &&
      !(text[0] == '-' && text.size() > 1 && common::is_digit(text[1])))
    return std::min(text.find_first_not_of("-<>="), text.size());
  const std::string_view sign = text.substr(0, 3);
  return sign == "→" || sign == "←" || sign == "↔" ? sign.size() : 0;
}

// A dash belongs to a word in Cluj-Napoca, but not in A->B or A- B.
size_t word_length(std::string_view text) {
  const auto is_inside = [&](size_t at) {
    return at < text.size() && !is_one_of(text[at], kSeparators) &&
           text[at] != '"' && arrow_length(text.substr(at)) == 0;
  };
  if (text[0] == '"') return 1;  // It is never closed, and spoils its line.
  size_t end = 1;
  while (is_inside(end) || (is_inside(end + 1) && text[end] == '-')) ++end;
  return end;
}

// Reads a line's tokens from left to right.
class Parser {
 public:
  Parser(std::vector<Token> tokens, int64_t line, Statements* statements)
      : tokens_(std::move(tokens)), line_(line), statements_(statements) {}

  bool line() {
    if (bare_edge()) return true;
    while (next_ < tokens_.size()) {
      if (!edge() && !estimates() && !start_or_goals()) return false;
    }
    return true;
  }

 private:
  const Token& at(size_t ahead) const {
    static const Token end = {"", Kind::kEdge};
    return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead] : end;
  }
  bool is_name(size_t ahead) const {
    return at(ahead).arrow == Kind::kNone &&
           !is_one_of(at(ahead).text[0], "-\"");
  }
  Cost cost(size_t ahead) const {
    return read_cost(at(ahead).text).value_or(-1);
  }
  bool is_length(size_t ahead) const {
    return cost(ahead) >= 0 && cost(ahead) < kInfinite;
  }
  bool is_word(std::initializer_list<std::string_view> words) const {
    return std::count(words.begin(), words.end(),
                      common::lower_case(at(0).text)) > 0 &&
           is_name(1);
  }
  // A-B 3 has its two names in one word.
  bool is_joined_edge() const {
    return is_name(0) && common::count_of(at(0).text, "-") == 1 && is_length(1);
  }
  bool add(Kind kind, std::string name, std::string other, Cost cost,
           size_t used) {
    statements_->push_back(
        {kind, std::move(name), std::move(other), cost, line_});
    next_ += used;
    return true;
  }

  // NAME(A) = 8 and NAME: A=8 are never edges, and neither is h A 8, Goal: 5 7
  // or Start node: 1.
  bool bare_edge() {
    const Token& first = at(0);
    const bool is_keyword =
        first.keyword != Kind::kNone &&
        (first.text == common::lower_case(first.text) ||
         is_one_of(first.sign, ":=") ||
         (first.keyword != Kind::kEstimate && at(1).sign == ':'));
    const bool gives_value =
        is_one_of(first.sign, "([") || (first.sign == ':' && at(1).sign == '=');
    if (tokens_.size() != 3 || !is_name(0) || !is_name(1) || !is_length(2) ||
        gives_value || is_keyword || is_joined_edge())
      return false;
    add(Kind::kBareEdge, first.text, at(1).text, cost(2), 0);
    if (first.keyword != Kind::kStart)
      statements_->back().or_else = first.keyword;
    return true;
  }

  bool edge() {
    if (const std::string& word = at(0).text; is_joined_edge())
      return add(Kind::kEdge, word.substr(0, word.find('-')),
                 word.substr(word.find('-') + 1), cost(1), 2);
    if (!is_name(0) || at(1).arrow == Kind::kNone || !is_name(2) ||
        !is_length(3))
      return false;
    const bool is_backward = at(1).text == "<-";
    return add(at(1).arrow, at(is_backward ? 2 : 0).text,
               at(is_backward ? 0 : 2).text, cost(3), 4);
  }

  // The later names cannot be numbers, or h A 1,000,000 would be two estimates.
  bool estimates() {
    if (at(0).keyword != Kind::kEstimate || !is_name(1) || cost(2) < 0)
      return false;
    ++next_;
    do {
      add(Kind::kEstimate, at(0).text, "", cost(1), 2);
    } while (is_name(0) && cost(0) < 0 && cost(1) >= 0 &&
             !is_word({"start", "goal"}) && at(0).text != "h");
    return true;
  }

  // The goals run to the end of the line, or to a start that follows them.
  bool start_or_goals() {
    const Kind kind = at(0).keyword;
    if (kind != Kind::kStart && kind != Kind::kGoal) return false;
    const bool has_plural = at(0).sign == '(' && at(1).text == "s";  // Goal(s)
    ++next_;
    while (is_word({"state", "states", "node", "nodes", "is", "are", "-"}) ||
           (has_plural && is_word({"s"})))
      ++next_;
    do {
      if (!is_name(0)) return false;
      add(kind, at(0).text, "", 0, 1);
      if (is_word({"and", "or", "&"})) ++next_;
    } while (kind == Kind::kGoal && next_ < tokens_.size() &&
             !is_word({"start", "initial"}));
    return true;
  }

  std::vector<Token> tokens_;
  int64_t line_;
  Statements* statements_;
  size_t next_ = 0;
};

}  // namespace

std::vector<Token> tokens_of(std::string_view line) {
  line = common::trim(line, " \t,;");
  // A spreadsheet puts a whole line in quotes, and doubles the quotes in it.
  if (line.size() > 1 && line.front() == '"' && line.back() == '"') {
    const std::vector<std::string_view> parts =
        common::split(line.substr(1, line.size() - 2), '"');
    std::string inside(parts[0]);
    size_t i = 1;
    for (; i + 1 < parts.size() && parts[i].empty(); i += 2)
      inside += common::cat('"', parts[i + 1]);
    if (i == parts.size()) return tokens_of(inside);
  }
  if (!line.empty() && line.back() == '.') line.remove_suffix(1);
  std::vector<Token> tokens;
  for (size_t length = 0; !line.empty(); line.remove_prefix(length)) {
    const size_t closing =
        is_one_of(line[0], "\"'") ? line.find(line[0], 1) : common::kNowhere;
    if (is_one_of(line[0], kSeparators)) {
      length = 1;
      if (!tokens.empty() && is_one_of(tokens.back().sign, " \t"))
        tokens.back().sign = line[0];
    } else if (closing != common::kNowhere) {
      length = closing + 1;
      const std::string name =
          common::join(common::tokens(line.substr(1, closing - 1), " \t"), " ");
      if (!name.empty())
        tokens.push_back({name, Kind::kNone, keyword_of(name)});
    } else if ((length = arrow_length(line)) > 0) {
      const std::string_view signs = line.substr(0, length);
      const bool forward = signs == "→" || common::contains(signs, ">");
      const bool backward = signs == "←" || common::contains(signs, "<");
      tokens.push_back({forward == backward ? "-"
                        : forward           ? "->"
                                            : "<-",
                        forward != backward       ? Kind::kOneWay
                        : forward || signs == "↔" ? Kind::kTwoWay
                                                  : Kind::kEdge});
    } else {
      const std::string_view word = line.substr(0, length = word_length(line));
      tokens.push_back({std::string(word), Kind::kNone, keyword_of(word)});
    }
  }
  return tokens;
}

bool parse_line(const common::Line& line, Statements* statements) {
  const size_t before = statements->size();
  if (Parser(tokens_of(line.text), line.number, statements).line()) return true;
  statements->resize(before);
  return false;
}

std::optional<Statement> leading_edge(std::string_view line) {
  std::vector<Token> tokens = tokens_of(line);
  // A -> B 3 is the longest edge, and A-B 3 is the shortest.
  for (size_t count = std::min<size_t>(tokens.size(), 4); count >= 2; --count) {
    tokens.resize(count);
    Statements found;
    if (Parser(tokens, 0, &found).line() && !found[0].other.empty())
      return found[0];
  }
  return std::nullopt;
}

}  // namespace trace::graph
