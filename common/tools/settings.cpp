// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/settings.h"

namespace common {

Settings::Settings(const Options& options)
    : arguments(options.arguments()),
      answer_files(options.answer_files()),
      strict(options.has("--strict")) {}

PuzzleSettings::PuzzleSettings(const Options& options)
    : Settings(options),
      steps(options.number("--steps", {0, INT64_MAX})),
      max_nodes(options.number("--max-nodes", {0, INT64_MAX})),
      count(options.number("--count", {1, INT64_MAX})),
      solved(options.has("--solved")),
      output(options.value("-o")),
      batch(options.value("--batch").value_or("-")),
      jobs(options.number("--jobs", {1, 1024})),
      generate(options.number("--generate", {0, 1'000'000}).value_or(0)),
      seed(options.number("--seed", {}).value_or(1)) {
  if (!steps && options.has("--explain")) steps = kUsualSteps;
}

}  // namespace common
