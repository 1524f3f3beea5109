// Copyright 2026 The ai-course-solvers contributors.
// Reads an expression, checks its types, and turns it into code.
//
//   expression = operand, {OPERATOR, operand}
//   operand    = NUMBER | NAME | "false" | "true"
//              | ["abs"], "(", expression, ")"
//              | "[", expression, "]"
//              | "|", sum, "|"
//              | "-", operand
//              | "not", expression
//
// A sum has no operator looser than + and -. So a bar that follows one closes
// it, and any other bar after an operand means "or".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/read/brackets.h"
#include "tests/tools/trace/csp/grammar.h"

namespace trace::csp {

// How tightly the operators bind, from the loosest to the tightest.
enum class Level {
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

// One comparison of a chain such as X < Y < Z.
struct Link {
  std::string text;
  Code code;
};

// What an expression is made of outside its brackets. That shows whether an =
// in it may be meant to stand between whole formulas.
struct Parts {
  bool are_joined = false;  // by and, or, -> or <->
  bool has_formula = true;  // a part that is no comparison
  int equalities = 0;       // = and != between truth values
  int open_equalities = 0;  // those that have neither true nor false as a side
};

struct Expression {
  Type type;
  Code code;
  double size = 1;               // Its value is never further from 0 than this.
  std::vector<Link> links = {};  // if it is a chain and nothing more
  Parts parts = {};
};

// Its functions throw common::BadInput.
class ExpressionReader {
 public:
  ExpressionReader(Tokens* in, const Draft& draft) : in_(in), draft_(draft) {}

  // An expression whose operators are of this level or tighter.
  Expression expression(Level level = Level::kIff);
  // The `sign` is the operator as a message should quote it.
  Expression combine(Expression left, Op op, const Expression& right,
                     std::string_view sign) const;
  // Throws if the constraints would have too many steps with so many more.
  void expect_room(size_t steps) const;
  // The error for a token that follows an operand, where `end` could stand.
  common::BadInput no_operator(std::string_view end) const;

 private:
  Expression chain(Expression left, int start);
  void refuse_loose_equality(const Parts& parts, int start) const;
  common::BadInput loose_equality() const;
  Expression operand();
  Expression negation(std::string_view sign);
  Expression named();
  Expression in_brackets();
  Expression apply(Op op, Expression inside, std::string_view sign) const;
  void expect_type(Type found, Type due, std::string_view sign) const;

  Tokens* in_;
  const Draft& draft_;
  common::Brackets brackets_;
  int depth_ = 0;
};

}  // namespace trace::csp
