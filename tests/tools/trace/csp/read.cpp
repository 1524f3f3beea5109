// Copyright 2026 The ai-course-solvers contributors.
// From a file to a constraint problem: its titles, headings and lines.
//
//   file    = {title}, {line}
//   line    = ["•"], [heading], [names | domains | constraints]
//   heading = ("Variables" | "Domains" | "Constraints"), [":"]
//   domains = domain, {",", domain}, [",", constraints]
//   domain  = ["Let" | "var"], names, ("=" | "in" | ":"), values
//           | values
//
// A line of names stands under Variables, and values that stand alone are the
// domain of those names. All the domains come before the first constraint.
#include <list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "common/tools/program.h"
#include "tests/tools/trace/csp/titles.h"
#include "tests/tools/trace/passed_over.h"

namespace trace::csp {
namespace {

using common::cat;
using common::quote;

constexpr char kDomainForms[] =
    "X, Y = {1..3}, or a line Variables: X, Y that names each one and then a "
    "line Domains: {1..3}";

// As a variable, the "of" in Domain of X = {1..3} would multiply the solutions.
bool is_stray_word(std::string_view name) {
  const std::string word = common::lower_case(name);
  return heading_called(word) != Heading::kNone || word == "of" ||
         word == "for";
}

// The `comment` follows a constraint.
void refuse_division(const common::Line& comment, const Draft& draft) {
  const std::string_view text = common::trim(comment.text);
  if (!common::starts_with(text, "//")) return;
  Tokens in({comment.number, text.substr(2)});
  while (in.peek() == "abs" ||
         (!in.is_at_end() && common::made_of(in.peek(), "([|-")))
    in.next();
  if (!in.is_number() && !draft.has_variable(in.peek())) return;
  throw in.error(cat("found ", quote(text),
                     ", which may be a comment or a division; expected # "
                     "before a comment, or a product such as 2 * Y = X"));
}

class Reader {
 public:
  // The `comment` is what followed the line's text.
  void read_line(Tokens in, std::string_view comment) {
    in.take("•");
    take_heading(&in);
    // Two headings may stand together: Variables and Domains.
    if (in.place() > 0 && heading_called(in.peek(1)) == Heading::kDomains &&
        in.take("and"))
      take_heading(&in);
    if (in.is_at_end()) return;
    if (is_under_variables_ && in.peek(length_of_names(in)).empty()) {
      listed_.push_back(in);
      return;
    }
    if (!is_any_domain(in) && draft_.problem.constraints.empty()) {
      const bool is_at_top = draft_.problem.variables.empty();
      refuse_odd_domain(in, is_at_top);
      if (is_at_top) return titles_.add(in);
    }
    is_under_variables_ = false;
    refuse_label(in, draft_);
    while (draft_.problem.constraints.empty() && is_any_domain(in)) {
      domain(&in);
      if (in.is_at_end()) return;
      if (!in.take(",")) throw in.unexpected("a comma or a new line");
    }
    check_titles();
    titles_.refuse_domain_of(in, draft_);
    read_constraints(&in, &draft_);
    refuse_division({in.line(), comment}, draft_);
  }

  Problem finish() {
    const Problem& problem = draft_.problem;
    if (problem.variables.empty()) titles_.refuse_formulas();
    check_titles();
    if (problem.variables.empty())
      throw common::BadInput(
          "found no domain; expected a line such as X, Y = {1..3}");
    for (const std::string& name : problem.unconstrained()) {
      if (!is_stray_word(name)) continue;
      throw common::BadInput(cat(
          quote(name),
          " stands where a variable is due, but is in no constraint; expected ",
          kDomainForms));
    }
    if (const common::Lines& titles = titles_.passed(); !titles.empty()) {
      common::remark(
          cat(passed_over_lines(titles), "; read ",
              common::counted(problem.variables.size(), "variable"), " and ",
              common::counted(problem.constraints.size(), "constraint")));
    }
    return std::move(draft_.problem);
  }

  const common::Lines& titles() const { return titles_.passed(); }

 private:
  // A variable may be called Domain too, so that word is no heading where a
  // domain gives it values or a constraint uses it.
  void take_heading(Tokens* in) {
    const Heading heading = heading_called(in->peek());
    if (heading == Heading::kNone || draft_.knows(in->peek())) return;
    const bool has_sign = in->peek(1) == "=" || in->peek(1) == "∈";
    const bool is_for_list = heading == Heading::kDomains && !listed_.empty();
    if (in->peek(1) == "," || (has_sign && !is_for_list)) return;
    in->next();
    if (has_sign || in->peek() == ":") in->next();
    is_under_variables_ = heading == Heading::kVariables;
    if (is_under_variables_) set_lists_aside();
  }

  static bool is_any_domain(const Tokens& in) {
    return in.peek() == "{" || is_domain(in);
  }

  void domain(Tokens* in) {
    std::vector<std::string> names;
    if (in->peek() == "{") {
      for (Tokens& list : std::exchange(listed_, {})) {
        for (const std::string& name : read_names(&list)) names.push_back(name);
      }
      if (names.empty()) throw in->unexpected(kDomainForms);
    } else {
      const std::string word = common::lower_case(in->peek());
      if ((word == "let" || word == "var") && is_domain(*in, 1)) in->next();
      names = read_names(in);
      in->next();
    }
    if (draft_.problem.variables.empty()) first_domain_line_ = in->line();
    read_domain(names, in, &draft_);
  }

  // These lists did not get a domain to share.
  void set_lists_aside() { unused_lists_.splice(unused_lists_.end(), listed_); }

  // Only when all the variables are known can a title be told from a mistake.
  void check_titles() {
    set_lists_aside();
    for (const Tokens& list : std::exchange(unused_lists_, {})) {
      if (!lists_variables(list)) titles_.add(list);
    }
    titles_.check(draft_);
  }

  // Only above the first domain can a list do without one. True if each name
  // has a domain of its own, and false if the names may be the words of a title
  // such as "Variable ordering".
  bool lists_variables(Tokens list) const {
    const bool has_commas = list.peek(1) == ",";
    std::optional<std::string> missing;
    bool has_variable = false;
    while (!list.is_at_end()) {
      if (list.take(",")) continue;
      if (draft_.has_variable(list.next())) {
        has_variable = true;
      } else if (!missing) {
        missing = list.quoted(-1);
      }
    }
    const bool is_at_top = list.line() < first_domain_line_;
    if (is_at_top && !missing) return true;
    if (is_at_top && !(has_commas && has_variable)) return false;
    throw list.error(cat(missing.value_or("this list"),
                         " has no domain; expected a line such as Domains: "
                         "{1..3} after the variables"));
  }

  Draft draft_;
  int64_t first_domain_line_ = 0;
  bool is_under_variables_ = false;  // that heading
  std::list<Tokens> listed_;  // the lines of names that wait for a domain
  std::list<Tokens> unused_lists_;
  Titles titles_;
};

}  // namespace

Problem read_problem(std::string_view bytes) {
  const std::string text = text_of(bytes);
  Reader reader;
  try {
    for (const common::Line& line : common::split_lines(text)) {
      if (line.text.empty() || common::is_rule(line.text)) continue;
      // The comment was cut from the line, but still follows it in the text.
      const std::string_view rest = std::string_view(text).substr(
          line.text.data() + line.text.size() - text.data());
      reader.read_line(Tokens(line), rest.substr(0, rest.find('\n')));
    }
    return reader.finish();
  } catch (const common::BadInput& error) {
    common::Lines others;
    for (const common::Line& title : reader.titles()) {
      if (title.number != error.line()) others.push_back(title);
    }
    throw common::BadInput(error.what() + common::passed_over(others),
                           error.line());
  }
}

}  // namespace trace::csp
