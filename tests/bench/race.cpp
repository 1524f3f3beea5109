// Copyright 2026 The ai-course-solvers contributors.
#include "tests/bench/race.h"

#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "common/numbers.h"
#include "common/strings.h"

namespace bench {
namespace {

using common::cat;

ProblemSet set_of(const std::string& name, const std::string& text) {
  ProblemSet set{name, {}};
  for (const std::string_view line : common::tokens(text, "\r\n")) {
    if (line.front() != '#') set.problems.emplace_back(line);
  }
  if (set.problems.empty()) throw std::runtime_error(name + " has no problems");
  return set;
}

tests::Result checked_run(const tests::Sandbox& box,
                          const std::string& command) {
  tests::Result result = box.run(command);
  if (result.exit != 0) {
    throw std::runtime_error(
        cat(command, " gave exit ", result.exit, '\n', result.err));
  }
  return result;
}

// The CPU time of all the commands that have ended so far.
double cpu_seconds() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
         (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void verify_all(const std::string& command, const std::string& output,
                const ProblemSet& set, const Verifier& verify) {
  const std::vector<std::string_view> lines = common::tokens(output, "\r\n");
  if (lines.size() != set.problems.size()) {
    throw std::runtime_error(cat(command, " printed ", lines.size(),
                                 " lines for ", set.problems.size(),
                                 " problems"));
  }
  for (size_t i = 0; i < lines.size(); ++i) {
    if (verify(i, lines[i])) continue;
    throw std::runtime_error(
        cat(command, " answered ", set.problems[i], " with ", lines[i]));
  }
}

}  // namespace

int rounds() {
  const char* text = std::getenv("ROUNDS");
  return text == nullptr ? 5 : common::parse_integer(text, "ROUNDS", {1, 1000});
}

ProblemSet read_set(const std::string& path) {
  const std::string command = "cd \"$ROOT\" && cat " + tests::quoted(path);
  return generate_set(path.substr(path.rfind('/') + 1), command);
}

ProblemSet generate_set(const std::string& name, const std::string& command) {
  return set_of(name, checked_run(tests::Sandbox(), command).out);
}

void print_race_heading() {
  std::printf("%-26s %9s %10s %11s %9s %10s %10s\n", "set", "problems",
              "CPU, s", "per second", "2 threads", "peer, s", "peer/ours");
}

void race(const std::string& program, const ProblemSet& set,
          const Verifier& verify) {
  const tests::Sandbox box;
  box.write("set", common::join(set.problems, "\n") + '\n');
  const std::string file = tests::quoted(box.path("set"));
  std::vector<std::string> commands = {
      cat("exec ", program, " --jobs 1 --batch ", file),
      cat("exec ", program, " --jobs 2 --batch ", file)};
  if (const char* peer = std::getenv("PEER")) {
    commands.push_back(cat("cd \"$ROOT\" && exec ", peer, ' ', file));
  }
  std::vector<double> best(commands.size(), 1e9);
  std::vector<double> by_clock = best;
  for (int round = 0; round < rounds(); ++round) {
    for (size_t i = 0; i < commands.size(); ++i) {
      const double before = cpu_seconds();
      const tests::Result result = checked_run(box, commands[i]);
      best[i] = std::min(best[i], cpu_seconds() - before);
      by_clock[i] = std::min(by_clock[i], result.seconds);
      if (round == 0) verify_all(commands[i], result.out, set, verify);
    }
  }
  std::printf("%-26s %9zu %10.4f %11.0f %8.2fx", set.name.c_str(),
              set.problems.size(), best[0], set.problems.size() / best[0],
              by_clock[0] / by_clock[1]);
  if (best.size() > 2)
    std::printf(" %10.4f %9.2fx", best[2], best[2] / best[0]);
  std::printf("\n");
  std::fflush(stdout);
}

tests::Result timed_run(const tests::Sandbox& box, const std::string& command) {
  const double before = cpu_seconds();
  tests::Result result = checked_run(box, command);
  result.seconds = cpu_seconds() - before;
  return result;
}

tests::Result best_run(const tests::Sandbox& box, const std::string& command) {
  tests::Result best = timed_run(box, command);
  for (int round = 1; round < rounds(); ++round) {
    tests::Result result = timed_run(box, command);
    if (result.seconds < best.seconds) best = std::move(result);
  }
  return best;
}

}  // namespace bench
