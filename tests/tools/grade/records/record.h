// Copyright 2026 The ai-course-solvers contributors.
// What a run on a class leaves for later ones, in a hidden file beside the
// gradebook and in another among the pages. Its first line has a fingerprint of
// the points and the problems, and one of the gradebook. Each further line is
// an option that sets those, or a limit.
#pragma once

#include "tests/tools/grade/records/gradebook.h"
#include "tests/tools/grade/settings.h"

namespace grade {

// The rows that this run must keep. It keeps none if it is on the whole class,
// and the gradebook is still as the recorded run left it.
Gradebook kept_rows(const common::Options& options);

// First adds the recorded points to the options, unless they are given. A run
// that `keeps_results` gets all the recorded options, and common::BadInput is
// thrown if its points or problems would differ, or are not known.
Settings settings_as_recorded(common::Options* options, bool keeps_results);

// Writes the gradebook, if one is asked for, and then the records. A run that
// `keeps_results` leaves the records of those results as they are.
void write_with_records(const common::Options& options,
                        const Settings& settings, const Gradebook& gradebook,
                        bool keeps_results);

}  // namespace grade
