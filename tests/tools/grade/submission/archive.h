// Copyright 2026 The ai-course-solvers contributors.
// Unpacking archives with the system's tar and unzip.
#pragma once

#include "tests/tools/grade/system/files.h"

namespace grade {

// The most that one submission may unpack to.
constexpr int64_t kMaxSubmissionMiB = 64;

// Judges by the name: .zip, .tar.gz, .tgz or .tar.
bool is_archive(const fs::path& path);

// Unpacks into the new folder `to`. Throws Rejected if the archive is damaged,
// holds more than `most_mib`, or names a path outside itself.
void unpack(const fs::path& archive, const fs::path& to, int64_t most_mib,
            const fs::path& scratch);

}  // namespace grade
