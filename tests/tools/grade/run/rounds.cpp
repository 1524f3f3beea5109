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
#include "tests/tools/grade/submission/prepare.h"

namespace grade {
namespace {

// An empty function, or one that always refuses, would otherwise pass each
// problem that has no answer.
void demand_example(const Assignment& assignment,
                    std::vector<Attempt>* attempts) {
  if (attempts->front().verdict.has_answer()) return;
  for (size_t i = 0; i < attempts->size(); ++i) {
    Verdict& verdict = (*attempts)[i].verdict;
    if (assignment.problems[i].due != Due::kAnswer && verdict.is_right())
      verdict = {Kind::kWrong, Reason::kExampleFailed};
  }
}

// Runs some programs side by side on all the problems, and marks them.
class Round {
 public:
  Round(const Assignment& assignment, const Settings& settings, Pool* pool)
      : assignment_(assignment), settings_(settings), pool_(pool) {}

  std::vector<Mark> mark(const std::vector<Program>& programs) {
    programs_ = programs;
    marks_.assign(programs.size(), {});
    std::vector<Run> runs;
    for (size_t who = 0; who < programs.size(); ++who) {
      marks_[who].verdict = programs[who].verdict;
      marks_[who].source = programs[who].source;
      marks_[who].is_python2 = programs[who].python == "python2";
      for (size_t i = 0;
           programs[who].verdict.is_right() && i < assignment_.problems.size();
           ++i)
        runs.push_back({who, i});
    }
    std::vector<Attempt> made = attempt_each("run", runs);
    for (size_t i = 0; i < runs.size(); ++i)
      marks_[runs[i].who].attempts.push_back(std::move(made[i]));
    if (assignment_.is_seeded) replay_all(runs);
    for (Mark& mark : marks_) conclude(&mark);
    return marks_;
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
      Attempt& first = marks_[runs[i].who].attempts[runs[i].problem];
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
    std::vector<int> sampled(marks_.size());
    for (const Run& run : runs) {
      if (marks_[run.who].attempts[run.problem].verdict.has_answer())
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

  // Applies the rules that concern all of a program's attempts together.
  void conclude(Mark* mark) const {
    for (const Attempt& made : mark->attempts) {
      if (made.verdict.kind == Kind::kNotGraded && mark->verdict.is_right())
        mark->verdict = made.verdict;
    }
    if (!mark->verdict.is_right()) return mark->attempts.clear();
    if (assignment_.starts_with_example)
      demand_example(assignment_, &mark->attempts);
    if (assignment_.review != nullptr) assignment_.review(&mark->attempts);
  }

  const Assignment& assignment_;
  const Settings& settings_;
  Pool* pool_;
  std::vector<Program> programs_;
  std::vector<Mark> marks_;
};

// The best mark counts. But short of full marks, a file that no interpreter
// here could run might be the best, so then the student is not graded.
Mark best_of(const std::vector<Mark>& marks) {
  const auto is_worse = [](const Mark& a, const Mark& b) {
    return a.passed().value_or(0) < b.passed().value_or(0);
  };
  const Mark& best = *std::max_element(marks.begin(), marks.end(), is_worse);
  for (const Mark& mark : marks) {
    const auto passes_some = [&](const Mark& other) {
      return other.source == mark.source && other.passed() > 0U;
    };
    if (!best.is_full() && !mark.passed() && !mark.is_python2 &&
        std::none_of(marks.begin(), marks.end(), passes_some))
      return mark;
  }
  return best;
}

}  // namespace

std::vector<Mark> mark_all(const std::vector<Submission>& submissions,
                           const Assignment& assignment,
                           const Settings& settings, Pool* pool) {
  const std::vector<Prepared> prepared = pool->run<Prepared>(
      "building submission", submissions.size(),
      [&](size_t who, const fs::path& scratch) {
        return prepare(submissions[who], submissions, assignment, settings,
                       pool->root() / common::cat(assignment.name, '-', who),
                       scratch);
      });

  // Each round tries the next program of every student who lacks full marks.
  std::vector<std::vector<Mark>> tried(submissions.size());
  for (size_t turn = 0;; ++turn) {
    std::vector<size_t> owners;
    std::vector<Program> programs;
    for (size_t who = 0; who < submissions.size(); ++who) {
      if (turn >= prepared[who].programs.size() ||
          (turn > 0 && tried[who].back().is_full()))
        continue;
      owners.push_back(who);
      programs.push_back(prepared[who].programs[turn]);
    }
    if (programs.empty()) break;
    const std::vector<Mark> marks =
        Round(assignment, settings, pool).mark(programs);
    for (size_t i = 0; i < marks.size(); ++i)
      tried[owners[i]].push_back(marks[i]);
  }

  std::vector<Mark> marks(submissions.size());
  for (size_t who = 0; who < marks.size(); ++who) {
    marks[who].verdict = prepared[who].verdict;
    if (!tried[who].empty()) marks[who] = best_of(tried[who]);
    marks[who].lint = prepared[who].lint;
  }
  return marks;
}

}  // namespace grade
