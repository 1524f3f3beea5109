// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/system/process.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "common/tools/stats.h"
#include "tests/tools/grade/system/family.h"
#include "tests/tools/grade/system/signals.h"

// Only some systems declare this in <unistd.h>.
extern char** environ;  // NOLINT

namespace grade {
namespace {

using common::cat;

#ifdef __APPLE__
constexpr int64_t kMaxRssUnit = 1;
#else
constexpr int64_t kMaxRssUnit = 1024;
#endif

void set_limit(int resource, double most) {
  const rlimit limit = {static_cast<rlim_t>(most), static_cast<rlim_t>(most)};
  setrlimit(static_cast<decltype(RLIMIT_CPU)>(resource), &limit);
}

// All that a student's program learns of our environment.
Words environment_of(const Command& command, const fs::path& work) {
  if (command.is_trusted) return command.environment;
  // A leak is no fault here, and the search for leaks fails under Landlock.
  Words settings = {"PATH=" + usable_path(command.access),
                    "HOME=" + work.string(),
                    "TMPDIR=" + work.string(),
                    "PWD=" + command.folder.string(),
                    "LANG=C.UTF-8",
                    "ASAN_OPTIONS=detect_leaks=0"};
  for (const char* name : {"LD_LIBRARY_PATH", "DEVELOPER_DIR", "SDKROOT"}) {
    if (const char* value = std::getenv(name))
      settings.push_back(cat(name, '=', value));
  }
  settings.insert(settings.end(), command.environment.begin(),
                  command.environment.end());
  return settings;
}

// Turns this process into the command.
[[noreturn]] void become(Command command, const Limits& limits,
                         const fs::path& scratch, int input) {
  setsid();  // It gets a process group of its own, and has no terminal.
  dup2(input, STDIN_FILENO);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    dup2(open((scratch / cat(stream)).c_str(),
              O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0600),
         stream);
  }
  set_limit(RLIMIT_FSIZE, limits.file_mib * kMiB + 1);
  set_limit(RLIMIT_CORE, 0);
  // The Meter normally acts first. This ends the command if we are killed.
  set_limit(RLIMIT_CPU, std::min(4 * limits.cpu_seconds + 2, 1e6));
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  // The streams are named too, so that /dev/stdout can be opened.
  Paths& writable = command.access.writable;
  writable.insert(writable.end(), {work_folder(scratch), scratch / "0",
                                   scratch / "1", scratch / "2"});
  std::vector<char*> argv(command.words.size() + 1);
  for (size_t i = 0; i < command.words.size(); ++i)
    argv[i] = command.words[i].data();
  const Words environment = environment_of(command, work_folder(scratch));
  if (chdir(command.folder.c_str()) == 0 &&
      (command.is_trusted || confine(command.access))) {
    static char* empty[] = {nullptr};
    if (!command.is_trusted) environ = empty;
    for (const std::string& setting : environment)
      putenv(strdup(setting.c_str()));
    execv(argv[0], argv.data());
  }
  dprintf(STDERR_FILENO, "cannot run %s: %s\n",
          fs::path(argv[0]).filename().c_str(), std::strerror(errno));
  _exit(127);
}

// Adds up what a process group and its descendants use. Time spent waiting for
// a core is not counted, so a busy machine costs no marks.
class Meter {
 public:
  Meter(pid_t group, const Limits& limits, fs::path start_file)
      : group_(group), limits_(limits), start_file_(std::move(start_file)) {}

  void count_ended(const rusage& usage) {
    for (const timeval& time : {usage.ru_utime, usage.ru_stime})
      ended_seconds_ += time.tv_sec + time.tv_usec / 1e6;
    cpu_seconds_ = std::max(cpu_seconds_, ended_seconds_);
    bytes_ = std::max<int64_t>(bytes_, usage.ru_maxrss * kMaxRssUnit);
  }

  void count_living() {
    const double passed = stopwatch_.seconds() - last_look_;
    if (passed < 0.08) return;
    last_look_ += passed;
    double seconds = ended_seconds_;
    int64_t bytes = 0;
    bool is_working = false;
    const std::vector<Member> members = family(group_);
    for (const Member& member : members) {
      seconds += member.cpu_seconds;
      bytes += member.bytes;
      is_working = is_working || member.is_working;
    }
    // Where we cannot see processes, a third of the time counts as waiting. A
    // long gap means that we were suspended ourselves.
    const double idle =
        members.empty() ? passed / 3 : passed - (seconds - cpu_seconds_);
    if (!is_working && passed < 2)
      idle_seconds_ += std::clamp(idle, 0., passed);
    cpu_seconds_ = std::max(cpu_seconds_, seconds);
    bytes_ = std::max(bytes_, bytes);
  }

  double idle_seconds() const { return idle_seconds_; }

  std::optional<Ending> passed_limit() {
    if (!start_file_.empty() && size_of(start_file_) > 0) {
      start_file_.clear();
      cpu_before_ = cpu_seconds_;
      idle_seconds_ = 0;
    }
    const double times = start_file_.empty() ? 1 : 3;
    if (bytes_ > limits_.memory_mib * kMiB)
      return Ending{End::kOutOfMemory, static_cast<double>(limits_.memory_mib)};
    if (cpu_seconds_ - cpu_before_ > times * limits_.cpu_seconds)
      return Ending{End::kOutOfTime, limits_.cpu_seconds};
    if (idle_seconds_ > times * limits_.idle_seconds)
      return Ending{End::kAsleep, limits_.idle_seconds};
    return std::nullopt;
  }

 private:
  pid_t group_;
  Limits limits_;
  fs::path start_file_;  // empty once the time has started
  double cpu_before_ = 0;
  common::Stopwatch stopwatch_;
  double last_look_ = 0;
  double ended_seconds_ = 0;
  double cpu_seconds_ = 0;
  double idle_seconds_ = 0;
  int64_t bytes_ = 0;
};

bool has_descendants(pid_t group) {
  pid_t ended = 0;
  do {
    ended = waitpid(-1, nullptr, WNOHANG);
  } while (ended > 0);
  return ended == 0 || kill(-group, 0) == 0;
}

// Helpers, such as those of a process pool, follow their parent a moment later.
// Gives them until they have been idle for half a second.
bool descendants_stay(pid_t group, Meter meter) {
  const double idle_before = meter.idle_seconds();
  while (has_descendants(group)) {
    meter.count_living();
    if (meter.idle_seconds() > idle_before + 0.5 || meter.passed_limit() ||
        stop_signal() != 0) {
      const std::vector<Member> members = family(group);
      return std::any_of(members.begin(), members.end(),
                         [](const Member& one) { return !one.has_ended; });
    }
    usleep(2000);
  }
  return false;
}

void kill_descendants(pid_t group) {
  for (const common::Stopwatch patience;
       has_descendants(group) && patience.seconds() < 5; usleep(1000)) {
    for (const Member& member : family(group)) kill(member.id, SIGKILL);
    kill(-group, SIGKILL);
  }
}

Ending ending_from(int status) {
  if (WIFSIGNALED(status)) return {End::kSignalled, 1. * WTERMSIG(status)};
  // A shell passes on a signal as 128 plus its number.
  const double code = WEXITSTATUS(status);
  return code > 128 && code < 160 ? Ending{End::kSignalled, code - 128}
                                  : Ending{End::kExited, code};
}

}  // namespace

std::string Outcome::last_error() const {
  const std::vector<std::string_view> lines = common::tokens(err, "\r\n");
  return lines.empty() ? "" : std::string(lines.back());
}

Outcome run_limited(const Command& command, const Limits& limits,
                    const fs::path& scratch) {
#ifdef __linux__
  // A process that outlives its parent becomes our child, so we can find it.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  fs::create_directories(work_folder(scratch));
  put_file(scratch / "0", command.input);
  const int input = open((scratch / "0").c_str(), O_RDONLY | O_CLOEXEC);
  const pid_t child = input < 0 ? -1 : fork();
  if (child < 0)
    throw NotGraded(cat("cannot start a process: ", std::strerror(errno)));
  if (child == 0) become(command, limits, scratch, input);

  Meter meter(child, limits, command.start_file);
  std::optional<Ending> limit;
  int status = 0;
  for (pid_t ended = 0; ended != child && !limit && stop_signal() == 0;) {
    rusage usage{};
    ended = wait_briefly(&status, &usage);
    meter.count_ended(usage);
    if (ended != child) meter.count_living();
    limit = meter.passed_limit();
  }
  Outcome outcome;
  outcome.left_children = !limit && descendants_stay(child, meter);
  kill_descendants(child);
  outcome.read_input = lseek(input, 0, SEEK_CUR) > 0;
  close(input);
  if (stop_signal() != 0) throw Stopped();

  outcome.ending = limit.value_or(ending_from(status));
  if (outcome.ending.is(End::kSignalled, SIGXFSZ) ||
      std::max(size_of(scratch / "1"), size_of(scratch / "2")) >
          limits.file_mib * kMiB)
    outcome.ending = {End::kTooMuchOutput,
                      static_cast<double>(limits.file_mib)};
  outcome.out = file_start(scratch / "1").value_or("");
  outcome.err = file_ends(scratch / "2");
  return outcome;
}

Outcome run_tool(Command command, const fs::path& scratch, int64_t file_mib) {
  const std::optional<fs::path> tool = find_program(command.words[0]);
  if (!tool) throw NotGraded(cat(command.words[0], " is missing; install it"));
  command.words[0] = tool->string();
  command.access.readable.push_back(*tool);
  command.access.writable.push_back(command.folder);
  command.environment.insert(command.environment.begin(), "LC_ALL=C");
  Outcome outcome = run_limited(command, {180, 30, 4096, file_mib}, scratch);
  if (outcome.has_started()) return outcome;
  throw NotGraded(cat(tool->filename().string(),
                      " does not start: ", outcome.last_error()));
}

}  // namespace grade
