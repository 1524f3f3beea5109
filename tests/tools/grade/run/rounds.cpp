// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/run/rounds.h"

#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "tests/tools/grade/run/attempt.h"

namespace grade {
namespace {

// Runs one program of each of some students on all the problems.
class Round {
 public:
  Round(const std::vector<Program>& programs, const Assignment& assignment,
        const Settings& settings, Pool* pool)
      : programs_(programs),
        assignment_(assignment),
        settings_(settings),
        pool_(pool),
        attempts_(programs.size()) {
    std::vector<Run> runs;
    for (size_t who = 0; who < programs.size(); ++who) {
      if (!programs[who].verdict.is_right()) continue;
      for (size_t i = 0; i < assignment.problems.size(); ++i)
        runs.push_back({who, i});
    }
    std::vector<Attempt> made = attempt_each("run", runs);
    for (size_t i = 0; i < runs.size(); ++i)
      attempts_[runs[i].who].push_back(std::move(made[i]));
    if (assignment.is_seeded) replay_all(runs);
  }

  Score score(size_t who) const {
    return score_of(programs_[who], attempts_[who], assignment_);
  }

 private:
  struct Run {
    size_t who;
    size_t problem;
  };

  std::vector<Attempt> attempt_each(const std::string& activity,
                                    const std::vector<Run>& runs) const {
    return pool_->run<Attempt>(
        activity, runs.size(), [&](size_t job, const fs::path& scratch) {
          return attempt(programs_[runs[job].who], assignment_,
                         assignment_.problems[runs[job].problem], settings_,
                         scratch);
        });
  }

  // Runs these again, and returns the programs that then answered differently.
  std::set<size_t> replay(const std::vector<Run>& runs) {
    std::vector<Attempt> made = attempt_each("replaying game", runs);
    std::set<size_t> doubted;
    for (size_t i = 0; i < runs.size(); ++i) {
      Attempt& first = attempts_[runs[i].who][runs[i].problem];
      Attempt& again = made[i];
      if (again.answer == first.answer) continue;
      doubted.insert(runs[i].who);
      if (again.verdict.has_answer()) {
        again.verdict = {Kind::kWrong, Reason::kNotRepeated};
        again.output =
            common::cat(first.answer, "\nand then\n\n", again.answer);
      }
      first = again;
    }
    return doubted;
  }

  // A seed must repeat its game. Four right games of each program are played
  // again, and the rest only if one of those comes out differently.
  void replay_all(const std::vector<Run>& runs) {
    std::vector<Run> sample;
    std::vector<Run> rest;
    std::vector<int> sampled(programs_.size());
    for (const Run& run : runs) {
      if (attempts_[run.who][run.problem].verdict.has_answer())
        (sampled[run.who]++ < 4 ? sample : rest).push_back(run);
    }
    // A program that takes its seed from the clock shows it a second later.
    for (const std::time_t now = std::time(nullptr);
         !sample.empty() && std::time(nullptr) == now;)
      usleep(10'000);
    const std::set<size_t> doubted = replay(sample);
    const auto is_trusted = [&](Run run) {
      return doubted.count(run.who) == 0;
    };
    rest.erase(std::remove_if(rest.begin(), rest.end(), is_trusted),
               rest.end());
    replay(rest);
  }

  const std::vector<Program>& programs_;
  const Assignment& assignment_;
  const Settings& settings_;
  Pool* pool_;
  std::vector<std::vector<Attempt>> attempts_;  // of each program
};

}  // namespace

std::vector<Scores> run_all(const std::vector<Prepared>& submissions,
                            const Assignment& assignment,
                            const Settings& settings, Pool* pool) {
  // Each round tries the next program of every student who has one to try.
  std::vector<Scores> scores(submissions.size());
  std::vector<size_t> next(submissions.size());
  const auto is_needless = [&](const Program& program, const Scores& so_far) {
    return !so_far.empty() && so_far.back().is_full() &&
           (!assignment.needs_all || so_far.back().source == program.source);
  };
  while (true) {
    std::vector<size_t> owners;
    std::vector<Program> programs;
    for (size_t who = 0; who < submissions.size(); ++who) {
      const std::vector<Program>& theirs = submissions[who].programs;
      size_t& turn = next[who];
      while (turn < theirs.size() && is_needless(theirs[turn], scores[who]))
        ++turn;
      if (turn == theirs.size()) continue;
      owners.push_back(who);
      programs.push_back(theirs[turn++]);
    }
    if (programs.empty()) return scores;
    const Round round(programs, assignment, settings, pool);
    for (size_t i = 0; i < owners.size(); ++i)
      scores[owners[i]].push_back(round.score(i));
  }
}

}  // namespace grade
