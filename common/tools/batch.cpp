// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/batch.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <condition_variable>  // NOLINT(build/c++11)
#include <exception>
#include <mutex>  // NOLINT(build/c++11)
#include <string>
#include <thread>  // NOLINT(build/c++11)
#include <utility>
#include <vector>

#include "common/text/strings.h"
#include "common/tools/output.h"
#include "common/tools/program.h"
#include "common/tools/progress.h"

namespace common {
namespace {

bool is_blank(const BatchLine& line) { return line.is_blank; }

size_t core_count() {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return CPU_COUNT(&allowed);
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

// Every thread reads a chunk of lines, solves it, and writes whichever answers
// are next in order. The chunks take turns in a fixed number of slots. That
// limits the memory, and how far the threads can run ahead of a slow chunk.
class Pipeline {
 public:
  Pipeline(const Options& options, BatchSolver* solver, size_t jobs)
      : path_(options.value("--batch").value_or("-")),
        jobs_(jobs),
        chunk_bytes_(solver->chunk_bytes(SIZE_MAX)),
        solver_(solver),
        reader_(path_),
        output_(options.value("-o").value_or("-")),
        slots_(jobs_ == 1 ? 1 : jobs_ * (chunk_bytes_ > 8192 ? 3 : 32)) {}

  Exit run(Stats* stats) {
    std::vector<std::thread> helpers;
    try {
      while (helpers.size() + 1 < jobs_) {
        helpers.emplace_back([this] { work(); });
      }
    } catch (const std::exception&) {
      // The system has no more threads to give; those that we have will do.
    }
    work();
    for (std::thread& helper : helpers) helper.join();
    // Text with no problem in it is an error, and must not replace a file. On
    // standard output, the error lines have already said what is wrong.
    if (has_text_ && lines_ == totals_.errors &&
        (lines_ == 0 || !output_.is_direct())) {
      throw BadInput("found text, but no problem in it");
    }
    output_.commit();
    stats->add_nodes(totals_.nodes);
    stats->add("lines", lines_);
    return totals_.exit;
  }

 private:
  struct alignas(64) Slot {
    Chunk chunk;
    Answers answers;
    bool solved = false;
  };

  void work() try {
    while (Slot* slot = read()) {
      solver_->solve(slot->chunk.lines, &slot->answers);
      write(slot);
    }
  } catch (const BadInput& error) {
    give_up(in_file(path_, error));
  } catch (const std::exception& fault) {
    give_up(fault);
  }

  // Does not wait for the other threads, which may be deep in a search.
  [[noreturn]] void give_up(const std::exception& fault) {
    write_mutex_.lock();
    progress_.clear();
    remove_partial_output();
    _exit(static_cast<int>(report(fault)));
  }

  Slot* read() {
    const std::lock_guard read_lock(read_mutex_);
    if (read_ >= free_until_) {
      std::unique_lock lock(write_mutex_);
      slot_freed_.wait(lock, [&] { return read_ < written_ + slots_.size(); });
      free_until_ = written_ + slots_.size();
    }
    Slot* slot = &slots_[read_ % slots_.size()];
    const std::vector<BatchLine>& lines = slot->chunk.lines;
    const bool at_end = !reader_.next(next_chunk_bytes(), &slot->chunk);
    has_text_ = has_text_ || !std::all_of(lines.begin(), lines.end(), is_blank);
    solver_->gather(&slot->chunk, at_end);
    if (at_end && lines.empty()) return nullptr;
    if (!lines.empty())
      chunk_bytes_ = solver_->chunk_bytes(lines.back().text.size());
    ++read_;
    return slot;
  }

  // Chunks shrink toward the end of a file, so that the threads end together.
  size_t next_chunk_bytes() const {
    if (jobs_ == 1 || chunk_bytes_ == 1) return chunk_bytes_;
    const size_t share = reader_.bytes_left().value_or(SIZE_MAX) / (2 * jobs_);
    return std::clamp(share, chunk_bytes_ / 16, chunk_bytes_);
  }

  void write(Slot* solved) {
    const std::lock_guard lock(write_mutex_);
    solved->solved = true;
    for (Slot* slot = nullptr;
         (slot = &slots_[written_ % slots_.size()])->solved; ++written_) {
      if (shares_terminal_) progress_.clear();
      output_.write(slot->answers.text);
      output_.flush();
      lines_ += slot->chunk.lines.size();
      totals_.nodes += std::exchange(slot->answers.nodes, 0);
      totals_.errors += std::exchange(slot->answers.errors, 0);
      totals_.worsen(slot->answers.exit);
      slot->answers.text.clear();
      slot->solved = false;
    }
    if (progress_.is_due()) progress_.show(counted(lines_, "line") + " done");
    slot_freed_.notify_all();
  }

  const std::string path_;
  const size_t jobs_;
  size_t chunk_bytes_;  // guarded by read_mutex_
  BatchSolver* solver_;
  const bool shares_terminal_ = isatty(STDOUT_FILENO) != 0;

  std::mutex read_mutex_;  // guards the next four
  LineReader reader_;
  bool has_text_ = false;
  size_t read_ = 0;
  size_t free_until_ = 0;

  std::mutex write_mutex_;  // guards the rest, except a slot in use
  std::condition_variable slot_freed_;
  Output output_;
  std::vector<Slot> slots_;
  size_t written_ = 0;
  int64_t lines_ = 0;
  Answers totals_;
  Progress progress_;
};

}  // namespace

void Answers::add_error(const BatchLine& line, const BadInput& error) {
  const int64_t number = line.number + std::max<int64_t>(error.line() - 1, 0);
  text += cat("error: line ", number, ": ", error.what(), '\n');
  ++errors;
  worsen(Exit::kError);
}

void EachLine::solve(const std::vector<BatchLine>& lines,
                     Answers* answers) const {
  for (const BatchLine& line : lines) {
    try {
      answers->text += solve_line_(text_of(line), &answers->nodes);
      answers->text += '\n';
    } catch (const BadInput& error) {
      answers->add_error(line, error);
    } catch (const LimitReached& limit) {
      answers->text +=
          cat("undecided: line ", line.number, ": ", limit.what(), '\n');
      answers->worsen(Exit::kUndecided);
    }
  }
}

void BatchSolver::gather(Chunk* chunk, bool /*at_end*/) {
  std::vector<BatchLine>& lines = chunk->lines;
  lines.erase(std::remove_if(lines.begin(), lines.end(), is_blank),
              lines.end());
}

size_t job_count(const Options& options) {
  size_t jobs = options.number("--jobs", {1, 1024}).value_or(core_count());
  // Each thread reserves address space for a stack and a heap of its own.
  constexpr rlim_t kSpacePerThread = rlim_t{128} << 20;
  rlimit space{};
  if (getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY) {
    jobs = std::clamp<size_t>(space.rlim_cur / kSpacePerThread, 1, jobs);
  }
  return jobs;
}

Exit run_batch(const Options& options, BatchSolver* solver, Stats* stats) {
  const size_t jobs = job_count(options);
  try {
    return Pipeline(options, solver, jobs).run(stats);
  } catch (const BadInput& error) {
    throw in_file(options.value("--batch").value_or("-"), error);
  }
}

}  // namespace common
