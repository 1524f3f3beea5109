// Copyright 2026 The ai-course-solvers contributors.
// What a student has handed in, and the program that is made of it.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "tests/tools/grade/system/process.h"

namespace grade {

// A student in Canvas's download.
struct Student {
  std::string name;  // "lastfirst"
  std::string id;    // Canvas's number for the user; empty if anonymous
  bool is_late = false;
  std::map<std::string, fs::path> files;  // by the names that the student gave
};

struct Submission {
  std::string name;  // the path as it was typed, or "lastfirst_101"
  std::optional<Student> student = {};
};

// The paths after `root` are relative to it.
struct Program {
  fs::path root;    // our copy of the submission; each run copies it again
  fs::path file;    // what is run: the source, or what was built from it
  fs::path folder;  // where it is run
  Words borrowed;   // the names of the starter files that were added
};

}  // namespace grade
