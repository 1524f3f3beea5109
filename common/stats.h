// Copyright 2026 The ai-course-solvers contributors.
// What --stats prints, and the line that shows that a long run is alive.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace common {

class Stopwatch {
 public:
  double seconds() const { return now() - start_; }

 private:
  static double now();
  double start_ = now();
};

// Runs an action as its scope ends, so that a search that gives up by throwing
// is still counted.
template <typename Action>
class AtExit {
 public:
  explicit AtExit(Action action) : action_(action) {}
  AtExit(const AtExit&) = delete;
  AtExit& operator=(const AtExit&) = delete;
  ~AtExit() { action_(); }

 private:
  Action action_;
};

class Stats {
 public:
  void add_nodes(int64_t count) { nodes_ += count; }
  // Adds a line between `nodes` and `seconds`.
  void add(std::string_view name, int64_t value);
  void report() const;

 private:
  Stopwatch stopwatch_;
  int64_t nodes_ = 0;
  std::string others_;
};

// It shows nothing in the first second, or if standard error is not a terminal.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // Whether it is time to call show().
  bool is_due() const { return on_terminal_ && stopwatch_.seconds() >= due_; }
  void show(const std::string& text);
  // Call it before writing anything else to the terminal.
  void clear();

 private:
  Stopwatch stopwatch_;
  bool on_terminal_;
  double due_ = 1;
  bool is_shown_ = false;
};

}  // namespace common
