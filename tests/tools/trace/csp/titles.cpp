// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/titles.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"

namespace trace::csp {
namespace {

using common::cat;

// Whether the test holds for the place of some token in the rest of the line.
template <typename Test>
bool has_token(const Tokens& in, Test test) {
  for (int at = 0; !in.peek(at).empty(); ++at) {
    if (test(at)) return true;
  }
  return false;
}

bool has_any_of(const Tokens& in, std::string_view list) {
  return has_token(in, [&](int at) { return is_any_of(in.peek(at), list); });
}

bool has_number(const Tokens& in) {
  return has_token(in, [&](int at) { return in.is_number(at); });
}

// Unlike a title, a formula has an operator, and no two names side by side.
bool is_formula(const Tokens& in) {
  return (has_any_of(in, kConnectives) ||
          has_any_of(in, "= != < <= > >= different")) &&
         !has_token(
             in, [&](int at) { return in.is_name(at) && in.is_name(at + 1); });
}

common::BadInput no_domain(const Tokens& line) {
  return line.error(cat("found ", common::quote(line.text()),
                        "; expected a domain such as X, Y = {1..3} before any "
                        "constraint, or # before a remark"));
}

// A title has a word of its own, and no sign of a domain or a comparison. The
// line Constraints: A or B is no title, because its heading is its only word.
void expect_title(const Tokens& line, const Draft& draft) {
  int words = 0;
  bool has_sign = false;
  bool has_heading = false;
  bool names_any = false;
  for (int at = -line.place(); !line.peek(at).empty(); ++at) {
    const std::string& token = line.peek(at);
    words += line.is_name(at) && !draft.knows(token);
    has_sign = has_sign || common::count_of(token, "{}=<>") > 0 ||
               common::starts_with(token, "..") || token == "∈";
    names_any = names_any || draft.knows(token);
    has_heading = has_heading || heading_called(token) == Heading::kConstraints;
  }
  if (!has_sign && words > (has_heading && names_any ? 1 : 0)) return;
  if (line.peek() == "-") refuse_label(line, draft);
  throw no_domain(line);
}

}  // namespace

Heading heading_called(std::string_view word) {
  std::string singular = common::lower_case(word);
  if (!singular.empty() && singular.back() == 's') singular.pop_back();
  return singular == "variable"     ? Heading::kVariables
         : singular == "domain"     ? Heading::kDomains
         : singular == "constraint" ? Heading::kConstraints
                                    : Heading::kNone;
}

void refuse_label(const Tokens& in, const Draft& draft) {
  if (in.peek() == "-" && in.follows_space(1))
    throw in.error(
        "found '- ', which may be a bullet or a minus sign; expected no "
        "bullet, and no space after a minus sign, as in -X < Y");
  const int at = is_any_of(in.peek(), "( [") ? 1 : 0;
  const bool is_number = in.is_number(at);
  if (!is_number &&
      (!in.is_name(at) || draft.knows(in.peek(at)) || is_domain(in)))
    return;
  // These are no labels: 1.5 < X, and (2) * X = Y.
  const bool is_label =
      at == 0 ? is_any_of(in.peek(1), ". ) :") &&
                    (in.follows_space(2) || !in.is_number(2))
              : is_any_of(in.peek(2), ") ]") &&
                    !is_any_of(in.peek(3), "* + = != < <= > >= and or -> <->");
  if (!is_label) return;
  Tokens label = in;
  for (int i = 0; i < at + 2; ++i) label.next();
  throw in.error(
      cat("found the ", is_number ? "number " : "label ",
          common::quote(label.text_from(in.place())),
          " at the start of the line; expected the line without it"));
}

void refuse_odd_domain(const Tokens& in, bool is_at_top) {
  const bool has_brace = has_any_of(in, "{") && !has_token(in, [&](int at) {
                           return in.peek(at) == "{" && in.peek(at + 1) == "(";
                         });
  const bool has_list = has_token(in, [&](int at) {
    const int first = in.peek(at + 1) == "-" ? at + 2 : at + 1;
    return is_any_of(in.peek(at), "( [") && in.is_number(first) &&
           in.peek(first + 1) == ",";
  });
  if (!has_brace && !(is_at_top && (has_list || has_any_of(in, "..")))) return;
  refuse_label(in, {});
  throw no_domain(in);
}

void Titles::add(const Tokens& line) {
  unchecked_.push_back(line);
  const int first =
      is_any_of(common::lower_case(line.peek()), "let var") ? 1 : 0;
  if (line.is_name(first) && !is_formula(line) &&
      (has_number(line) || has_any_of(line, ": in")))
    by_first_name_.emplace(line.peek(first), line);
}

void Titles::check(const Draft& draft) {
  std::stable_sort(
      unchecked_.begin(), unchecked_.end(),
      [](const Tokens& a, const Tokens& b) { return a.line() < b.line(); });
  for (const Tokens& line : std::exchange(unchecked_, {})) {
    expect_title(line, draft);
    passed_.push_back({line.line(), line.text()});
  }
}

void Titles::refuse_domain_of(const Tokens& constraint,
                              const Draft& draft) const {
  for (int at = 0; !constraint.peek(at).empty(); ++at) {
    const auto title = by_first_name_.find(constraint.peek(at));
    if (title != by_first_name_.end() && !draft.knows(title->first))
      throw no_domain(title->second);
  }
}

void Titles::refuse_formulas() const {
  const auto first =
      std::find_if(unchecked_.begin(), unchecked_.end(), is_formula);
  std::vector<std::string> names;
  bool has_connective = false;
  bool has_arithmetic = false;
  for (auto line = first; line != unchecked_.end(); ++line) {
    refuse_label(*line, {});
    refuse_domain_of(*line, {});
    has_connective = has_connective || has_any_of(*line, kConnectives);
    has_arithmetic = has_arithmetic || has_number(*line) ||
                     has_any_of(*line, "< <= > >= + *");
    for (int at = 0; !line->peek(at).empty() && names.size() < 100; ++at) {
      if (line->is_name(at) &&
          std::count(names.begin(), names.end(), line->peek(at)) == 0)
        names.push_back(line->peek(at));
    }
  }
  if (names.empty()) return;
  throw first->error(cat("found ", common::quote(first->text()),
                         "; expected a domain above it, such as ",
                         domain_for(names, has_connective && !has_arithmetic)));
}

}  // namespace trace::csp
