// Copyright 2026 The ai-course-solvers contributors.
// The handout's form, [[(3,'+'),0,1], ...], with any kind of brackets and
// quotes, and with the Python or prose that stands around it.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/numbers.h"
#include "kenken/read/forms.h"

namespace kenken {
namespace {

// A bracket, a comma, or a run of other characters.
using Token = common::Line;

std::vector<Token> tokenize(const Lines& lines) {
  constexpr std::string_view kIgnored = " \t'\"\\";
  constexpr std::string_view kMarks = "[](){},;";
  std::vector<Token> tokens;
  for (const auto& [number, text, is_typed] : lines) {
    for (size_t start = 0, end = 0; start < text.size(); start = end) {
      end = start + 1;
      if (is_one_of(text[start], kIgnored)) continue;
      while (!is_one_of(text[start], kMarks) && end < text.size() &&
             !is_one_of(text[end], kMarks) && !is_one_of(text[end], kIgnored)) {
        ++end;
      }
      const std::string_view token = text.substr(start, end - start);
      // Dots that start a line are a prompt.
      const bool first = tokens.empty() || tokens.back().number != number;
      if (first && common::made_of(token, ".")) continue;
      tokens.push_back({number, token, is_typed});
    }
  }
  return tokens;
}

class Parser {
 public:
  explicit Parser(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

  std::optional<Puzzle> parse() {
    std::vector<Token> outside;
    while (true) {
      const std::optional<size_t> start = next_list();
      outside.insert(outside.end(), tokens_.begin() + at_,
                     tokens_.begin() + start.value_or(tokens_.size()));
      if (!start) break;
      if (!cages_.empty() && !last_was_bare_)
        throw second_puzzle(tokens_[*start].number);
      at_ = *start;
      read_list();
    }
    if (cages_.empty()) return std::nullopt;
    Puzzle puzzle(std::move(cages_), cage_lines_);
    // Beside a whole list, numbers in square brackets are its printed answer.
    std::string line;
    bool in_answer = false;
    for (size_t i = 0; i < outside.size(); ++i) {
      const std::string_view text = outside[i].text;
      in_answer = !last_was_bare_ &&
                  (text == "[" ||
                   (in_answer && (text == "," || common::is_integer(text))));
      if (!in_answer) line += cat(text, ' ');
      if (i + 1 < outside.size() && outside[i + 1].number == outside[i].number)
        continue;
      pass_over(
          {outside[i].number, std::exchange(line, {}), outside[i].is_typed},
          puzzle);
    }
    return puzzle;
  }

 private:
  bool is(size_t at, std::string_view marks) const {
    return at < tokens_.size() && is_one_of(tokens_[at].text[0], marks);
  }
  bool opens(size_t at) const { return is(at, common::kOpeningBrackets); }
  bool closes(size_t at) const { return is(at, common::kClosingBrackets); }
  bool is_comma(size_t at) const { return is(at, ",;"); }
  bool is_number(size_t at) const {
    if (at >= tokens_.size()) return false;
    const std::string_view text = tokens_[at].text;
    return common::is_digit(text[text.size() > 1 && is(at, "+-") ? 1 : 0]);
  }

  // Finds the first bracket before the next cage, `(3,'+'`. A list of plain
  // numbers, such as a printed answer, is passed over.
  std::optional<size_t> next_list() const {
    for (size_t at = at_; at + 3 < tokens_.size(); ++at) {
      if (!opens(at) || !is_number(at + 1)) continue;
      const bool inner = at > at_ && opens(at - 1);
      const size_t op = at + (is_comma(at + 2) ? 3 : 2);
      if (is_number(op) || (!inner && !op_named(tokens_[op].text))) continue;
      while (at > at_ && opens(at - 1)) --at;
      return at;
    }
    return std::nullopt;
  }

  const Token& peek() const {
    if (at_ == tokens_.size()) brackets_.expect_closed();
    return tokens_[at_];
  }

  void take_mark() {
    brackets_.see(peek().text[0], peek().number);
    ++at_;
  }

  int64_t take_number(std::string_view what, common::Range range = {}) {
    const Token token = peek();
    ++at_;
    return common::parse_integer(token.text, what, range, token.number);
  }

  void read_list() {
    do {
      if (opens(at_) || closes(at_) || is_comma(at_)) {
        take_mark();
      } else if (opens(at_ - 1) || at_ == tokens_.size()) {
        read_cage();
      } else {
        throw BadInput(cat("found ", common::quote(peek().text),
                           " between cages; expected [(target,'op'),cell,...]"),
                       peek().number);
      }
    } while (brackets_.depth() > 0);
    if (is_comma(at_)) ++at_;
    if (is_number(at_) && peek().number == tokens_[at_ - 1].number) {
      throw BadInput(cat("found ", common::quote(peek().text),
                         " outside the brackets; expected it in a cage"),
                     peek().number);
    }
  }

  void read_cage() {
    cage_lines_.push_back(peek().number);
    const std::string name = cat("cage ", cages_.size() + 1);
    Cage cage{take_number("the target of " + name), Op::kNone, {}};
    if (is_comma(at_)) ++at_;
    if (!closes(at_)) {
      const std::optional<Op> op = op_named(peek().text);
      if (!op) {
        throw BadInput(
            cat(name, " has the operation ", common::quote(peek().text),
                "; expected +, -, *, / or None"),
            peek().number);
      }
      cage.op = *op;
      ++at_;
    }
    if (is_comma(at_) && closes(at_ + 1)) ++at_;
    if (closes(at_)) take_mark();
    const size_t depth = brackets_.depth();
    last_was_bare_ = depth <= 1;
    const std::string what = "a cell of " + name;
    while (depth > 0 && brackets_.depth() >= depth) {
      if (opens(at_) && !cage.cells.empty()) {
        throw BadInput(cat(name, " is not closed before the next '",
                           peek().text, "'; expected a cell or ']'"),
                       cage_lines_.back());
      }
      if (opens(at_) || closes(at_) || is_comma(at_)) {
        take_mark();
      } else {
        cage.cells.push_back(take_number(what, {0, kMaxCells - 1}));
      }
    }
    cages_.push_back(std::move(cage));
  }

  std::vector<Token> tokens_;
  size_t at_ = 0;
  common::Brackets brackets_;
  std::vector<Cage> cages_;
  std::vector<int64_t> cage_lines_;
  bool last_was_bare_ = false;  // the last cage was not inside a list
};

}  // namespace

std::optional<Puzzle> read_cage_list(const Lines& lines) {
  const auto has_bracket = [](const common::Line& line) {
    return line.text.find_first_of(common::kOpeningBrackets) !=
           common::kNowhere;
  };
  if (std::none_of(lines.begin(), lines.end(), has_bracket))
    return std::nullopt;
  return Parser(tokenize(lines)).parse();
}

}  // namespace kenken
