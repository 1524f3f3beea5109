// Copyright 2026 The ai-course-solvers contributors.
// What may stand around domains and constraints: headings, titles and labels.
// Anything that only looks like them is refused with common::BadInput.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tests/tools/trace/csp/grammar.h"

namespace trace::csp {

enum class Heading { kNone, kVariables, kDomains, kConstraints };
Heading heading_called(std::string_view word);

// Refuses a line that starts with a dash, or as in 1. or (a) or R1: does.
void refuse_label(const Tokens& in, const Draft& draft);

// For a line that is no domain, and stands above the constraints. Refuses it if
// it lists values, as D(P) = {1, 2} and X in [1, 5] do.
void refuse_odd_domain(const Tokens& in, bool is_at_top);

// The lines above the first domain. Only when all the variables are known can a
// title be told from a mistake.
class Titles {
 public:
  void add(const Tokens& line);
  void check(const Draft& draft);
  // The lines that have passed that check, in order.
  const common::Lines& passed() const { return passed_; }

  // Blames a line such as "X from 1 to 5" if the `constraint` needs its X.
  void refuse_domain_of(const Tokens& constraint, const Draft& draft) const;
  // For a file without a domain. Offers one for the names in its formulas.
  void refuse_formulas() const;

 private:
  std::vector<Tokens> unchecked_;
  common::Lines passed_;
  std::map<std::string, Tokens> by_first_name_;  // those that may give values
};

}  // namespace trace::csp
