// Copyright 2026 The ai-course-solvers contributors.
// The handout's form, [[(3,'+'),0,1], ...], with any kind of brackets and
// quotes, and with the Python that stands around it.
#include <algorithm>
#include <string>

#include "common/numbers.h"
#include "common/read/brackets.h"
#include "kenken/read/forms.h"

namespace kenken {
namespace {

// The brackets and the items of a text, without its commas and quotes.
class Tokens {
 public:
  explicit Tokens(const Lines& lines) {
    constexpr std::string_view kSpacing = " \t,;'\"\\";
    const auto is_in_item = [&](char c) {
      return !common::is_one_of(c, kSpacing) && !common::is_one_of(c, "[](){}");
    };
    for (const auto& [number, text] : lines) {
      for (size_t start = 0, end = 0; start < text.size(); start = end) {
        end = start + 1;
        if (common::is_one_of(text[start], kSpacing)) continue;
        while (is_in_item(text[start]) && end < text.size() &&
               is_in_item(text[end]))
          ++end;
        // Dots that start a line are Python's prompt.
        const bool is_prompt =
            text[start] == '.' && common::made_of(text.substr(0, end), ". \t");
        if (!is_prompt)
          all_.push_back({number, text.substr(start, end - start)});
      }
    }
  }

  size_t size() const { return all_.size(); }
  const common::Line& operator[](size_t at) const { return all_[at]; }

  bool opens(size_t at) const { return is(at, common::kOpeningBrackets); }
  bool closes(size_t at) const { return is(at, common::kClosingBrackets); }
  bool is_number(size_t at) const {
    return is(at, common::kDigits) ||
           (is(at, "+-") && common::is_integer(all_[at].text));
  }
  // A target follows an opening bracket, and stands before an operation.
  bool is_target(size_t at) const {
    return opens(at - 1) && is_number(at) && at + 1 < size() &&
           !is_number(at + 1) && !opens(at + 1) && !closes(at + 1);
  }
  // Whether the cages from here on have no brackets around them all.
  bool is_bare(size_t at) const { return is_target(at + 2) && closes(at + 4); }
  // The first of the brackets before the next cage, or size() if there is none.
  size_t next_list(size_t from) const {
    size_t at = from;
    while (at < size() && !(opens(at) && is_target(at + 2))) ++at;
    while (at > from && at < size() && opens(at - 1)) --at;
    return at;
  }

 private:
  bool is(size_t at, std::string_view signs) const {
    return at < size() && common::is_one_of(all_[at].text[0], signs);
  }

  Lines all_;
};

Cage cage_of(const common::Line& target, const common::Line& sign,
             const std::string& name) {
  const std::optional<Op> op = op_named(sign.text);
  if (!op) {
    throw BadInput(cat(name, " has the operation ", common::quote(sign.text),
                       "; expected +, -, *, / or None"),
                   sign.number);
  }
  return {common::parse_integer(target.text, "the target of " + name, {},
                                target.number),
          *op,
          {}};
}

// Reads the list that starts at `at`, and returns where it ends.
size_t read_list(const Tokens& tokens, size_t at, Reading* reading) {
  const bool is_bare = tokens.is_bare(at);
  common::Brackets brackets;
  size_t cage_depth = 0;  // how many brackets are open while a cage goes on
  bool in_cage = false;
  std::string cell_name;  // for messages
  do {
    if (at == tokens.size()) brackets.expect_closed();
    const auto [line, text] = tokens[at];
    if (tokens.opens(at) || tokens.closes(at)) {
      brackets.see(text[0], line);
      in_cage = in_cage && brackets.depth() >= cage_depth;
    } else if (tokens.is_target(at)) {
      const std::string name = cat("cage ", reading->cages.size() + 1);
      cell_name = "a cell of " + name;
      reading->add(cage_of(tokens[at], tokens[at + 1], name), line);
      ++at;
      cage_depth = brackets.depth() - (tokens.closes(at + 1) ? 1 : 0);
      in_cage = true;
    } else if (in_cage) {
      reading->cages.back().cells.push_back(
          common::parse_integer(text, cell_name, {0, kMaxCells - 1}, line));
    } else {
      throw BadInput(cat("found ", common::quote(text),
                         " outside a cage; expected [(target,'op'),cell,...]"),
                     line);
    }
    ++at;
  } while (brackets.depth() > 0 || (is_bare && tokens.opens(at)));
  return at;
}

// The text before the token `first`, and after the bracket `last`.
Lines text_around(const Lines& lines, const common::Line& first,
                  const common::Line& last) {
  Lines around;
  for (const auto& [number, text] : lines) {
    if (number < first.number || number > last.number)
      around.push_back({number, text});
    if (number == first.number)
      around.push_back(
          {number, text.substr(0, first.text.data() - text.data())});
    if (number == last.number)
      around.push_back(
          {number, text.substr(last.text.data() + 1 - text.data())});
  }
  return around;
}

// Python's statements have names in them, and what it prints is a list or None.
bool is_python(const common::Line& line) {
  return !has_keen_clues(line.text) &&
         (common::starts_with(common::trim(line.text), "[") ||
          std::any_of(line.text.begin(), line.text.end(), common::is_letter));
}

}  // namespace

std::optional<Reading> read_cage_list(const Lines& lines) {
  const auto has_bracket = [](const common::Line& line) {
    return common::contains(line.text, "[") ||
           common::contains(line.text, "(") || common::contains(line.text, "{");
  };
  if (std::none_of(lines.begin(), lines.end(), has_bracket))
    return std::nullopt;
  const Tokens tokens(lines);
  const size_t start = tokens.next_list(0);
  Reading reading;
  if (start == tokens.size()) {
    // Brackets that nest too deeply are named as the fault.
    common::Brackets brackets;
    for (size_t at = 0; tokens.opens(at); ++at)
      brackets.see(tokens[at].text[0], tokens[at].number);
    return std::nullopt;
  }
  const size_t end = read_list(tokens, start, &reading);
  if (const size_t second = tokens.next_list(end); second < tokens.size())
    throw second_puzzle(tokens[second].number);
  for (const common::Line& line :
       text_around(lines, tokens[start], tokens[end - 1])) {
    // The brackets around a whole list show that no cage is outside it.
    if (tokens.is_bare(start) || !is_python(line))
      reading.others.push_back(line);
  }
  return reading;
}

}  // namespace kenken
