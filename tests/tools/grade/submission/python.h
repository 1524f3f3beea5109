// Copyright 2026 The ai-course-solvers contributors.
// Finds a Python interpreter, and learns what it needs in order to run.
#pragma once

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

  std::string trouble;  // why it cannot be used; empty if it can
  Words words;          // the command that starts it, if it can be used
  Words environment;
  Paths files;
  std::set<std::string> modules;  // those that it can import by itself
};

// The interpreter that a command such as "python3" starts.
Python find_python(const std::string& command, const Settings& settings,
                   const fs::path& scratch);

}  // namespace grade
