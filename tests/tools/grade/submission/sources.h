// Copyright 2026 The ai-course-solvers contributors.
// Telling which of a student's files belong to an assignment, and which of them
// are the ones to run.
#pragma once

#include <string>

#include "tests/tools/grade/problems/assignment.h"
#include "tests/tools/grade/system/files.h"

namespace grade {

// These three judge by the suffix.
bool is_python(const fs::path& path);
bool is_c_source(const fs::path& path);  // C or C++
bool is_c_header(const fs::path& path);

// Whether it is a script or a compiled program, and not just a part of one.
bool is_program(const fs::path& file);
bool defines_main(const std::string& c_source);
bool imports_module(const std::string& python_source, const std::string& name);

// Whether a file's or folder's name is the stem and no more: "Tic-Tac-Toe.py".
bool is_named_exactly(const fs::path& name, const std::string& stem);

// False if the file, or else the nearest folder whose name tells anything, is
// named for another assignment.
bool may_belong(const fs::path& path, const Assignment& assignment);

// The files under `root` that may be a program for the assignment, the
// likeliest first. If `needs_evidence`, a file with an unknown name is taken
// only if the source speaks of the assignment.
Paths programs_in(const fs::path& root, const Assignment& assignment,
                  bool needs_evidence);

}  // namespace grade
