// Copyright 2026 The ai-course-solvers contributors.
// --check and --strict: one line of verdict for each answer file.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "common/error.h"
#include "common/tools/settings.h"

namespace common {

// The first thing that is wrong with an answer, or nothing if it is right.
using Fault = std::optional<std::string>;

// Judges a file's bytes. It throws BadInput if it cannot read them, and
// LimitReached if it cannot decide.
using Judge = std::function<Fault(std::string_view)>;

// For --strict: the bytes must be the `exact` text, apart from line ends, a
// final empty line and spaces inside brackets.
Fault check_format(std::string_view bytes, std::string_view exact);

// A search that runs when a verdict first needs it, and at most once.
template <typename Result>
class Once {
 public:
  explicit Once(std::function<Result()> search) : search_(std::move(search)) {}

  const Result& operator()() {
    try {
      if (!result_ && !limit_) result_ = search_();
    } catch (const LimitReached& limit) {
      limit_ = limit.what();
    }
    if (!result_) throw LimitReached(limit_.value_or(""));
    return *result_;
  }

 private:
  std::function<Result()> search_;
  std::optional<Result> result_;
  std::optional<std::string> limit_;
};

// Writes a path so that no spreadsheet would run it as a formula.
std::string safe_name(const std::string& path);

Exit check_answers(const Settings& settings, const Judge& judge);

}  // namespace common
