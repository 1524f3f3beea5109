// Copyright 2026 The ai-course-solvers contributors.
// What a student has handed in, and the program that is made of it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>

#include "tests/tools/grade/system/process.h"

namespace grade {

// A student in Canvas's download.
struct Student {
  std::string name;  // "lastfirst"
  std::string id;    // Canvas's number for the user, or an anonymous ID
  bool is_late = false;
  bool is_anonymous = false;
  bool is_ambiguous = false;  // The file's name could be split in another way.
  std::map<std::string, fs::path> files;  // by the names that the student gave
  // The files that share that name with another, and so could not get it back:
  // from "helper-1.py" to "helper.py".
  std::map<std::string, std::string> versions;
};

struct Submission {
  std::string name;  // the path as it was typed, or "lastfirst_101"
  std::optional<Student> student = {};
};

// The paths after `root` are relative to it.
struct Program {
  auto fields() {
    return std::tie(root, source, verdict, file, folder, borrowed, replaced,
                    python);
  }

  fs::path root;  // our copy of the submission; each run copies it again
  fs::path source;
  Verdict verdict = {};  // right if it can be run
  fs::path file = {};    // what is run: the source, or what was built from it
  fs::path folder = {};  // where it is run
  Words borrowed = {};   // the names of the starter files as they were given
  Words replaced = {};   // and of those that the student has changed
  std::string python = {};  // the command of its interpreter, if it needs one
};

}  // namespace grade
