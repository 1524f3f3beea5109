// Copyright 2026 The ai-course-solvers contributors.
// The constraints of one line.
//
//   constraints = constraint, {",", constraint}
//   constraint  = expression
//               | "different", terms
//               | pair, "in", "{", pair, {",", pair}, "}"
//   terms       = "(", sum, ",", sum, {",", sum}, ")"
//   pair        = "(", sum, ",", sum, ")"
//
// A chain becomes a constraint for each link, and a "different" becomes one for
// each two terms. That lets AC-3 work on them.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "tests/tools/trace/csp/expression.h"

namespace trace::csp {
namespace {

using common::cat;
using common::quote;

class ConstraintReader {
 public:
  ConstraintReader(Tokens* in, Draft* draft)
      : in_(in), draft_(draft), reader_(in, *draft) {}

  void constraints() {
    do {
      if (is_domain(*in_))
        throw in_->error(
            "found a domain after a constraint; expected all the domains "
            "first, and constraints such as X = 1 or X = 2");
      if (in_->peek() == "different") {
        different();
      } else if (in_->peek() == "(" && in_->peek(2) == ",") {
        allowed_pairs();
      } else {
        condition();
      }
      refuse_shared_bounds();
    } while (in_->take(","));
    expect_end();
  }

 private:
  struct Term {
    std::string text;
    Expression expression;
  };

  void expect_end() const {
    if (in_->is_at_end() || in_->peek() == ",") return;
    throw reader_.no_operator("a comma");
  }

  void condition() {
    const bool follows_comma = in_->peek(-1) == ",";
    const int start = in_->place();
    const Expression whole = reader_.expression();
    expect_end();
    const std::string text = in_->text_from(start);
    if (whole.type != Type::kTruth)
      throw in_->error(cat(quote(text), " is only ", type_name(whole.type),
                           "; expected a whole constraint such as X != Y on "
                           "each line, or between each two commas"));
    // A, B -> C may mean (A and B) -> C, and A, B = false may be about both.
    if ((follows_comma || in_->peek() == ",") && is_literal(whole.code))
      throw in_->error(cat(quote(text),
                           " may belong to the constraint beside it; expected "
                           "'and' for the comma, or a line for each"));
    if (whole.links.empty()) add(text, whole.code);
    for (const Link& link : whole.links) add(link.text, link.code);
  }

  static bool is_literal(const Code& code) {
    return code.size() == 1 || (code.size() == 2 && code[1].op == Op::kNot);
  }

  // 0 < X, Y < 5 may give each variable one bound, or both.
  void refuse_shared_bounds() const {
    const std::string direction = in_->peek(-2).substr(0, 1);
    if (in_->peek() == "," && in_->is_number(-3) && in_->is_name(-1) &&
        in_->is_name(1) && (direction == "<" || direction == ">") &&
        common::starts_with(in_->peek(2), direction) &&
        in_->is_number(in_->peek(3) == "-" ? 4 : 3))
      throw in_->error(cat("the bounds around ", in_->quoted(-1), " and ",
                           in_->quoted(1),
                           " may be meant for both; expected 0 < X < 5, 0 < Y "
                           "< 5, or else a line for each constraint"));
  }

  std::vector<Term> terms() {
    std::vector<Term> all;
    in_->expect("(");
    do {
      const int start = in_->place();
      Expression term = reader_.expression(Level::kSum);
      all.push_back({in_->text_from(start), std::move(term)});
    } while (in_->take(","));
    if (all.size() < 2 || !in_->take(")"))
      throw in_->unexpected("a list with commas, such as (X, Y)");
    return all;
  }

  void different() {
    const std::string sign = in_->quoted();
    in_->next();
    const std::vector<Term> all = terms();
    for (auto a = all.begin(); a != all.end(); ++a) {
      for (auto b = a + 1; b != all.end(); ++b) {
        const Expression differ =
            reader_.combine(a->expression, Op::kUnequal, b->expression, sign);
        add(cat(a->text, " != ", b->text), differ.code);
      }
    }
  }

  std::vector<Term> pair() {
    const int start = in_->place();
    std::vector<Term> both = terms();
    if (both.size() == 2) return both;
    throw in_->error(cat("found ", quote(in_->text_from(start)),
                         "; expected pairs, as in (X, Y) in {(0, 1), (1, 2)}"));
  }

  // (X, Y) in {(0, 1), (1, 2)} is X = 0 and Y = 1 or X = 1 and Y = 2.
  void allowed_pairs() {
    const int start = in_->place();
    const std::vector<Term> variables = pair();
    const std::string sign = in_->quoted();
    if (!in_->take("∈") || !in_->take("{"))
      throw in_->unexpected("allowed pairs, as in (X, Y) in {(0, 1), (1, 2)}");
    Expression any = {Type::kTruth, {{Op::kConstant, 0}}};
    do {
      const std::vector<Term> values = pair();
      const auto equal = [&](int i) {
        return reader_.combine(variables[i].expression, Op::kEqual,
                               values[i].expression, sign);
      };
      const Expression both =
          reader_.combine(equal(0), Op::kAnd, equal(1), sign);
      any = reader_.combine(std::move(any), Op::kOr, both, sign);
    } while (in_->take(","));
    in_->expect("}");
    add(in_->text_from(start), any.code);
  }

  void add(const std::string& text, const Code& code) {
    reader_.expect_room(code.size());
    draft_->steps += code.size();
    std::vector<int> scope;
    for (const auto& [op, operand] : code) {
      if (op == Op::kVariable &&
          std::count(scope.begin(), scope.end(), operand) == 0)
        scope.push_back(operand);
    }
    if (scope.empty())
      throw in_->error(cat("the constraint ", quote(text),
                           " has no variable, only values; expected the "
                           "variables before the braces, as in X, Y = {R, G}"));
    draft_->problem.constraints.push_back({text, scope, code});
  }

  Tokens* in_;
  Draft* draft_;
  ExpressionReader reader_;
};

}  // namespace

void read_constraints(Tokens* in, Draft* draft) {
  ConstraintReader(in, draft).constraints();
}

}  // namespace trace::csp
