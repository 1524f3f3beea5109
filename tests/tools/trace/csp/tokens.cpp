// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/tokens.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/read/text.h"
#include "common/strings.h"

namespace trace::csp {
namespace {

// NOLINTBEGIN(whitespace/indent_namespace)
// Each sign with its plain spelling. A sign stands before those that begin it.
// The last two are ≠ as it is copied from some PDFs, with the slash apart.
constexpr std::pair<std::string_view, std::string_view> kSigns[] = {
    {"<->", "<->"},    {"<=>", "<->"},   {"⇐⇒", "<->"},  {"⇔", "<->"},
    {"↔", "<->"},      {"->", "->"},     {"=>", "->"},   {"⇒", "->"},
    {"→", "->"},       {"∨", "or"},      {"&&", "and"},  {"&", "and"},
    {"∧", "and"},      {"!=", "!="},     {"≠", "!="},    {"<=", "<="},
    {"≤", "<="},       {">=", ">="},     {"≥", ">="},    {"==", "="},
    {"¬", "not"},      {"~", "not"},     {"!", "not"},   {"×", "*"},
    {"·", "*"},        {"⋅", "*"},       {"...", "..."}, {"..", ".."},
    {"=\u0338", "!="}, {"\u0338=", "!="}};
// NOLINTEND

// The other readers take these for the letter x, a full stop and a slash.
bool is_kept_as_typed(std::string_view c) {
  return c == "×" || c == "·" || c == "•" || c == "÷";
}

// The digit that a subscript stands for. Any other character stays as it is.
std::string_view on_the_line(std::string_view c) {
  const size_t at = std::string_view("₀₁₂₃₄₅₆₇₈₉").find(c);
  if (c.size() != 3 || at == common::kNowhere) return c;
  return common::kDigits.substr(at / 3, 1);
}

// has_word() knows the letters of other alphabets, but takes in a few signs.
bool starts_name(std::string_view c) {
  return common::is_letter(c[0]) || c == "_" ||
         (common::has_word(c) && !is_kept_as_typed(c) && c != "\u0338");
}

bool is_keyword(std::string_view word) {
  constexpr std::string_view kKeywords[] = {"not",  "and",   "or",       "abs",
                                            "true", "false", "different"};
  return std::count(std::begin(kKeywords), std::end(kKeywords), word) > 0;
}

// The token that a text starts with: as it is typed, and in its plain spelling.
std::pair<std::string_view, std::string> first_token(std::string_view text) {
  for (const auto& [sign, plain] : kSigns) {
    if (common::starts_with(text, sign))
      return {text.substr(0, sign.size()), std::string(plain)};
  }
  const std::string_view first = common::first_character(text);
  std::string word;
  size_t size = 0;
  while (size < text.size()) {
    const std::string_view typed = common::first_character(text.substr(size));
    // Only a name can have a subscript.
    const std::string_view c = starts_name(first) ? on_the_line(typed) : typed;
    if (!starts_name(c) && !common::is_digit(c[0])) break;
    word += c;
    size += typed.size();
  }
  if (size == 0) return {first, std::string(first)};
  const std::string lower = common::lower_case(word);
  return {text.substr(0, size), is_keyword(lower) ? lower : word};
}

bool is_plain_name(std::string_view token) {
  return !token.empty() && starts_name(common::first_character(token)) &&
         !is_keyword(token);
}

}  // namespace

std::string text_of(std::string_view bytes) {
  std::string text;
  size_t done = 0;
  for (size_t at = 0; at < bytes.size(); ++at) {
    const std::string_view c = common::first_character(bytes.substr(at));
    if (!is_kept_as_typed(c)) continue;
    text += common::uncoloured_text(bytes.substr(done, at - done));
    text += c;
    done = at + c.size();
  }
  return text + common::uncoloured_text(bytes.substr(done));
}

bool is_any_of(std::string_view token, std::string_view list) {
  const std::vector<std::string_view> all = common::split(list, ' ');
  return std::count(all.begin(), all.end(), token) > 0;
}

Tokens::Tokens(const common::Line& line) : line_(line) {
  // A spreadsheet pads a line with commas, and may put it in quotes.
  std::string_view rest = common::trim(line.text, " \t,;\"");
  for (bool is_spaced = false; !rest.empty();) {
    auto [typed, plain] = first_token(rest);
    // These two are keywords only before a bracket, so {in, out} is a domain.
    if (!tokens_.empty()) {
      std::string& last = tokens_.back().plain;
      if (plain == "{" && common::lower_case(last) == "in") last = "∈";
      if (plain == "(" && common::lower_case(last) == "alldiff")
        last = "different";
    }
    tokens_.push_back({std::move(plain), typed, is_spaced});
    rest.remove_prefix(typed.size());
    is_spaced = common::trim(rest) != rest;
    rest = common::trim(rest);
  }
}

const Tokens::Token& Tokens::at(int ahead) const {
  static const Token outside = {};
  const int place = next_ + ahead;
  return place >= 0 && place < static_cast<int>(tokens_.size()) ? tokens_[place]
                                                                : outside;
}

std::string Tokens::quoted(int ahead) const {
  return common::quote(at(ahead).typed);
}

bool Tokens::is_name(int ahead) const { return is_plain_name(peek(ahead)); }

bool Tokens::is_number(int ahead) const {
  return common::is_integer(peek(ahead));
}

std::string Tokens::next() { return tokens_.at(next_++).plain; }

bool Tokens::take(std::string_view token) {
  if (peek() != token) return false;
  ++next_;
  return true;
}

void Tokens::expect(std::string_view token) {
  if (!take(token)) throw unexpected(common::quote(token));
}

std::string Tokens::text_from(int place) const {
  std::string text;
  for (int i = place; i < next_; ++i) {
    const Token& token = tokens_[i];
    if (i > place && token.follows_space) text += ' ';
    text += is_plain_name(token.plain) ? token.plain : token.typed;
  }
  return text;
}

common::BadInput Tokens::unexpected(std::string_view expected) const {
  return error(common::cat("found ",
                           is_at_end() ? "the end of the line" : quoted(),
                           "; expected ", expected));
}

}  // namespace trace::csp
