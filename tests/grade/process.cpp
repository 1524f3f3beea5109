// Copyright 2026 The ai-course-solvers contributors.
#include "tests/grade/process.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>  // NOLINT
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/text/strings.h"
#include "common/tools/input.h"
#include "common/tools/stats.h"

namespace grade {
namespace {

namespace fs = std::filesystem;
using common::cat;

// Of any file that a submission writes, standard error included.
constexpr rlim_t kMaxWritten = rlim_t{8} << 20;

volatile std::sig_atomic_t noted_signal = 0;

[[noreturn]] void become(const Command& command, const std::string& folder,
                         int input) {
  setsid();  // a group of its own, with no terminal
  dup2(input, STDIN_FILENO);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    dup2(open(cat(folder, '/', stream).c_str(),
              O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600),
         stream);
  }
  const rlimit written = {kMaxWritten, kMaxWritten};
  const rlimit none = {0, 0};
  setrlimit(RLIMIT_FSIZE, &written);
  setrlimit(RLIMIT_CORE, &none);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  std::vector<std::string> words = command.words;
  std::vector<char*> argv(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
  // execvp() would give a file of an unknown kind to a shell.
  if (chdir((folder + "/work").c_str()) == 0)
    (words[0][0] == '/' ? execv : execvp)(argv[0], argv.data());
  dprintf(STDERR_FILENO, "cannot run %s: %s\n",
          fs::path(words[0]).filename().c_str(), std::strerror(errno));
  _exit(127);
}

bool has_descendants(pid_t group) {
  pid_t ended = 0;
  do {
    ended = waitpid(-1, nullptr, WNOHANG);
  } while (ended > 0);
  return ended == 0 || kill(-group, 0) == 0;
}

// On Linux, those that left the group become our children as their parents die.
void kill_descendants(pid_t group) {
  for (const common::Stopwatch patience;
       has_descendants(group) && patience.seconds() < 5; usleep(1000)) {
    kill(-group, SIGKILL);
    std::error_code no_proc;
    for (const fs::directory_entry& entry :
         fs::directory_iterator("/proc", no_proc)) {
      std::string stat;  // PID (NAME) STATE PARENT ...
      if (!common::is_integer(entry.path().filename().string()) ||
          !std::getline(std::ifstream(entry.path() / "stat"), stat, '\0'))
        continue;
      if (std::atoi(&stat[stat.rfind(')') + 4]) == getpid())
        kill(std::stoi(stat), SIGKILL);
    }
  }
}

void make_removable(const fs::path& folder) {
  std::error_code error;
  fs::permissions(folder, fs::perms::owner_all, error);
  for (const fs::directory_entry& entry :
       fs::directory_iterator(folder, error)) {
    if (fs::is_directory(entry.symlink_status(error)))
      make_removable(entry.path());
  }
}

}  // namespace

Outcome run_limited(const Command& command, const std::string& folder,
                    double seconds) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  // A program that would wait for a person takes this empty line, which shows.
  put_file(folder + "/0", command.input.value_or("\n"));
  const int input = open((folder + "/0").c_str(), O_RDONLY | O_CLOEXEC);
  const pid_t child = input < 0 ? -1 : fork();
  if (child < 0)
    throw std::runtime_error(
        cat("cannot start a process: ", std::strerror(errno)));
  if (child == 0) become(command, folder, input);

  int status = 0;
  bool ended = false;
  for (const common::Stopwatch time;
       !ended && time.seconds() < seconds && stop_signal() == 0;) {
    ended = wait_briefly(child, &status) == child;
  }
  // A helper process may need a moment to follow its parent.
  for (const common::Stopwatch time;
       ended && has_descendants(child) && time.seconds() < 0.1;)
    usleep(1000);
  const bool left_children = has_descendants(child);
  kill_descendants(child);

  Outcome outcome{{},
                  WEXITSTATUS(status),
                  file_start(folder + "/1").value_or(""),
                  file_start(folder + "/2").value_or("")};
  // A shell passes on a signal as 128 and its number.
  const int signal =
      WIFSIGNALED(status) ? WTERMSIG(status) : outcome.exit - 128;
  std::error_code error;
  if (outcome.out.size() > common::kMaxFileBytes || signal == SIGXFSZ ||
      fs::file_size(folder + "/2", error) == kMaxWritten) {
    outcome.fault =
        "too much output: the limit is 1 MiB, and 8 MiB for another file";
  } else if (!command.input && lseek(input, 0, SEEK_CUR) > 0) {
    outcome.fault = "it waits for input, but this problem has none";
  } else if (!ended) {
    outcome.fault = "timed out: it was still running at the time limit";
  } else if (WIFSIGNALED(status) || (signal > 0 && signal < 32)) {
    outcome.fault =
        cat("crashed with signal ", signal, " (", strsignal(signal), ')');
  } else if (left_children) {
    outcome.fault = "it left a child process running";
  }
  close(input);
  return outcome;
}

void watch_signals() {
  struct sigaction action {};
  action.sa_handler = [](int signal) {
    if (signal != SIGALRM) noted_signal = signal;
  };
  sigaction(SIGALRM, &action, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    if (before.sa_handler != SIG_IGN || signal != SIGHUP)
      sigaction(signal, &action, nullptr);  // nohup holds
  }
}

int stop_signal() { return noted_signal; }

pid_t wait_briefly(pid_t process, int* status) {
  const itimerval ticking = {{0, 50'000}, {0, 50'000}};
  const itimerval off = {};
  setitimer(ITIMER_REAL, &ticking, nullptr);
  const pid_t ended = waitpid(process, status, 0);
  setitimer(ITIMER_REAL, &off, nullptr);
  return ended;
}

std::optional<std::string> file_start(const std::string& path) {
  std::error_code error;
  if (!fs::is_regular_file(path, error)) return std::nullopt;
  std::string text(std::min<uintmax_t>(fs::file_size(path, error),
                                       common::kMaxFileBytes + 1),
                   0);
  text.resize(std::ifstream(path, std::ios::binary)
                  .read(text.data(), text.size())
                  .gcount());
  return text;
}

void put_file(const std::string& path, const std::string& text) {
  if (std::ofstream(path, std::ios::binary) << text << std::flush) return;
  throw std::runtime_error(cat(path, ": cannot write: ", std::strerror(errno)));
}

void remove_folder(const std::string& path) {
  make_removable(path);
  std::error_code error;
  fs::remove_all(path, error);
}

}  // namespace grade
