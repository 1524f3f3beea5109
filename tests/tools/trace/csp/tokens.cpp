// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/tokens.h"

#include <algorithm>
#include <string>
#include <utility>

#include "common/strings.h"

namespace trace::csp {
namespace {

// NOLINTBEGIN(whitespace/indent_namespace)
// The signs of more than one byte, each with its plain spelling.
constexpr std::pair<std::string_view, std::string_view> kSigns[] = {
    {"<->", "<->"}, {"->", "->"},  {"!=", "!="}, {"<=", "<="}, {">=", ">="},
    {"==", "="},    {"...", ".."}, {"..", ".."}, {"≠", "!="},  {"≤", "<="},
    {"≥", ">="},    {"¬", "not"},  {"∧", "and"}, {"∨", "or"},  {"⇒", "->"},
    {"→", "->"},    {"⇔", "<->"},  {"↔", "<->"}};
// NOLINTEND

// The length of the name or number that the text starts with.
size_t word_size(std::string_view text) {
  size_t size = 0;
  while (size < text.size()) {
    const std::string_view c = common::first_character(text.substr(size));
    // has_word() knows the letters of other alphabets.
    if (!common::is_letter(c[0]) && !common::is_digit(c[0]) && c != "_" &&
        !common::has_word(c))
      break;
    size += c.size();
  }
  return size;
}

bool is_keyword(std::string_view word) {
  constexpr std::string_view kKeywords[] = {"not",  "and",   "or",       "abs",
                                            "true", "false", "different"};
  return std::count(std::begin(kKeywords), std::end(kKeywords),
                    common::lower_case(word)) > 0;
}

}  // namespace

Tokens::Tokens(const common::Line& line) : line_(line) {
  // A spreadsheet pads a line with commas, and may put it in quotes.
  std::string_view rest = common::trim(line.text, " \t,;\"");
  for (; !rest.empty();
       rest = common::trim(rest.substr(typed_.back().size()))) {
    const auto* sign = std::find_if(
        std::begin(kSigns), std::end(kSigns), [&](const auto& known) {
          return common::starts_with(rest, known.first);
        });
    const size_t size =
        sign != std::end(kSigns)
            ? sign->first.size()
            : std::max(word_size(rest), common::first_character(rest).size());
    const std::string_view typed = typed_.emplace_back(rest.substr(0, size));
    tokens_.push_back(
        is_keyword(typed)
            ? common::lower_case(typed)
            : std::string(sign != std::end(kSigns) ? sign->second : typed));
  }
}

const std::string& Tokens::peek(size_t ahead) const {
  static const auto end = std::string();
  return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead] : end;
}

bool Tokens::is_name(size_t ahead) const {
  const std::string& token = peek(ahead);
  return word_size(token) > 0 && !common::is_digit(token[0]) &&
         !is_keyword(token);
}

bool Tokens::is_number() const { return common::is_integer(peek()); }

std::string Tokens::next() { return tokens_.at(next_++); }

bool Tokens::take(std::string_view token) {
  const bool is_next = peek() == token;
  next_ += is_next && !token.empty();
  return is_next;
}

void Tokens::expect(std::string_view token) {
  if (!take(token))
    throw unexpected(token.empty() ? "the end of the line"
                                   : common::quote(token));
}

std::string Tokens::typed_from(size_t place) const {
  const std::string_view last = typed_[next_ - 1];
  const std::string typed(typed_[place].data(), last.data() + last.size());
  return common::join(common::tokens(typed, " \t"), " ");
}

common::BadInput Tokens::unexpected(const std::string& expected) const {
  return error(common::cat(
      "found ",
      peek().empty() ? "the end of the line" : common::quote(typed_[next_]),
      "; expected ", expected));
}

}  // namespace trace::csp
