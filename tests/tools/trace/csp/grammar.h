// Copyright 2026 The ai-course-solvers contributors.
// What the three parts of the reader share. read.cpp follows the lines of the
// file, and calls on read_domain.cpp and read_constraint.cpp for the rest.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tests/tools/trace/csp/problem.h"
#include "tests/tools/trace/csp/tokens.h"

namespace trace::csp {

// What a name stands for: a variable, or a value of one.
struct Meaning {
  Type type;
  Step step;
  double size = 1;  // Its value is never further from 0 than this.
};

// The problem as far as it has been read.
struct Draft {
  bool knows(const std::string& name) const { return meanings.count(name) > 0; }
  bool has_variable(const std::string& name) const {
    return knows(name) && meanings.at(name).step.op == Op::kVariable;
  }

  Problem problem;
  std::map<std::string, Meaning> meanings;
  // The values that are names, each under its spelling in lower case.
  std::map<std::string, std::string> spellings;
  size_t steps = 0;  // in all the constraints
};

// A domain that a message can offer, such as "A, B = {false, true}".
std::string domain_for(const std::vector<std::string>& names, bool is_logic);

// A function that reads moves past its tokens, or throws common::BadInput.

// How many of the next tokens are a list of names, with its commas.
int length_of_names(const Tokens& in, int ahead = 0);
// Whether a list of names, a sign such as = and a brace are next.
bool is_domain(const Tokens& in, int ahead = 0);
std::vector<std::string> read_names(Tokens* in);
// Reads {...}, and adds a variable with those values for each name.
void read_domain(const std::vector<std::string>& names, Tokens* in,
                 Draft* draft);
// A whole number without a sign.
Value read_number(Tokens* in);

// Reads the rest of the line.
void read_constraints(Tokens* in, Draft* draft);

}  // namespace trace::csp
