// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/batch.h"

#include <unistd.h>

#include <algorithm>
#include <condition_variable>  // NOLINT(build/c++11)
#include <exception>
#include <map>
#include <mutex>  // NOLINT(build/c++11)
#include <string>
#include <thread>  // NOLINT(build/c++11)
#include <utility>
#include <vector>

#include "common/output.h"
#include "common/strings.h"
#include "common/tools/program.h"
#include "common/tools/progress.h"
#include "common/tools/stats.h"

namespace common {
namespace {

// Every thread reads a block, solves it, and prints whichever answers are next
// in order. Only so many answers may wait for a slow block, so memory is flat.
class Batch {
 public:
  Batch(const std::string& path, const std::string& out, size_t jobs,
        BatchSolver* solver)
      : path_(path),
        jobs_(jobs),
        solver_(solver),
        reader_(path_),
        output_(out) {}

  Answers run() {
    std::vector<std::thread> helpers;
    try {
      while (helpers.size() + 1 < jobs_) helpers.emplace_back([&] { work(); });
    } catch (const std::exception&) {
      // The system has no more threads to give; those that we have will do.
    }
    work();
    for (std::thread& helper : helpers) helper.join();
    // Text with no problem in it is an error, and must not replace a file. On
    // standard output, any error lines have already said what is wrong.
    if (has_text_ && totals_.problems == totals_.errors &&
        (totals_.errors == 0 || !output_.is_direct()))
      throw BadInput("found text, but no problem in it");
    output_.commit();
    return totals_;
  }

 private:
  void work() try {
    Block block;
    Job job;
    while (const std::optional<size_t> turn = read(&block, &job))
      write(*turn, job());
  } catch (const BadInput& error) {
    give_up(in_file(path_, error));
  } catch (const std::exception& fault) {
    give_up(fault);
  }

  // Does not wait for the other threads, which may be deep in a search.
  [[noreturn]] void give_up(const std::exception& fault) {
    write_mutex_.lock();
    progress_.clear();
    _exit(static_cast<int>(report(fault)));
  }

  // Returns the block's place in the order, or nothing at the end.
  std::optional<size_t> read(Block* block, Job* job) {
    const std::lock_guard lock(read_mutex_);
    if (at_end_) return std::nullopt;
    at_end_ = !reader_.next(block_bytes_, block);
    for (const Line& line : block->lines) {
      has_text_ = has_text_ || !is_blank(line.text);
      if (has_text_) break;
    }
    *job = solver_->take(block, at_end_);
    at_end_ = at_end_ || solver_->has_given_up();
    if (!block->lines.empty())
      block_bytes_ = solver_->block_bytes(block->lines.back().text);
    return read_++;
  }

  void write(size_t turn, Answers answers) {
    std::unique_lock lock(write_mutex_);
    waiting_.emplace(turn, std::move(answers));
    for (; waiting_.count(written_) > 0; waiting_.erase(written_++)) {
      const Answers& next = waiting_[written_];
      if (shares_terminal_) progress_.clear();
      output_.write(next.text);
      output_.flush();
      totals_.problems += next.problems;
      totals_.errors += next.errors;
      totals_.undecided += next.undecided;
      totals_.nodes += next.nodes;
    }
    if (progress_.is_due())
      progress_.show(counted(totals_.problems, "line") + " done");
    has_room_.notify_all();
    has_room_.wait(lock, [&] { return waiting_.size() < 32 * jobs_; });
  }

  const std::string path_;
  const size_t jobs_;
  BatchSolver* solver_;
  const bool shares_terminal_ = isatty(STDOUT_FILENO) != 0;

  std::mutex read_mutex_;  // guards the next five
  LineReader reader_;
  size_t block_bytes_ = 1;
  size_t read_ = 0;
  bool has_text_ = false;
  bool at_end_ = false;

  std::mutex write_mutex_;  // guards the rest
  std::condition_variable has_room_;
  std::map<size_t, Answers> waiting_;
  size_t written_ = 0;
  Output output_;
  Answers totals_;
  Progress progress_;
};

}  // namespace

std::string error_line(int64_t line, const BadInput& error) {
  return cat("error: line ", line, ": ", error.what(), '\n');
}

void name_titles(const Titles& titles) {
  if (!titles.empty())
    remark(cat("passed over ", titles.words(), " above the first problem"));
}

Job LineSolver::take(Block* block, bool at_end) {
  rules.start(block, at_end);
  name_titles(rules.take_titles());
  Lines& lines = block->lines;
  const auto is_other = [&](const Line& line) {
    return !rules.is_problem(line);
  };
  lines.erase(std::remove_if(lines.begin(), lines.end(), is_other),
              lines.end());
  return [this, block] { return solve(block->lines); };
}

Answers LineSolver::solve(const Lines& problems) const {
  Answers answers;
  for (const Line& line : problems) {
    ++answers.problems;
    try {
      rules.check(line.text);
      answers.text.append(answer(line, &answers.nodes)) += '\n';
    } catch (const BadInput& error) {
      answers.text +=
          error_line(line.number, rules.with_advice(error, line.text));
      ++answers.errors;
    } catch (const LimitReached& limit) {
      answers.text +=
          cat("undecided: line ", line.number, ": ", limit.what(), '\n');
      ++answers.undecided;
    }
  }
  return answers;
}

size_t job_count(std::optional<int64_t> jobs) {
  return jobs ? *jobs : std::max(1U, std::thread::hardware_concurrency());
}

Exit run_batch(const PuzzleSettings& settings, BatchSolver* solver,
               Stats* stats) {
  const std::string& path = settings.batch;
  const std::string out = settings.output.value_or("-");
  refuse_writing_to(path, out);
  try {
    const Answers totals =
        Batch(path, out, job_count(settings.jobs), solver).run();
    stats->add_nodes(totals.nodes);
    stats->add("lines", totals.problems);
    if (totals.errors > 0) return Exit::kError;
    return totals.undecided > 0 ? Exit::kUndecided : Exit::kAnswered;
  } catch (const BadInput& error) {
    throw in_file(path, error);
  }
}

}  // namespace common
