// Copyright 2026 The ai-course-solvers contributors.
// What a run on a class leaves for later ones, in a hidden file beside the
// gradebook and in another among the pages. Its first line starts with a
// fingerprint of the points and the problems. Then come the options that set
// those or a limit, and beside the gradebook the lines of records/uploads.h.
#pragma once

#include "tests/tools/grade/records/gradebook.h"
#include "tests/tools/grade/records/uploads.h"
#include "tests/tools/grade/settings.h"

namespace grade {

// The rows that are there already. Throws common::BadInput.
Gradebook kept_rows(const common::Options& options);
Uploads recorded_uploads(const common::Options& options, const Gradebook& kept);

// First adds the recorded points to the options, unless they are given. A run
// that `keeps_results` gets all the recorded options, and common::BadInput is
// thrown if its points or problems would differ, or are not known.
Settings settings_as_recorded(common::Options* options, bool keeps_results);

// Writes the gradebook, if one is asked for, and then the records. A run that
// `keeps_results` leaves the recorded options of those results as they are.
void write_with_records(const common::Options& options,
                        const Settings& settings, const Gradebook& gradebook,
                        const Uploads& uploads, bool keeps_results);

}  // namespace grade
