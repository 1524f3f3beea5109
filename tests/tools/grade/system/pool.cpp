// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/system/pool.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/draft.h"
#include "common/strings.h"
#include "tests/tools/grade/system/signals.h"

namespace grade {

using common::cat;

Pool::Pool(size_t at_once) : at_once_(at_once) {
  watch_signals();
  std::string name = common::temporary_folder() + "/grade-XXXXXX";
  if (mkdtemp(name.data()) == nullptr)
    throw std::runtime_error(
        cat(name, ": cannot make it: ", std::strerror(errno)));
  root_ = fs::canonical(name);
}

Pool::~Pool() {
  for (const auto& job : running_) kill(job.first, SIGTERM);
  while (wait(nullptr) > 0 || errno == EINTR) continue;
  remove_folder(root_);
}

std::vector<std::optional<std::string>> Pool::run_all(
    const std::string& activity, size_t count, const Job& work) {
  std::vector<std::optional<std::string>> results(count);
  for (size_t started = 0; started < count || !running_.empty();) {
    while (started < count && running_.size() < at_once_)
      start(started++, work);
    if (progress_.is_due())
      progress_.show(cat(activity, ' ', started, " of ", count));
    const auto ended = running_.extract(wait_briefly(nullptr, nullptr));
    if (stop_signal() != 0) throw Stopped();
    if (!ended.empty()) results[ended.mapped()] = collect(ended.mapped());
  }
  progress_.clear();
  return results;
}

fs::path Pool::scratch_of(size_t job) const { return root_ / cat("job", job); }

void Pool::start(size_t job, const Job& work) {
  const fs::path scratch = scratch_of(job);
  fs::create_directory(scratch);
  const pid_t process = fork();
  if (process < 0)
    throw std::runtime_error(
        cat("cannot start a process: ", std::strerror(errno)));
  if (process > 0) {
    running_[process] = job;
    return;
  }
  // The result gets its name only once it is whole.
  try {
    put_file(scratch / "result", work(job, scratch));
    fs::rename(scratch / "result", scratch.string() + ".result");
  } catch (...) {
    // There is no result then. This process must never return to our caller.
  }
  remove_folder(scratch);
  _exit(0);
}

std::optional<std::string> Pool::collect(size_t job) const {
  const fs::path path = scratch_of(job).string() + ".result";
  remove_folder(scratch_of(job));
  if (!fs::exists(path)) return std::nullopt;
  std::string bytes = file_part(path, 0, size_of(path));
  fs::remove(path);
  return bytes;
}

}  // namespace grade
