// Copyright 2026 The ai-course-solvers contributors.
// Random changes to a text, for property tests.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "common/random.h"

namespace tests {

std::string one_of(std::initializer_list<std::string_view> choices,
                   common::Random* random);

// The same UTF-8 text as some editor might save it: with other line ends, odd
// spaces, blank lines around it, and a byte-order mark.
std::string resave(std::string_view text, common::Random* random);

// The text with a few bytes or runs changed, dropped or repeated.
std::string damage(std::string text, common::Random* random);

}  // namespace tests
