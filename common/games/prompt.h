// Copyright 2026 The ai-course-solvers contributors.
// Asking a person for a move.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace common {

// Shows the prompt on standard error, and asks again until `take` accepts the
// reply without throwing BadInput. It gives up at the end of input, or if the
// person types q or quit.
void ask(const std::string& prompt,
         const std::function<void(std::string_view)>& take);

}  // namespace common
