// Copyright 2026 The ai-course-solvers contributors.
// Runs jobs side by side, each in a process and a scratch folder of its own.
#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/tools/progress.h"
#include "tests/tools/grade/system/parcel.h"
#include "tests/tools/grade/verdict.h"

namespace grade {

class Pool {
 public:
  explicit Pool(size_t at_once);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  // Ends the jobs that still run, and removes root().
  ~Pool();

  // A temporary folder for what must outlast one job.
  const fs::path& root() const { return root_; }

  // The results of work(job, scratch) for the jobs 0 to count - 1. A Result has
  // a `verdict`, which also tells of a job that has thrown or was killed. A
  // terminal shows the `activity` and a count. Throws Stopped.
  template <typename Result, typename Work>
  std::vector<Result> run(const std::string& activity, size_t count,
                          Work work) {
    const auto packed = [&](size_t job, const fs::path& scratch) {
      Result result;
      const Verdict thrown = verdict_on([&] { result = work(job, scratch); });
      if (!thrown.is_right()) result.verdict = thrown;
      Parcel parcel;
      parcel.carry(&result);
      return parcel.bytes();
    };
    std::vector<Result> results;
    for (std::optional<std::string>& bytes : run_all(activity, count, packed)) {
      results.emplace_back().verdict = {
          Kind::kNotGraded, Reason::kStated,
          "the process that watched it was killed, or the disk is full; grade "
          "it again"};
      if (bytes) Parcel(std::move(*bytes)).carry(&results.back());
    }
    return results;
  }

 private:
  using Job = std::function<std::string(size_t job, const fs::path& scratch)>;

  std::vector<std::optional<std::string>> run_all(const std::string& activity,
                                                  size_t count,
                                                  const Job& work);
  fs::path scratch_of(size_t job) const;
  void start(size_t job, const Job& work);
  std::optional<std::string> collect(size_t job) const;

  size_t at_once_;
  fs::path root_;
  std::map<pid_t, size_t> running_;
  common::Progress progress_;
};

}  // namespace grade
