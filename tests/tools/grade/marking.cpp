// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/marking.h"

#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/output.h"
#include "tests/tools/grade/faults.h"
#include "tests/tools/grade/lint.h"
#include "tests/tools/grade/submission/build.h"
#include "tests/tools/grade/submission/gather.h"
#include "tests/tools/grade/submission/python.h"
#include "tests/tools/grade/submission/sources.h"

namespace grade {
namespace {

using common::cat;

// An empty function, or one that always refuses, would otherwise pass each
// problem that has no answer.
void demand_example(const Assignment& assignment, Mark* mark) {
  if (mark->attempts[0].fault.empty() || mark->attempts[0].is_only_form())
    return;
  for (size_t i = 0; i < mark->attempts.size(); ++i) {
    std::string& fault = mark->attempts[i].fault;
    if (assignment.problems[i].due == Due::kAnswer || !fault.empty()) continue;
    fault =
        "giving no answer is right here, but it counts only if the handout's "
        "example (problem 1) is solved too";
  }
}

// A random X plays about 18 different games in 20. If there are fewer than half
// as many games as seeds, each game counts once.
void demand_variety(Mark* mark) {
  std::set<std::string> games;
  std::vector<Attempt*> repeats;
  for (Attempt& played : mark->attempts) {
    if (played.fault.empty() && !games.insert(played.game).second)
      repeats.push_back(&played);
  }
  const size_t seeds = games.size() + repeats.size();
  if (2 * games.size() >= std::min<size_t>(seeds, 20)) return;
  for (Attempt* played : repeats) {
    played->fault = games.size() == 1
                        ? "every seed gives the same game"
                        : cat(seeds, " seeds give only ", games.size(),
                              " different games, so X is not random enough");
  }
}

// The stages of the work. Each is done for all the submissions before the next.
class Marker {
 public:
  Marker(const std::vector<Submission>& submissions,
         const Assignment& assignment, const Settings& settings, Pool* pool)
      : submissions_(submissions),
        assignment_(assignment),
        settings_(settings),
        pool_(pool),
        marks_(submissions.size()),
        programs_(submissions.size()) {}

  std::vector<Mark> run() {
    gather_all();
    if (settings_.lint) lint_all();
    build_all();
    run_all();
    if (!settings_.python) try_python2();
    return marks_;
  }

 private:
  struct Run {
    size_t who;
    size_t problem;
  };

  void run_all() {
    attempt_all();
    if (assignment_.game_of != nullptr) replay_games();
    for (const size_t who : still_in()) {
      if (assignment_.starts_with_example)
        demand_example(assignment_, &marks_[who]);
      if (assignment_.game_of != nullptr) demand_variety(&marks_[who]);
    }
  }

  // Python that lacks full marks is run again, and the better mark counts.
  void try_python2() {
    std::vector<Mark> best = marks_;
    for (size_t who = 0; who < marks_.size(); ++who) {
      Mark& mark = marks_[who];
      const bool may_gain =
          is_python(programs_[who].file) && !mark.first_fault().empty();
      mark.fault = may_gain ? "" : "it is not run again";
      mark.is_python2 = true;
      programs_[who].python = "python2";
    }
    bool has_both = false;
    pool_->run(
        "finding python2", still_in().empty() ? 0 : 1,
        [&](size_t, const fs::path& scratch) -> Fields {
          const bool are_there = find_python("python3", settings_, scratch) &&
                                 find_python("python2", settings_, scratch);
          return {are_there ? "" : "one is missing"};
        },
        [&](size_t, const Fields& result) { has_both = result[0].empty(); });
    if (has_both) {
      run_all();
      for (const size_t who : still_in()) {
        if (marks_[who].passed() > best[who].passed().value_or(0))
          best[who] = marks_[who];
      }
    }
    marks_ = best;
  }

  std::vector<size_t> still_in() const {
    std::vector<size_t> indexes;
    for (size_t who = 0; who < marks_.size(); ++who) {
      if (marks_[who].fault.empty()) indexes.push_back(who);
    }
    return indexes;
  }

  fs::path root_of(size_t who) const {
    return pool_->root() / cat(assignment_.name, '-', who);
  }

  // Runs `work` for each submission that is still in.
  void for_each(const std::string& activity, const Pool::Work& work,
                const Pool::Done& done) {
    const std::vector<size_t> chosen = still_in();
    pool_->run(
        activity, chosen.size(),
        [&](size_t job, const fs::path& scratch) {
          return work(chosen[job], scratch);
        },
        [&](size_t job, Fields result) {
          done(chosen[job], std::move(result));
        });
  }

  // Takes the submission out if its job has failed.
  bool has_failed(size_t who, const Fields& result) {
    if (result[0].empty()) return false;
    marks_[who].fault = result[0];
    if (result.size() > 1) marks_[who].messages = result[1];
    return true;
  }

  void gather_all() {
    for_each(
        "reading submission",
        [&](size_t who, const fs::path& scratch) -> Fields {
          return {"", gather(submissions_[who], submissions_, assignment_,
                             settings_, root_of(who), scratch)};
        },
        [&](size_t who, const Fields& result) {
          if (!has_failed(who, result)) marks_[who].source = result[1];
        });
  }

  // A linter that is missing costs nobody a mark.
  void lint_all() {
    std::set<std::string> troubles;
    for_each(
        "linting submission",
        [&](size_t who, const fs::path& scratch) {
          Fields result = {""};
          if (const std::optional<Words> findings =
                  lint(root_of(who), marks_[who].source,
                       is_lone_file(submissions_[who]), assignment_, settings_,
                       scratch)) {
            result.emplace_back("linted");
            result.insert(result.end(), findings->begin(), findings->end());
          }
          return result;
        },
        [&](size_t who, const Fields& result) {
          if (!result[0].empty()) troubles.insert(result[0]);
          if (result[0].empty() && result.size() > 1)
            marks_[who].findings.emplace(result.begin() + 2, result.end());
        });
    for (const std::string& trouble : troubles) {
      common::note(cat("grade: some cells under lint are empty: ",
                       trouble.substr(trouble.find(": ") + 2)));
    }
  }

  void build_all() {
    for_each(
        "building submission",
        [&](size_t who, const fs::path& scratch) {
          const Program program = build(root_of(who), marks_[who].source,
                                        assignment_, settings_, scratch);
          Fields result = program.borrowed;
          result.insert(result.begin(), {"", program.file, program.folder});
          return result;
        },
        [&](size_t who, const Fields& result) {
          if (has_failed(who, result)) return;
          programs_[who] = {root_of(who), result[1], result[2],
                            Words(result.begin() + 3, result.end()),
                            settings_.python.value_or("python3")};
        });
  }

  void attempt_each(const std::string& activity, const std::vector<Run>& runs,
                    const std::function<void(Attempt* kept, Attempt)>& keep) {
    pool_->run(
        activity, runs.size(),
        [&](size_t job, const fs::path& scratch) -> Fields {
          const auto [who, problem] = runs[job];
          // The process was forked after the earlier results had come in.
          if (!marks_[who].fault.empty()) return {marks_[who].fault};
          const Attempt made =
              attempt(programs_[who], assignment_,
                      assignment_.problems[problem], settings_, scratch);
          return {made.fault, made.call, made.answer, made.errors, made.game};
        },
        [&](size_t job, Fields result) {
          Mark& mark = marks_[runs[job].who];
          if (is_not_graded(result[0]) && mark.fault.empty())
            mark.fault = result[0];
          result.resize(5);
          keep(&mark.attempts[runs[job].problem],
               {result[0], result[1], result[2], result[3], result[4]});
        });
  }

  void attempt_all() {
    std::vector<Run> runs;
    for (const size_t who : still_in()) {
      marks_[who].attempts.resize(assignment_.problems.size());
      for (size_t i = 0; i < assignment_.problems.size(); ++i)
        runs.push_back({who, i});
    }
    attempt_each("run", runs,
                 [](Attempt* kept, Attempt made) { *kept = std::move(made); });
  }

  // A seed must repeat its game. Four games of each submission are played
  // again, and the rest only if one of those comes out differently.
  void replay_games() {
    std::vector<Run> sample;
    std::vector<Run> rest;
    for (const size_t who : still_in()) {
      size_t sampled = 0;
      for (size_t i = 0; i < marks_[who].attempts.size(); ++i) {
        if (marks_[who].attempts[i].fault.empty())
          (sampled++ < 4 ? sample : rest).push_back({who, i});
      }
    }
    const auto compare = [](Attempt* kept, Attempt again) {
      if (again.fault.empty() && again.game != kept->game) {
        again.fault = "the same seed gave two different games";
        again.answer = cat(kept->game, "\nand then\n\n", again.game);
      }
      *kept = std::move(again);
    };
    // A program that takes its seed from the clock shows it a second later.
    for (const std::time_t now = std::time(nullptr);
         !sample.empty() && std::time(nullptr) == now;)
      usleep(10'000);
    attempt_each("replaying game", sample, compare);
    std::set<size_t> doubted;
    for (const Run& run : sample) {
      if (!marks_[run.who].attempts[run.problem].fault.empty())
        doubted.insert(run.who);
    }
    const auto is_trusted = [&](Run run) {
      return doubted.count(run.who) == 0;
    };
    rest.erase(std::remove_if(rest.begin(), rest.end(), is_trusted),
               rest.end());
    attempt_each("replaying game", rest, compare);
  }

  const std::vector<Submission>& submissions_;
  const Assignment& assignment_;
  const Settings& settings_;
  Pool* pool_;
  std::vector<Mark> marks_;
  std::vector<Program> programs_;
};

}  // namespace

std::optional<size_t> Mark::passed() const {
  if (is_not_graded(fault)) return std::nullopt;
  return std::count_if(attempts.begin(), attempts.end(),
                       [](const Attempt& made) { return made.fault.empty(); });
}

std::string Mark::first_fault() const {
  for (size_t i = 0; fault.empty() && i < attempts.size(); ++i) {
    if (!attempts[i].fault.empty())
      return cat("problem ", i + 1, ": ", attempts[i].fault);
  }
  return fault;
}

std::vector<Mark> mark_all(const std::vector<Submission>& submissions,
                           const Assignment& assignment,
                           const Settings& settings, Pool* pool) {
  return Marker(submissions, assignment, settings, pool).run();
}

}  // namespace grade
