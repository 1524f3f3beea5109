// Copyright 2026 The ai-course-solvers contributors.
// Runs jobs side by side, each in a process and a scratch folder of its own.
#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "common/tools/progress.h"
#include "common/tools/stats.h"
#include "tests/tools/grade/system/files.h"

namespace grade {

// What a job hands back. The first field is its fault, which is empty if all
// went well. If the job throws, the fault comes from the exception.
using Fields = std::vector<std::string>;

class Pool {
 public:
  using Work = std::function<Fields(size_t job, const fs::path& scratch)>;
  using Done = std::function<void(size_t job, Fields result)>;

  explicit Pool(size_t at_once);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  // Ends the jobs that still run, and removes root().
  ~Pool();

  // A temporary folder for what must outlast one job.
  const fs::path& root() const { return root_; }

  // Does the jobs 0 to count - 1. `done` is called in this process as each one
  // ends. A terminal shows the `activity` and a count. Throws Stopped.
  void run(const std::string& activity, size_t count, const Work& work,
           const Done& done);

 private:
  fs::path scratch_of(size_t job) const;
  void start(size_t job, const Work& work);
  Fields collect(size_t job) const;

  size_t at_once_;
  fs::path root_;
  std::map<pid_t, size_t> running_;
  common::Progress progress_;
};

}  // namespace grade
