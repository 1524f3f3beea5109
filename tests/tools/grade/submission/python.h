// Copyright 2026 The ai-course-solvers contributors.
// Finding Python, and reading what its error messages say about the machine.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "tests/tools/grade/settings.h"
#include "tests/tools/grade/system/process.h"

namespace grade {

struct Python {
  Words words;                    // the command that starts it
  std::set<std::string> modules;  // those that it can import by itself
};

// The interpreter that a command such as "python3" starts, if it works.
std::optional<Python> find_python(const std::string& command,
                                  const Settings& settings,
                                  const fs::path& scratch);

// That of --python, or else python3. Throws NotGraded if it is missing.
Python usual_python(const Settings& settings, const fs::path& scratch);

// Makes a run the same under any locale and on any day.
Words python_environment();

// Whether the errors that Python 3 printed show a program written for Python 2.
bool looks_like_python2(const std::string& errors);

// Throws NotGraded if the errors end with a Python or a module that is missing,
// or with one of the `borrowed` starter files that cannot be imported.
void blame_machine(const std::string& errors, const Words& borrowed);

}  // namespace grade
