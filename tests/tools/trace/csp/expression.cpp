// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/expression.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"

namespace trace::csp {
namespace {

using common::cat;

struct Operator {
  std::string_view sign;
  Op op;
  Level level;
};

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr Operator kOperators[] = {{"<->", Op::kIff, Level::kIff},
                                   {"->", Op::kImplies, Level::kImplies},
                                   {"or", Op::kOr, Level::kOr},
                                   {"|", Op::kOr, Level::kOr},
                                   {"and", Op::kAnd, Level::kAnd},
                                   {"=", Op::kEqual, Level::kCompare},
                                   {"!=", Op::kUnequal, Level::kCompare},
                                   {"<", Op::kLess, Level::kCompare},
                                   {"<=", Op::kAtMost, Level::kCompare},
                                   {">", Op::kGreater, Level::kCompare},
                                   {">=", Op::kAtLeast, Level::kCompare},
                                   {"+", Op::kPlus, Level::kSum},
                                   {"-", Op::kMinus, Level::kSum},
                                   {"*", Op::kTimes, Level::kProduct}};
// NOLINTEND

// The operator that is next, if it is of this level or tighter.
const Operator* next_operator(const Tokens& in, Level level) {
  for (const Operator& one : kOperators) {
    if (one.sign == in.peek() && one.level >= level) return &one;
  }
  return nullptr;
}

Level level_of(Op op) {
  return std::find_if(std::begin(kOperators), std::end(kOperators),
                      [op](const Operator& one) { return one.op == op; })
      ->level;
}

// A -> B -> C is A -> (B -> C). The other operators group from the left.
Level level_to_the_right(Level level) {
  if (level == Level::kImplies) return level;
  return static_cast<Level>(static_cast<int>(level) + 1);
}

Parts joined(const Parts& left, const Parts& right) {
  return {true, left.has_formula || right.has_formula,
          left.equalities + right.equalities,
          left.open_equalities + right.open_equalities};
}

bool is_constant(const Expression& side) {
  return side.code.size() == 1 && side.code[0].op == Op::kConstant;
}

}  // namespace

Expression ExpressionReader::expression(Level level) {
  if (++depth_ > 200)
    throw in_->error(
        "the constraint is nested deeper than the limit of 200 operators");
  const int start = in_->place();
  Expression left = operand();
  while (const Operator* with = next_operator(*in_, level)) {
    if (with->level == Level::kCompare) {
      left = chain(std::move(left), start);
      continue;
    }
    const std::string sign = in_->quoted();
    // || is two tokens, since it may also close two pairs of bars.
    if (in_->next() == "|" && !in_->follows_space()) in_->take("|");
    const Expression right = expression(level_to_the_right(with->level));
    const Parts parts = joined(left.parts, right.parts);
    left = combine(std::move(left), with->op, right, sign);
    if (with->level < Level::kNot) left.parts = parts;
  }
  if (level == Level::kIff) refuse_loose_equality(left.parts, start);
  --depth_;
  return left;
}

// The = of C = A and B binds tighter than the "and", but its writer may mean it
// to bind looser. So may that of A or B = false. There is no such doubt where
// each part is a comparison, as in A = B and B = C, or in A = true and B =
// false.
void ExpressionReader::refuse_loose_equality(const Parts& parts,
                                             int start) const {
  const auto denies = [&](int sign, int constant) {
    return (in_->peek(sign) == "=" && in_->peek(constant) == "false") ||
           (in_->peek(sign) == "!=" && in_->peek(constant) == "true");
  };
  const int first = start - in_->place();
  const bool may_deny_all = denies(-2, -1) || denies(first + 1, first);
  const bool is_loose =
      parts.has_formula ? parts.open_equalities > 0 || may_deny_all
                        : parts.open_equalities == 1 && parts.equalities == 1;
  if (parts.are_joined && is_loose) throw loose_equality();
}

common::BadInput ExpressionReader::loose_equality() const {
  return in_->error(
      "an = or != here may compare whole formulas, or only what is next to it; "
      "expected brackets, as in C = (A and B) or (C = A) and B, or <-> in "
      "place of =");
}

common::BadInput ExpressionReader::no_operator(std::string_view end) const {
  if (in_->peek() == "^" || in_->peek() == "⊕")
    return in_->unexpected(
        "P and Q for both, (P != Q) for just one of them, or X * X for a "
        "power");
  return in_->unexpected(
      cat(end, ", or one of the operators * + - = != < <= > >= and or -> <->"));
}

// Reads the comparisons that follow the term `left`, which began at `start`.
Expression ExpressionReader::chain(Expression left, int start) {
  Expression whole = {Type::kTruth, {}};
  std::vector<Link> links;
  Parts parts = {false, false};
  while (const Operator* with = next_operator(*in_, Level::kCompare)) {
    if (with->op == Op::kUnequal && !links.empty() &&
        links.back().code.back().op == Op::kUnequal)
      throw in_->error(cat("found ", in_->quoted(),
                           " twice in a row, which has two readings; expected "
                           "different(X, Y, Z), or else X != Y, Y != Z"));
    const std::string sign = in_->quoted();
    in_->next();
    const int next_start = in_->place();
    Expression right = expression(Level::kSum);
    // In A = not B = C, the "not" has taken the second link for itself.
    if (right.parts.equalities > 0) throw loose_equality();
    if (right.type == Type::kTruth) {
      ++parts.equalities;
      parts.open_equalities += is_constant(left) || is_constant(right) ? 0 : 1;
    }
    const Expression link = combine(std::move(left), with->op, right, sign);
    whole =
        links.empty() ? link : combine(std::move(whole), Op::kAnd, link, sign);
    links.push_back({in_->text_from(start), link.code});
    left = std::move(right);
    start = next_start;
  }
  whole.parts = parts;
  if (links.size() > 1) whole.links = std::move(links);
  return whole;
}

Expression ExpressionReader::operand() {
  const std::string sign = in_->quoted();
  if (in_->take("not")) return negation(sign);
  if (in_->take("-"))
    return apply(Op::kNegate, expression(Level::kOperand), sign);
  if (in_->take("abs")) return apply(Op::kAbs, in_brackets(), sign);
  if (in_->take("|")) {
    Expression inside = expression(Level::kSum);
    if (!in_->take("|")) throw no_operator("'|'");
    return apply(Op::kAbs, std::move(inside), sign);
  }
  if (in_->peek() == "(" || in_->peek() == "[") return in_brackets();
  if (in_->take("false")) return {Type::kTruth, {{Op::kConstant, 0}}};
  if (in_->take("true")) return {Type::kTruth, {{Op::kConstant, 1}}};
  if (in_->is_name()) return named();
  if (!in_->is_number())
    throw in_->unexpected("a name or a whole number, as in 2 * X != Y + 1");
  const Value value = read_number(in_);
  return {Type::kNumber, {{Op::kConstant, value}}, static_cast<double>(value)};
}

// Between truth values, not A = B means the same whichever binds tighter. That
// is not so in a longer chain.
Expression ExpressionReader::negation(std::string_view sign) {
  Expression inside = expression(Level::kNot);
  const Parts parts = inside.parts;
  if (parts.equalities > 1) throw loose_equality();
  Expression denied = apply(Op::kNot, std::move(inside), sign);
  denied.parts = parts;
  return denied;
}

Expression ExpressionReader::named() {
  if (!draft_.knows(in_->peek())) {
    // Only a truth value can stand beside no sign of arithmetic or comparison.
    constexpr std::string_view kSigns = "* + - = != < <= > >=";
    const bool is_logic =
        is_any_of(in_->peek(-1), kSigns) || is_any_of(in_->peek(1), kSigns)
            ? draft_.problem.variables.back().type == Type::kTruth
            : is_any_of(in_->peek(-1), kConnectives) ||
                  is_any_of(in_->peek(1), kConnectives) || in_->peek(1).empty();
    throw in_->error(cat(
        in_->quoted(), " is neither a variable nor a value of one; expected ",
        in_->peek(1) == "("
            ? "abs(X - Y) or different(X, Y), which are the only functions"
            : cat("a domain for it above, such as ",
                  domain_for({"X"}, is_logic), ", or # before a remark")));
  }
  const Meaning& meaning = draft_.meanings.at(in_->next());
  return {meaning.type, {meaning.step}, meaning.size};
}

Expression ExpressionReader::in_brackets() {
  const bool is_square = in_->take("[");
  if (!is_square) in_->expect("(");
  brackets_.see('(', in_->line());
  Expression inside = expression();
  if (!in_->take(is_square ? "]" : ")"))
    throw no_operator(is_square ? "']'" : "')'");
  inside.parts = {false, inside.parts.has_formula};
  brackets_.see(')', in_->line());
  return inside;
}

Expression ExpressionReader::apply(Op op, Expression inside,
                                   std::string_view sign) const {
  expect_type(inside.type, op == Op::kNot ? Type::kTruth : Type::kNumber, sign);
  inside.code.push_back({op});
  return {inside.type, std::move(inside.code), inside.size};
}

Expression ExpressionReader::combine(Expression left, Op op,
                                     const Expression& right,
                                     std::string_view sign) const {
  const Level level = level_of(op);
  if (op != Op::kEqual && op != Op::kUnequal) {
    const Type due = level < Level::kNot ? Type::kTruth : Type::kNumber;
    expect_type(left.type, due, sign);
    expect_type(right.type, due, sign);
  } else if (left.type != right.type) {
    throw in_->error(cat("at ", sign, ", ", type_name(left.type),
                         " is compared with ", type_name(right.type)));
  }
  const double size = level == Level::kProduct ? left.size * right.size
                      : level == Level::kSum   ? left.size + right.size
                                               : 1;
  if (size > 9e18)
    throw in_->error("a result could be too large; it must fit in 64 bits");
  expect_room(left.code.size() + right.code.size());
  left.code.insert(left.code.end(), right.code.begin(), right.code.end());
  left.code.push_back({op});
  return {level > Level::kCompare ? Type::kNumber : Type::kTruth,
          std::move(left.code), size};
}

void ExpressionReader::expect_type(Type found, Type due,
                                   std::string_view sign) const {
  if (found == due) return;
  throw in_->error(cat(sign, " needs ", type_name(due), ", but found ",
                       type_name(found), "; expected ",
                       due == Type::kNumber
                           ? "a domain such as {1..3}, or else = or !="
                           : "a comparison such as X >= 1, or a variable with "
                             "the domain {false, true}"));
}

void ExpressionReader::expect_room(size_t steps) const {
  // This allows one `different` on all the variables.
  if (draft_.steps + steps > 2'000'000)
    throw in_->error("the constraints pass the limit of 2 million terms");
}

}  // namespace trace::csp
