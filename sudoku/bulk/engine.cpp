// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/bulk/engine.h"

#include <algorithm>
#include <memory>

#include "sudoku/solve.h"
#include "sudoku/tools/cells.h"

namespace sudoku::bulk {
namespace {

// The hardest known puzzles need a few hundred guesses. A search that makes
// this many without a solution is lost in a sparse grid, where the textbook
// search's pigeonhole test and weighted branching do far better.
constexpr int kPatience = 2500;
// A grid with so few clues is either easy or of that kind. So it gets less, and
// after a few guesses the pigeonhole test, which refutes most that have no
// solution.
constexpr int kSparseClues = 19;
constexpr int kSparsePatience = 500;
constexpr int kSparseTest = 12;

constexpr uint16_t kDomainOfClue[] = {511, 1, 2, 4, 8, 16, 32, 64, 128, 256};

// A stack of frames, which between them cover what is left of a search. The top
// one is being propagated. Each guess decides a cell, which bounds the height.
struct Lane {
  Task* task = nullptr;
  Frame* bottom = nullptr;
  int fruitless_guesses = 0;
};
using Stack = std::array<Frame, kCells + 2>;

struct NodeCounter : NoObserver {
  void guess(Cell /*cell*/, int /*digit*/, DigitSet /*options*/) { ++*nodes; }
  int64_t* nodes = nullptr;
};

class Engine {
 public:
  Engine(std::vector<Task>* tasks, int64_t limit)
      : next_(tasks->data()), end_(next_ + tasks->size()), limit_(limit) {
    for (int lane = 0; lane < kLanes; ++lane) {
      stacks_[lane][0] = {};
      refill(lane);
    }
  }

  void run(Step step) {
    while (busy_lanes_ > 0) {
      if (limit_ > 1 && busy_lanes_ < kLanes) share_work();
      std::array<int16_t, kLanes> reports;
      step(tops_.data(), reports.data());
      for (int lane = 0; lane < kLanes; ++lane) {
        if (lanes_[lane].task != nullptr) follow(lane, reports[lane]);
      }
    }
  }

 private:
  void follow(int lane, int report) {
    if (report >= 0) return guess(lane, report);
    if (report == kBusy) return;
    if (report == kNoPair) return guess(lane, narrowest_cell(*tops_[lane]));
    Task* task = lanes_[lane].task;
    if (report == kSolved) {
      if (limit_ == 1) read_solution(*tops_[lane], &task->grid);
      lanes_[lane].fruitless_guesses = 0;
      if (++task->solutions == limit_) return drop(task);
    }
    if (tops_[lane] == lanes_[lane].bottom) return refill(lane);
    --tops_[lane];
    ++task->nodes;
  }

  // Tries the cell's lowest digit in a new frame; the old one keeps the rest.
  void guess(int lane, Cell cell) {
    Task* task = lanes_[lane].task;
    const int guesses = ++lanes_[lane].fruitless_guesses;
    const auto is_sparse = [&] {
      return kCells - count_unknown(task->grid) <= kSparseClues;
    };
    if (guesses == kSparseTest && is_sparse() && is_crowded(lane))
      return refill(lane);
    if (guesses == kPatience || (guesses == kSparsePatience && is_sparse()))
      return hand_over(task);
    Frame* rest = tops_[lane]++;
    *tops_[lane] = *rest;
    rest->domains[cell] &= rest->domains[cell] - 1;
    tops_[lane]->domains[cell] ^= rest->domains[cell];
    ++task->nodes;
  }

  // Whether a unit lacks room in all of the lane's frames together.
  [[gnu::noinline]] bool is_crowded(int lane) const {
    Domains domains;
    for (const Frame* frame = lanes_[lane].bottom; frame <= tops_[lane];
         ++frame) {
      for (Cell cell = 0; cell < kCells; ++cell)
        domains[cell] =
            domains[cell] | DigitSet::from_bits(frame->domains[cell]);
    }
    NoObserver quiet;
    return !Branching().test_units(domains, true, &quiet);
  }

  static Cell narrowest_cell(const Frame& frame) {
    Cell best = 0;
    int fewest = 10;
    for (Cell cell = 0; cell < kCells && fewest > 3; ++cell) {
      const DigitSet domain = DigitSet::from_bits(frame.domains[cell]);
      if (domain.is_single() || domain.size() >= fewest) continue;
      best = cell;
      fewest = domain.size();
    }
    return best;
  }

  static void read_solution(const Frame& frame, Grid* grid) {
#pragma GCC unroll 9
    for (Cell cell = 0; cell < kCells; ++cell) {
      (*grid)[cell] = DigitSet::from_bits(frame.domains[cell]).lowest();
    }
  }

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

  void drop(const Task* task) {
    for (int lane = 0; lane < kLanes; ++lane) {
      if (lanes_[lane].task == task) refill(lane);
    }
  }

  // An idle lane goes on stepping its last frame, and its reports are ignored.
  void refill(int lane) {
    start(lane, next_ == end_ ? nullptr : next_++);
    if (lanes_[lane].task == nullptr) return;
    const Grid& clues = lanes_[lane].task->grid;
    Frame* frame = tops_[lane];
#pragma GCC unroll 9
    for (Cell cell = 0; cell < kCells; ++cell) {
      frame->domains[cell] = kDomainOfClue[clues[cell]];
    }
  }

  void start(int lane, Task* task) {
    busy_lanes_ += (task != nullptr) - (lanes_[lane].task != nullptr);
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
  int busy_lanes_ = 0;
  std::array<Lane, kLanes> lanes_;
  std::array<Frame*, kLanes> tops_{};
  std::array<Stack, kLanes> stacks_;
};

}  // namespace

Step fastest_step() {
  const Step step = avx2_step();
  return step != nullptr ? step : portable_step();
}

void solve_all(std::vector<Task>* tasks, int64_t limit, Step step) {
  std::make_unique<Engine>(tasks, limit)->run(step);
}

}  // namespace sudoku::bulk
