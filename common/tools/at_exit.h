// Copyright 2026 The ai-course-solvers contributors.
#pragma once

namespace common {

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

}  // namespace common
