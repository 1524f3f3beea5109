// Copyright 2026 The ai-course-solvers contributors.
// Verdicts and marks in words. No code reads these words again.
#pragma once

#include <string>

#include "tests/tools/grade/mark.h"

namespace grade {

// What is wrong, in one line.
std::string why(const Verdict& verdict, const Assignment& assignment,
                Due due = Due::kAnswer);
// The table's cell for a score. It is empty for full marks.
std::string first_fault(const Score& score, const Assignment& assignment);
// "7 of 20", or "not graded".
std::string score_text(const Score& score, const Assignment& assignment);
// "37.5", with two decimals at most, as Canvas keeps them.
std::string number_text(double number);

}  // namespace grade
