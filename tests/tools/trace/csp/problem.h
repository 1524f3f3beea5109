// Copyright 2026 The ai-course-solvers contributors.
// A constraint satisfaction problem: variables, their domains and constraints.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace trace::csp {

using Value = int64_t;  // a number, 0 or 1 for false or true, or a name's index
using Values = std::vector<Value>;
using Domains = std::vector<Values>;  // one for each variable

enum class Type { kNumber, kName, kTruth };
// "a number", "a name" or "true or false"
const char* type_name(Type type);

struct Variable {
  std::string name;
  Type type;
  Values domain;
};

enum class Op {
  kConstant,
  kVariable,
  kNegate,
  kAbs,
  kNot,
  kTimes,
  kPlus,
  kMinus,
  kEqual,
  kUnequal,
  kLess,
  kAtMost,
  kGreater,
  kAtLeast,
  kAnd,
  kOr,
  kImplies,
  kIff,
};

// An expression in postfix order: X + 1 is X, 1, +.
struct Step {
  Op op;
  Value operand = 0;  // the constant, or the variable's index
};
using Code = std::vector<Step>;

struct Constraint {
  std::string text;
  std::vector<int> scope;  // its variables, in the order in which it names them
  Code code;
};

struct Problem {
  Domains domains() const;
  // The names of the variables that are in no constraint.
  std::vector<std::string> unconstrained() const;
  std::string write_value(int variable, Value value) const;
  // "X={0,1}"
  std::string write_domain(int variable, const Values& domain) const;

  std::vector<Variable> variables;
  std::vector<std::string> names;  // of the values that are names
  std::vector<Constraint> constraints;
};

// Throws common::BadInput.
Problem read_problem(std::string_view bytes);

// The unit of work is one step of a constraint's code, or one look at a
// variable or an arc. That takes a few nanoseconds. Other things are counted by
// their time.
namespace work {
constexpr int64_t kLookUp = 4;   // finding a domain, or a member of a set
constexpr int64_t kInsert = 10;  // adding a member to a set
constexpr int64_t kTrial = 30;   // trying a value, and noting what it leaves
constexpr int64_t kQueue = 40;   // making an empty queue
constexpr int64_t kByte = 20;  // writing one, so a key has about 100 MB at most
// One unit moves this many values, or clears this many flags.
constexpr int64_t kValuesMoved = 16;
constexpr int64_t kFlagsCleared = 256;
}  // namespace work

// Tests constraints, and counts that work so that every search ends.
class Tester {
 public:
  // `values` has a value for each variable, of which only the scope's matter.
  bool holds(const Constraint& constraint, const Values& values);
  // Throws common::LimitReached after about ten seconds' worth.
  void add_work(int64_t units) {
    if ((work_ += units) > kMaxWork) give_up();
  }
  void add_writing(std::string_view text) {
    add_work(work::kByte * text.size());
  }

 private:
  static constexpr int64_t kMaxWork = 2'500'000'000;
  [[noreturn]] static void give_up();

  Values stack_;
  int64_t work_ = 0;
};

}  // namespace trace::csp
