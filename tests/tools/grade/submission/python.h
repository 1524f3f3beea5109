// Copyright 2026 The ai-course-solvers contributors.
// Finding Python, and reading what its error messages say about the machine.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "tests/tools/grade/settings.h"
#include "tests/tools/grade/system/process.h"

namespace grade {

// An interpreter, as it describes itself.
struct Python {
  // Gives a command this interpreter's files and settings, and puts its folder
  // first on the PATH.
  void equip(Command* command) const;

  Words words;  // the command that starts it
  Words environment;
  Paths files;
  std::set<std::string> modules;  // those that it can import by itself
};

// The interpreter that a command such as "python3" starts, if it works.
std::optional<Python> find_python(const std::string& command,
                                  const Settings& settings,
                                  const fs::path& scratch);

// Throws NotGraded if the errors end with a Python or a module that is missing,
// or with one of the `borrowed` starter files that cannot be imported.
void blame_machine(const std::string& errors, const Words& borrowed);

}  // namespace grade
