// Copyright 2026 The ai-course-solvers contributors.
// One small problem takes about a millisecond, most of which is the start of a
// process. So each is timed beside a program that does nothing, with no shell.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/bench/suites.h"
#include "tests/support/sandbox.h"

namespace bench {
namespace {

// The first word is the program's path.
double cpu_milliseconds(std::vector<std::string> words,
                        const std::string& folder) {
  std::vector<char*> arguments(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  const pid_t child = fork();
  if (child == 0) {
    const int nowhere = open("/dev/null", O_WRONLY);
    if (dup2(nowhere, STDOUT_FILENO) >= 0 && chdir(folder.c_str()) == 0) {
      execv(arguments[0], arguments.data());
    }
    _exit(126);
  }
  int status = 0;
  rusage used{};
  if (child < 0 || wait4(child, &status, 0, &used) < 0 || status != 0) {
    throw std::runtime_error("cannot run " + words[0]);
  }
  return (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
         (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3;
}

}  // namespace

void bench_small(const Files& files) {
  if (!files.empty()) throw std::runtime_error("small takes no files");
  const tests::Sandbox box;
  box.run(
      "cp \"$BUILT\"/bin/* \"$ROOT/kenken/examples/handout.txt\" "
      "\"$ROOT/sudoku/examples/easy.txt\" .");
  const std::vector<std::vector<std::string>> commands = {
      {access("/usr/bin/true", X_OK) == 0 ? "/usr/bin/true" : "/bin/true"},
      {"./tictactoe", "42"},
      {"./nim", "2", "3", "5"},
      {"./nim", "6", "7", "8"},
      {"./puzzle8", "142305678"},
      {"./kenken", "handout.txt"},
      {"./sudoku", "easy.txt"}};
  constexpr int kRounds = 301;
  std::vector<std::vector<double>> times(commands.size());
  for (int round = 0; round < kRounds; ++round) {
    for (size_t i = 0; i < commands.size(); ++i) {
      times[i].push_back(cpu_milliseconds(commands[i], box.path("")));
    }
  }
  std::printf("%-22s %14s %16s\n", "command", "median CPU, ms",
              "times the first");
  for (size_t i = 0; i < commands.size(); ++i) {
    std::sort(times[i].begin(), times[i].end());
    const double median = times[i][kRounds / 2];
    std::printf("%-22s %14.2f %16.2f\n", common::join(commands[i], " ").c_str(),
                median, median / times[0][kRounds / 2]);
  }
}

}  // namespace bench
