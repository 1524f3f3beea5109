// Copyright 2026 The ai-course-solvers contributors.
// From a file to a constraint problem. Each statement has a line of its own.
//
//   file       = {title}, domain, {domain}, {constraint}
//   domain     = NAME, {[","], NAME}, "=", "{", values, {[","], values}, "}"
//   values     = NUMBER, ["..", NUMBER] | NAME | "false" | "true"
//   constraint = "different", "(", expression, {",", expression}, ")"
//              | expression
//   expression = operand, {OPERATOR, operand}
//   operand    = NUMBER | NAME | "false" | "true"
//              | ["abs"], "(", expression, ")"
//              | "-", operand
//              | "not", expression
//
// kOperators says which operators bind first. "not" binds more loosely than =.
#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "common/numbers.h"
#include "common/read/brackets.h"
#include "common/read/text.h"
#include "common/strings.h"
#include "common/tools/program.h"
#include "tests/tools/trace/csp/problem.h"
#include "tests/tools/trace/csp/tokens.h"

namespace trace::csp {
namespace {

using common::cat;
using common::quote;

constexpr size_t kMaxVariables = 1000;
constexpr size_t kMaxValues = 1000;
// This allows one `different` on all the variables.
constexpr size_t kMaxSteps = 2'000'000;

// From the loosest to the tightest.
enum Level {
  kIff,
  kImplies,
  kOr,
  kAnd,
  kNot,
  kCompare,
  kSum,
  kProduct,
  kOperand
};

struct Operator {
  std::string_view sign;
  Op op;
  Level level;
};

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr Operator kOperators[] = {
    {"<->", Op::kIff, kIff},       {"->", Op::kImplies, kImplies},
    {"or", Op::kOr, kOr},          {"and", Op::kAnd, kAnd},
    {"=", Op::kEqual, kCompare},   {"!=", Op::kUnequal, kCompare},
    {"<", Op::kLess, kCompare},    {"<=", Op::kAtMost, kCompare},
    {">", Op::kGreater, kCompare}, {">=", Op::kAtLeast, kCompare},
    {"+", Op::kPlus, kSum},        {"-", Op::kMinus, kSum},
    {"*", Op::kTimes, kProduct}};
// NOLINTEND

struct Expression {
  Type type;
  Code code;
  double size = 1;  // Its value is never further from 0 than this.
};

const char* type_name(Type type) {
  return type == Type::kNumber ? "a number"
         : type == Type::kName ? "a name"
                               : "true or false";
}

bool is_domain(const Tokens& line) {
  size_t at = 0;
  while (line.is_name(at) || line.peek(at) == ",") ++at;
  return at > 0 && line.peek(at) == "=" && line.peek(at + 1) == "{";
}

class Reader {
 public:
  Problem read(const common::Lines& lines) {
    std::vector<Tokens> titles;
    for (const common::Line& line : lines) {
      Tokens tokens(line);
      in_ = &tokens;
      if (tokens.peek().empty() || common::is_rule(line.text)) continue;
      if (is_domain(tokens)) {
        domain();
      } else if (problem_.variables.empty()) {
        titles.push_back(tokens);
      } else {
        constraint();
      }
    }
    std::vector<int64_t> numbers;
    for (const Tokens& title : titles) {
      expect_title(title);
      numbers.push_back(title.line());
    }
    if (problem_.variables.empty())
      throw common::BadInput(
          "found no domain; expected a line such as X Y = {1..3}");
    if (!titles.empty()) {
      common::remark(
          cat("passed over line", titles.size() > 1 ? "s " : " ",
              common::in_words(numbers, "and"), "; read ",
              common::counted(problem_.variables.size(), "variable"), " and ",
              common::counted(problem_.constraints.size(), "constraint")));
    }
    return std::move(problem_);
  }

 private:
  // A title has a word of its own, and no sign of a domain or a comparison.
  void expect_title(const Tokens& line) const {
    bool has_word = false;
    bool has_sign = false;
    for (size_t at = 0; !line.peek(at).empty(); ++at) {
      has_word =
          has_word || (line.is_name(at) && known_.count(line.peek(at)) == 0);
      has_sign = has_sign || common::count_of(line.peek(at), "{}=<>") > 0 ||
                 line.peek(at) == "..";
    }
    if (!has_word || has_sign)
      throw line.error(
          "expected a domain such as X Y = {1..3} before any constraint, or # "
          "before a remark");
  }

  Value number() {
    const Value sign = in_->take("-") ? -1 : 1;
    if (!in_->is_number())
      throw in_->unexpected("a whole number, a name, false or true");
    if (in_->peek().size() > 9 ||
        (in_->peek().size() == 3 && in_->peek()[0] == '0'))
      throw in_->unexpected(
          "a number of up to nine digits, without thousands separators");
    return sign * common::parse_integer(in_->next(), "a number");
  }

  // Adds one value or one range to the variable's domain.
  void values(Variable* variable) {
    Type type = Type::kNumber;
    Value first = 0;
    Value last = 0;
    if (in_->peek() == "false" || in_->peek() == "true") {
      type = Type::kTruth;
      first = last = in_->next() == "true";
    } else if (in_->is_name()) {
      const std::string name = in_->next();
      type = Type::kName;
      const auto [entry, is_new] = known_.emplace(
          name, Expression{type,
                           {{Op::kConstant,
                             static_cast<Value>(problem_.names.size())}}});
      if (is_new) problem_.names.push_back(name);
      if (entry->second.code[0].op != Op::kConstant)
        throw in_->error(quote(name) + " is both a variable and a value");
      first = last = entry->second.code[0].operand;
    } else {
      first = number();
      last = in_->take("..") ? number() : first;
      if (last < first)
        throw in_->error(cat("the range ", first, "..", last, " is empty"));
    }
    Values& all = variable->domain;
    if (!all.empty() && variable->type != type)
      throw in_->error(cat("the domain has both ", type_name(variable->type),
                           " and ", type_name(type)));
    variable->type = type;
    for (Value value = first; value <= last; ++value) {
      if (all.size() == kMaxValues)
        throw in_->error(
            cat("the domain passes the limit of ", kMaxValues, " values"));
      if (std::count(all.begin(), all.end(), value) > 0)
        throw in_->error("the domain has a value twice");
      all.push_back(value);
    }
  }

  void domain() {
    if (!problem_.constraints.empty())
      throw in_->error(
          "found a domain after a constraint; expected all the domains first");
    std::vector<std::string> names;
    while (!in_->take("=")) {
      if (!in_->take(",")) names.push_back(in_->next());
    }
    in_->expect("{");
    Variable variable = {};
    do {
      values(&variable);
      in_->take(",");
    } while (!in_->take("}"));
    in_->expect("");
    double size = 0;
    for (const Value value : variable.domain)
      size = std::max<double>(size, std::abs(value));
    for (const std::string& name : names) {
      const Value index = problem_.variables.size();
      if (problem_.variables.size() == kMaxVariables)
        throw in_->error(
            cat("the file passes the limit of ", kMaxVariables, " variables"));
      if (!known_
               .emplace(
                   name,
                   Expression{variable.type, {{Op::kVariable, index}}, size})
               .second)
        throw in_->error(quote(name) + " is already a variable or a value");
      problem_.variables.emplace_back(variable).name = name;
    }
  }

  void expect_type(Type found, Type due, std::string_view user) const {
    if (found != due)
      throw in_->error(cat(user, " needs ", type_name(due), ", but found ",
                           type_name(found)));
  }

  Expression combine(Expression left, const Operator& with,
                     const Expression& right) const {
    const bool takes_any = with.op == Op::kEqual || with.op == Op::kUnequal;
    if (takes_any && left.type != right.type)
      throw in_->error(cat(type_name(left.type), " is compared with ",
                           type_name(right.type)));
    for (const Type type : {left.type, right.type}) {
      if (!takes_any)
        expect_type(type, with.level < kNot ? Type::kTruth : Type::kNumber,
                    quote(with.sign));
    }
    left.size = with.level == kProduct ? left.size * right.size
                : with.level == kSum   ? left.size + right.size
                                       : 1;
    if (left.size > 9e18)
      throw in_->error("a result could be too large; it must fit in 64 bits");
    left.type = with.level > kCompare ? Type::kNumber : Type::kTruth;
    left.code.insert(left.code.end(), right.code.begin(), right.code.end());
    left.code.push_back({with.op});
    return left;
  }

  Expression apply(Op op, Type type, std::string_view sign,
                   Expression operand) const {
    expect_type(operand.type, type, quote(sign));
    operand.code.push_back({op});
    return operand;
  }

  Expression operand() {
    if (in_->take("not"))
      return apply(Op::kNot, Type::kTruth, "not", expression(kNot));
    if (in_->take("-"))
      return apply(Op::kNegate, Type::kNumber, "-", expression(kOperand));
    if (in_->take("abs"))
      return apply(Op::kAbs, Type::kNumber, "abs", in_brackets());
    if (in_->peek() == "(") return in_brackets();
    if (in_->peek() == "false" || in_->peek() == "true")
      return {Type::kTruth, {{Op::kConstant, in_->next() == "true"}}};
    if (!in_->is_name()) {
      const Value value = number();
      return {
          Type::kNumber, {{Op::kConstant, value}}, static_cast<double>(value)};
    }
    const std::string name = in_->next();
    if (known_.count(name) == 0)
      throw in_->error(quote(name) +
                       " is neither a variable nor a value of one");
    return known_.at(name);
  }

  Expression in_brackets() {
    in_->expect("(");
    brackets_.see('(', in_->line());
    Expression inside = expression();
    in_->expect(")");
    brackets_.see(')', in_->line());
    return inside;
  }

  // An expression whose operators are of this level or tighter.
  Expression expression(int level = kIff) {
    if (++depth_ > 200)
      throw in_->error(
          "the constraint is nested deeper than the limit of 200 operators");
    Expression left = operand();
    for (bool has_compared = false;;) {
      const Operator* with = std::find_if(
          std::begin(kOperators), std::end(kOperators),
          [&](const Operator& one) { return one.sign == in_->peek(); });
      if (with == std::end(kOperators) || with->level < level) break;
      if (std::exchange(has_compared, with->level == kCompare) && has_compared)
        throw in_->error(
            "found two comparisons in a row; expected 'and' between them");
      in_->next();
      // A -> B -> C is A -> (B -> C). The other operators group from the left.
      left =
          combine(std::move(left), *with,
                  expression(with->level + (with->level == kImplies ? 0 : 1)));
    }
    --depth_;
    return left;
  }

  void add(const std::string& text, const Expression& whole) {
    expect_type(whole.type, Type::kTruth, "a constraint");
    if ((steps_ += whole.code.size()) > kMaxSteps)
      throw in_->error("the constraints pass the limit of 2 million terms");
    std::vector<int> scope;
    for (const auto& [op, operand] : whole.code) {
      if (op == Op::kVariable &&
          std::count(scope.begin(), scope.end(), operand) == 0)
        scope.push_back(operand);
    }
    if (scope.empty())
      throw in_->error(cat("the constraint ", quote(text), " has no variable"));
    problem_.constraints.push_back({text, scope, whole.code});
  }

  void constraint() {
    if (!in_->take("different")) {
      const Expression whole = expression();
      in_->expect("");
      return add(in_->typed_from(0), whole);
    }
    in_->expect("(");
    std::vector<std::pair<std::string, Expression>> terms;
    do {
      const size_t start = in_->place();
      const Expression term = expression(kSum);
      terms.emplace_back(in_->typed_from(start), term);
    } while (in_->take(","));
    if (terms.size() < 2) throw in_->unexpected("',' and another variable");
    in_->expect(")");
    in_->expect("");
    for (auto a = terms.begin(); a != terms.end(); ++a) {
      for (auto b = a + 1; b != terms.end(); ++b)
        add(cat(a->first, " != ", b->first),
            combine(a->second, {"!=", Op::kUnequal, kCompare}, b->second));
    }
  }

  Problem problem_;
  // The variables, and the values that are names.
  std::map<std::string, Expression> known_;
  Tokens* in_ = nullptr;  // the line that is being read
  common::Brackets brackets_;
  int depth_ = 0;
  size_t steps_ = 0;
};

}  // namespace

Problem read_problem(std::string_view bytes) {
  const std::string text = common::uncoloured_text(bytes);
  return Reader().read(common::split_lines(text));
}

}  // namespace trace::csp
