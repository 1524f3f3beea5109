// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/settings.h"

#include <vector>

namespace sudoku {

Settings::Settings(const common::Options& options)
    : PuzzleSettings(options),
      method(options.choice<Method>("--method", kMethods)
                 .value_or(Method::kSearch)),
      form(options.choice<Form>("--form", {"csv", "grid", "line"})),
      shows_arcs(options.has("--arcs")),
      why(options.parsed("--why", read_question)) {
  const auto read_levels = [](std::string_view list) {
    std::vector<std::optional<Method>> levels;
    for (const std::string_view name : common::split(list, ','))
      levels.emplace_back(
          common::chosen<Method>("--needs", common::trim(name), kMethods));
    return levels;
  };
  needs = options.parsed("--needs", read_levels).value_or(needs);
  if (shows_arcs && !steps) steps = common::kUsualSteps;
  if (count && method != Method::kSearch)
    throw common::BadInput("--count needs --method search");
}

}  // namespace sudoku
