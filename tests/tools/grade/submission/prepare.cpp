// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/submission/prepare.h"

#include <algorithm>
#include <vector>

#include "common/strings.h"
#include "tests/tools/grade/submission/build.h"
#include "tests/tools/grade/submission/gather.h"
#include "tests/tools/grade/submission/lint.h"
#include "tests/tools/grade/submission/python.h"
#include "tests/tools/grade/submission/sources.h"

namespace grade {

Prepared prepare(const Submission& submission,
                 const std::vector<Submission>& all,
                 const Assignment& assignment, const Settings& settings,
                 const fs::path& root, const fs::path& scratch) {
  fs::create_directory(root);
  const fs::path files = root / "files";
  const Paths sources =
      gather(submission, all, assignment, settings, files, scratch);

  Prepared prepared = {{}, sources};
  if (settings.lint) {
    const Verdict trouble = verdict_on([&] {
      prepared.lint = lint(files, sources[0], is_lone_file(submission),
                           assignment, settings, scratch);
    });
    prepared.lint.verdict = trouble;
  }

  const size_t most = assignment.needs_all ? SIZE_MAX : 4;
  for (size_t i = 0; i < std::min(sources.size(), most); ++i) {
    const fs::path& source = sources[i];
    // Each program is built in a copy of its own.
    Program program = {root / common::cat(i), source};
    program.python = settings.python.value_or("python3");
    program.verdict = verdict_on([&] {
      copy_missing(files, program.root);
      build(&program, i == 0, assignment, settings.starters, scratch);
    });
    prepared.programs.push_back(program);
    if (is_python(source) && !settings.python && find_program("python2") &&
        find_python("python3", settings, scratch).trouble.empty())
      prepared.programs.emplace_back(program).python = "python2";
  }
  remove_folder(files);
  return prepared;
}

}  // namespace grade
