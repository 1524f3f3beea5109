// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/system/signals.h"

#include <sys/time.h>
#include <sys/wait.h>

#include <csignal>
#include <initializer_list>

namespace grade {
namespace {

volatile std::sig_atomic_t noted_signal = 0;

}  // namespace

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
    const bool is_under_nohup =
        signal == SIGHUP && before.sa_handler == SIG_IGN;
    if (!is_under_nohup) sigaction(signal, &action, nullptr);
  }
}

int stop_signal() { return noted_signal; }

pid_t wait_briefly(int* status, rusage* usage) {
  const itimerval ticking = {{0, 50'000}, {0, 50'000}};
  const itimerval off = {};
  setitimer(ITIMER_REAL, &ticking, nullptr);
  const pid_t ended = wait4(-1, status, 0, usage);
  setitimer(ITIMER_REAL, &off, nullptr);
  return ended;
}

}  // namespace grade
