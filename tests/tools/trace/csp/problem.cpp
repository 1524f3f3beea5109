// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/problem.h"

#include <cstdlib>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/strings.h"

namespace trace::csp {

const char* type_name(Type type) {
  return type == Type::kNumber ? "a number"
         : type == Type::kName ? "a name"
                               : "true or false";
}

Domains Problem::domains() const {
  Domains all;
  for (const Variable& variable : variables) all.push_back(variable.domain);
  return all;
}

std::vector<std::string> Problem::unconstrained() const {
  std::vector<bool> is_constrained(variables.size());
  for (const Constraint& constraint : constraints) {
    for (const int variable : constraint.scope) is_constrained[variable] = true;
  }
  std::vector<std::string> free;
  for (size_t i = 0; i < variables.size(); ++i) {
    if (!is_constrained[i]) free.push_back(variables[i].name);
  }
  return free;
}

std::string Problem::write_value(int variable, Value value) const {
  const Type type = variables[variable].type;
  if (type == Type::kTruth) return value != 0 ? "true" : "false";
  return type == Type::kName ? names[value] : std::to_string(value);
}

std::string Problem::write_domain(int variable, const Values& domain) const {
  std::string text;
  for (const Value value : domain)
    text += (text.empty() ? "" : ",") + write_value(variable, value);
  return common::cat(variables[variable].name, "={", text, '}');
}

bool Tester::holds(const Constraint& constraint, const Values& values) {
  add_work(constraint.code.size());
  if (stack_.size() <= constraint.code.size())
    stack_.resize(constraint.code.size() + 1);
  // The value on top of the stack is kept in `b`.
  Value* below = stack_.data();
  Value b = 0;
  for (const auto& [op, operand] : constraint.code) {
    const Value a = op >= Op::kTimes ? *--below : 0;
    if (op <= Op::kVariable) *below++ = b;
    switch (op) {
      case Op::kConstant:
        b = operand;
        break;
      case Op::kVariable:
        b = values[operand];
        break;
      case Op::kNegate:
        b = -b;
        break;
      case Op::kAbs:
        b = std::abs(b);
        break;
      case Op::kNot:
        b = 1 - b;
        break;
      case Op::kTimes:
        b = a * b;
        break;
      case Op::kPlus:
        b = a + b;
        break;
      case Op::kMinus:
        b = a - b;
        break;
      case Op::kEqual:
      case Op::kIff:
        b = a == b;
        break;
      case Op::kUnequal:
        b = a != b;
        break;
      case Op::kLess:
        b = a < b;
        break;
      case Op::kAtMost:
      case Op::kImplies:
        b = a <= b;
        break;
      case Op::kGreater:
        b = a > b;
        break;
      case Op::kAtLeast:
        b = a >= b;
        break;
      case Op::kAnd:
        b = a & b;
        break;
      case Op::kOr:
        b = a | b;
        break;
    }
  }
  return b != 0;
}

void Tester::give_up() {
  throw common::LimitReached(
      "the search passes its limit of about ten seconds of work");
}

}  // namespace trace::csp
