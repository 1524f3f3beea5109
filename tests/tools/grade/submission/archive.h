// Copyright 2026 The ai-course-solvers contributors.
// Unpacking archives with the system's tar and unzip.
#pragma once

#include "tests/tools/grade/system/process.h"

namespace grade {

// Judges by the name: .zip, or .tar however it is compressed.
bool is_archive(const fs::path& path);

// Unpacks into the new folder `to`, and returns the names that are too long for
// that. Throws Rejected if the archive is damaged, holds more than `most_mib`,
// or names a path outside itself.
Words unpack(const fs::path& archive, const fs::path& to, int64_t most_mib,
             const fs::path& scratch);

}  // namespace grade
