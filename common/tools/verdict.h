// Copyright 2026 The ai-course-solvers contributors.
// The loop behind --check: one line for each answer file.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/text/answers.h"
#include "common/text/strings.h"
#include "common/tools/options.h"

namespace common {

// The first thing that is wrong with an answer, or nothing if it is right.
using Fault = std::optional<std::string>;

// Judges a file's bytes. It throws BadInput if it cannot read them, and
// LimitReached if it cannot decide.
using Judge = std::function<Fault(std::string_view)>;

template <typename Value, typename Check>
Fault first_fault(const std::vector<Answer<Value>>& answers, Check check) {
  for (const Answer<Value>& answer : answers) {
    const Fault fault = check(answer.value);
    if (!fault) continue;
    return answers.size() == 1 ? *fault
                               : cat("line ", answer.line, ": ", *fault);
  }
  return std::nullopt;
}

// For --strict: the bytes must be `exact`, apart from their line ends, a final
// empty line and spaces inside brackets.
Fault check_format(std::string_view bytes, std::string_view exact);

// Judges every answer in a file of lists. If `strict`, the file must be one
// answer as the handout writes it.
Fault check_lists(
    std::string_view bytes, const ListShape& shape, bool strict,
    const std::function<Fault(const std::optional<Numbers>&)>& check);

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

// "ok", "wrong<TAB>fault" or "unreadable<TAB>cause".
std::string verdict_of(const std::function<Fault()>& judge);

// Writes a path so that no spreadsheet would run it as a formula.
std::string safe_name(const std::string& path);

Exit check_answers(const Options& options, const Judge& judge);

}  // namespace common
