// Copyright 2026 The ai-course-solvers contributors.
// The loop behind --check: one line for each answer file.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/strings.h"
#include "common/tools/input.h"
#include "common/tools/options.h"
#include "common/tools/output.h"

namespace common {

// The first thing wrong with an answer, in words; nothing if it is right.
using Fault = std::optional<std::string>;

// `judge` maps a file's bytes to a Fault, or throws BadInput if it cannot read
// them.
template <typename Judge>
Exit check_answers(const Options& options, Judge judge) {
  Exit exit = Exit::kAnswered;
  for (const std::string& path : options.answer_files()) {
    std::string verdict = "ok";
    try {
      if (const Fault fault = judge(read_file(path))) {
        verdict = cat("wrong\t", *fault);
      }
    } catch (const BadInput& error) {
      verdict = cat("unreadable\t",
                    error.line() > 0 ? cat("line ", error.line(), ": ") : "",
                    error.what());
    }
    if (verdict != "ok") exit = Exit::kNoSolution;
    // A spreadsheet would run such a name as a formula.
    const bool formula = !path.empty() && is_one_of(path.front(), "=+-@\"");
    print(cat(formula ? "./" : "", escape(path), '\t', verdict, '\n'));
  }
  return exit;
}

}  // namespace common
