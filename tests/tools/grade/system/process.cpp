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
#include <stdexcept>
#include <string>
#include <vector>

#include "common/strings.h"
#include "common/tools/stats.h"
#include "tests/tools/grade/faults.h"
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
  set_limit(RLIMIT_CPU, std::min(limits.cpu_seconds + 2, 1e6));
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
  Meter(pid_t group, const Limits& limits) : group_(group), limits_(limits) {}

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
    for (const Member& member : family(group_)) {
      seconds += member.cpu_seconds;
      bytes += member.bytes;
      is_working = is_working || member.is_working;
    }
    // A long gap means that we were suspended ourselves.
    if (!is_working && passed < 2)
      idle_seconds_ +=
          std::clamp(passed - (seconds - cpu_seconds_), 0., passed);
    cpu_seconds_ = std::max(cpu_seconds_, seconds);
    bytes_ = std::max(bytes_, bytes);
  }

  double idle_seconds() const { return idle_seconds_; }

  common::Fault fault() const {
    if (bytes_ > limits_.memory_mib * kMiB)
      return cat("out of memory: it used over ", limits_.memory_mib, " MB");
    if (cpu_seconds_ > limits_.cpu_seconds)
      return timed_out("it used over %g s of CPU time", limits_.cpu_seconds);
    if (idle_seconds_ > limits_.idle_seconds)
      return timed_out("it slept or waited for %g s", limits_.idle_seconds);
    return std::nullopt;
  }

 private:
  static std::string timed_out(const char* format, double seconds) {
    char cause[80];
    std::snprintf(cause, sizeof cause, format, seconds);
    return cat("timed out: ", cause);
  }

  pid_t group_;
  Limits limits_;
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
    if (meter.idle_seconds() > idle_before + 0.5 || meter.fault() ||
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

}  // namespace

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

  Outcome outcome;
  Meter meter(child, limits);
  int status = 0;
  pid_t ended = 0;
  while (ended != child && !outcome.fault && stop_signal() == 0) {
    rusage usage{};
    ended = wait_briefly(&status, &usage);
    meter.count_ended(usage);
    if (ended != child) meter.count_living();
    outcome.fault = meter.fault();
  }
  outcome.left_children = !outcome.fault && descendants_stay(child, meter);
  kill_descendants(child);
  outcome.read_input = lseek(input, 0, SEEK_CUR) > 0;
  close(input);
  if (stop_signal() != 0) throw Stopped();

  outcome.exit = WEXITSTATUS(status);
  outcome.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  // A shell passes on a signal as 128 plus its number.
  if (outcome.exit > 128 && outcome.exit < 160)
    outcome.signal = outcome.exit - 128;
  outcome.out = file_start(scratch / "1").value_or("");
  outcome.err = file_ends(scratch / "2");
  outcome.wrote_too_much =
      outcome.signal == SIGXFSZ ||
      std::max(size_of(scratch / "1"), size_of(scratch / "2")) >
          limits.file_mib * kMiB;
  if (outcome.wrote_too_much) {
    outcome.fault =
        cat("too much output: it wrote over ", limits.file_mib, " MiB");
  } else if (!outcome.fault && outcome.signal != 0) {
    outcome.fault = cat("crashed with signal ", outcome.signal, " (",
                        strsignal(outcome.signal), ')');
  }
  return outcome;
}

Outcome run_tool(Command command, const fs::path& scratch, int64_t file_mib) {
  const std::optional<fs::path> tool = find_program(command.words[0]);
  if (!tool) throw NotGraded(cat(command.words[0], " is missing; install it"));
  command.words[0] = tool->string();
  command.access.readable.push_back(*tool);
  command.access.writable.push_back(command.folder);
  command.environment.insert(command.environment.begin(), "LC_ALL=C");
  return run_limited(command, {180, 30, 4096, file_mib}, scratch);
}

}  // namespace grade
