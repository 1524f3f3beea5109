// Copyright 2026 The ai-course-solvers contributors.
// The settings of a class's run, kept beside its results so that --only can
// grade a student in the same way.
#pragma once

#include <string>

#include "tests/tools/grade/settings.h"

namespace grade {

// The hidden files that go with the gradebook and with the folder of pages.
Paths record_paths(const common::Options& options);

// A record has a fingerprint of the points and the problems on its first line,
// and then the options that set them and the limits, one on each line.
std::string record_text(const common::Options& options,
                        const Settings& settings);

// With --only, this first adds the recorded options that are not given. Throws
// common::BadInput if the points or the problems would then differ, or if there
// are results with no record and no --points.
Settings settings_as_recorded(common::Options* options);

}  // namespace grade
