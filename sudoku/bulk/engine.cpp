// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/bulk/engine.h"

#include <algorithm>
#include <cstring>
#include <memory>

#include "sudoku/solve.h"

namespace sudoku::bulk {
namespace {

// Even the hardest known puzzles need only a few hundred guesses. A search that
// makes this many without a solution has missed a contradiction, and is
// guessing in cells that have nothing to do with it. The textbook search then
// takes over: it is slower, but its two aids in branching.h find such a cause.
constexpr int kPatience = 1000;

// The domain of digit d is 2 to the power d - 1. As a float, it has d + 126 in
// its bits from the 23rd up. Unlike a table or a count of zeros, this lets a
// loop convert many cells at a time.
uint8_t digit_of(uint16_t domain) {
  const float power = domain;
  uint32_t bits = 0;
  std::memcpy(&bits, &power, sizeof bits);
  return (bits >> 23) - 126;
}

uint16_t domain_of(uint8_t clue) {
  const uint32_t bits = (clue + 126) << 23;
  float power = 0;
  std::memcpy(&power, &bits, sizeof power);
  const auto domain = static_cast<int16_t>(power);
  return domain == 0 ? kAllDigits.bits() : domain;
}

// Each lane has a stack of frames, which together hold all that its search has
// yet to try. A step works on the top one. Each guess decides a cell, so a
// stack never needs more frames than this.
using Stack = std::array<Frame, kCells + 2>;

struct Lane {
  Task* task = nullptr;  // null if the lane is idle
  Frame* bottom = nullptr;
  int fruitless_guesses = 0;  // the guesses since it last found a solution
};

struct NodeCounter : NoObserver {
  void guess(Cell /*cell*/, int /*digit*/, DigitSet /*options*/) { ++*nodes; }
  int64_t* nodes = nullptr;
};

class Engine {
 public:
  Engine(std::vector<Task>* tasks, int64_t limit, const Step* step)
      : next_(tasks->data()),
        end_(next_ + tasks->size()),
        limit_(limit),
        step_(step) {
    for (int lane = 0; lane < kLanes; ++lane) {
      stacks_[lane][0] = {};
      refill(lane);
    }
  }

  void run() {
    while (busy_ != 0) {
      if (limit_ > 1 && next_ == end_) share_work();
      const Report report = step_->propagate(tops_.data());
      for_each(report.stalled, [this](int lane) { guess(lane); });
      for_each(report.failed, [this](int lane) { backtrack(lane); });
      for_each(report.solved, [this](int lane) { take_solution(lane); });
    }
  }

 private:
  // An idle lane goes on stepping its last frame, so it is passed over here.
  template <typename Action>
  void for_each(unsigned lanes, Action action) {
    for (; (lanes &= busy_) != 0; lanes &= lanes - 1)
      action(__builtin_ctz(lanes));
  }

  void guess(int lane) {
    Task* task = lanes_[lane].task;
    if (++lanes_[lane].fruitless_guesses == kPatience) return hand_over(task);
    Frame* rest = tops_[lane]++;
    step_->split(rest, tops_[lane]);
    ++task->nodes;
  }

  void backtrack(int lane) {
    if (tops_[lane] == lanes_[lane].bottom) return refill(lane);
    --tops_[lane];
    ++lanes_[lane].task->nodes;
  }

  void take_solution(int lane) {
    Task* task = lanes_[lane].task;
    ++task->solutions;
    if (limit_ == 1) {
      const uint16_t* domains = tops_[lane]->domains.data();
      std::transform(domains, domains + kCells, task->grid.begin(), digit_of);
      return refill(lane);
    }
    if (task->solutions == limit_) return drop(task);
    lanes_[lane].fruitless_guesses = 0;
    backtrack(lane);
  }

  // The textbook search starts the task again from its clues.
  void hand_over(Task* task) {
    NodeCounter counter;
    counter.nodes = &task->nodes;
    Search search(limit_, &counter);
    if (const auto domains = propagate(task->grid, Method::kSearch, &counter)) {
      search.run(*domains);
    }
    task->solutions = search.solutions();
    if (limit_ == 1 && task->solutions > 0)
      task->grid = search.first_solution();
    drop(task);
  }

  // Frees all the lanes that work on the task.
  void drop(const Task* task) {
    for (int lane = 0; lane < kLanes; ++lane) {
      if (lanes_[lane].task == task) refill(lane);
    }
  }

  // Gives the lane the next task, or makes it idle if there is none.
  void refill(int lane) {
    start(lane, next_ == end_ ? nullptr : next_++);
    if (lanes_[lane].task == nullptr) return;
    const Grid& clues = lanes_[lane].task->grid;
    std::transform(clues.begin(), clues.end(), tops_[lane]->domains.begin(),
                   domain_of);
  }

  void start(int lane, Task* task) {
    busy_ = task != nullptr ? busy_ | 1U << lane : busy_ & ~(1U << lane);
    tops_[lane] = stacks_[lane].data();
    lanes_[lane] = {task, tops_[lane], 0};
  }

  // A count does not depend on the order of the search, so an idle lane may
  // take the oldest frame of a busy one.
  void share_work() {
    for (int idle = 0, busy = 0; idle < kLanes; ++idle) {
      if (lanes_[idle].task != nullptr) continue;
      while (busy < kLanes && tops_[busy] == lanes_[busy].bottom) ++busy;
      if (busy == kLanes) return;
      start(idle, lanes_[busy].task);
      *tops_[idle] = *lanes_[busy].bottom++;
      ++lanes_[idle].task->nodes;
    }
  }

  Task* next_;
  Task* end_;
  int64_t limit_;
  const Step* step_;
  unsigned busy_ = 0;  // a bit for each lane that has a task
  std::array<Lane, kLanes> lanes_;
  std::array<Frame*, kLanes> tops_{};
  std::array<Stack, kLanes> stacks_;
};

}  // namespace

const Step* fastest_step() {
  const Step* step = avx2_step();
  return step != nullptr ? step : portable_step();
}

void solve_all(std::vector<Task>* tasks, int64_t limit, const Step* step) {
  std::make_unique<Engine>(tasks, limit, step)->run();
}

}  // namespace sudoku::bulk
