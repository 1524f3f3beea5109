// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/system/pool.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <stdexcept>
#include <string>

#include "common/strings.h"
#include "tests/tools/grade/faults.h"
#include "tests/tools/grade/system/signals.h"

namespace grade {
namespace {

using common::cat;

Fields result_of(const std::function<Fields()>& work) {
  try {
    return work();
  } catch (const Rejected& fault) {
    return {common::escape(fault.what()), fault.messages};
  } catch (const std::exception& fault) {
    return {kNotGraded + common::escape(fault.what())};
  } catch (const Stopped&) {
    return {};
  }
}

}  // namespace

Pool::Pool(size_t at_once) : at_once_(at_once) {
  watch_signals();
  std::string name = (fs::temp_directory_path() / "grade-XXXXXX").string();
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

void Pool::run(const std::string& activity, size_t count, const Work& work,
               const Done& done) {
  for (size_t started = 0; started < count || !running_.empty();) {
    while (started < count && running_.size() < at_once_)
      start(started++, work);
    if (progress_.is_due())
      progress_.show(cat(activity, ' ', started, " of ", count));
    const auto ended = running_.extract(wait_briefly(nullptr, nullptr));
    if (stop_signal() != 0) throw Stopped();
    if (!ended.empty()) done(ended.mapped(), collect(ended.mapped()));
  }
  progress_.clear();
}

fs::path Pool::scratch_of(size_t job) const { return root_ / cat("job", job); }

void Pool::start(size_t job, const Work& work) {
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
  const Fields result = result_of([&] { return work(job, scratch); });
  remove_folder(scratch);
  // The file holds the number of fields, and then each one after its length.
  std::ofstream file(scratch.string() + ".result", std::ios::binary);
  file << result.size();
  for (const std::string& field : result)
    file << ' ' << field.size() << ' ' << field;
  file.close();
  _exit(0);
}

Fields Pool::collect(size_t job) const {
  const std::string path = scratch_of(job).string() + ".result";
  std::ifstream file(path, std::ios::binary);
  size_t count = 0;
  file >> count;
  Fields result(count);
  for (std::string& field : result) {
    size_t length = 0;
    file >> length;
    field.resize(length);
    file.ignore().read(field.data(), length);
  }
  fs::remove(path);
  remove_folder(scratch_of(job));
  if (file && count > 0) return result;
  return {cat(kNotGraded, "the process that watched it was killed, or the ",
              "disk is full; grade it again")};
}

}  // namespace grade
