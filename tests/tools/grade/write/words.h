// Copyright 2026 The ai-course-solvers contributors.
// Verdicts and marks in words. No code reads these words again.
#pragma once

#include <string>

#include "tests/tools/grade/mark.h"

namespace grade {

// What is wrong, in one line.
std::string why(const Verdict& verdict, const Assignment& assignment,
                Due due = Due::kAnswer);
// The table's cell for a mark. It is empty for full marks.
std::string first_fault(const Mark& mark, const Assignment& assignment);
// What a held student has done, and what the grader should do.
std::string advice_on(Hold hold);
// "37.5", with two decimals at most, as Canvas keeps them.
std::string number_text(double number);

}  // namespace grade
