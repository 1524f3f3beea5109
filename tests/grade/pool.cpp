// Copyright 2026 The ai-course-solvers contributors.
#include "tests/grade/pool.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>  // NOLINT
#include <stdexcept>
#include <string>
#include <utility>

#include "common/tools/output.h"
#include "tests/grade/process.h"

namespace grade {

using common::cat;

Pool::Pool(size_t jobs)
    : jobs_(jobs),
      root_(std::filesystem::absolute(std::filesystem::temp_directory_path() /
                                      "grade-XXXXXX")) {
  watch_signals();
  if (mkdtemp(root_.data()) == nullptr)
    throw std::runtime_error(
        cat(root_, ": cannot make it: ", std::strerror(errno)));
}

Pool::~Pool() {
  for (const auto& [process, job] : running_) kill(process, SIGTERM);
  while (wait(nullptr) > 0 || errno == EINTR) continue;
  remove_folder(root_);
}

void Pool::start(const std::function<Attempt(const std::string&)>& work,
                 std::function<void(Attempt)> done) {
  wait_until(jobs_ - 1);
  const std::string folder = cat(root_, '/', ++started_);
  std::filesystem::create_directory(folder);
  const pid_t process = fork();
  if (process < 0)
    throw std::runtime_error(
        cat("cannot start a process: ", std::strerror(errno)));
  if (process > 0) {
    running_[process] = {folder, std::move(done)};
    return;
  }
  try {
    const Attempt result = work(folder);
    put_file(folder + ".result", cat(result.fault, '\n', result.answer));
  } catch (const std::exception& error) {
    common::note(cat("grade: ", error.what()));
  }
  _exit(0);
}

void Pool::wait_until(size_t most) {
  while (stop_signal() == 0 && running_.size() > most) {
    while_waiting();
    const auto ended = running_.extract(wait_briefly(-1, nullptr));
    if (ended.empty() || stop_signal() != 0) continue;
    const auto& [folder, done] = ended.mapped();
    const std::string result =
        file_start(folder + ".result")
            .value_or("its run could not be completed\n");
    remove_folder(folder);
    const size_t end = result.find('\n');
    done({result.substr(0, end), result.substr(end + 1)});
  }
  if (stop_signal() != 0) throw Stopped();
}

}  // namespace grade
