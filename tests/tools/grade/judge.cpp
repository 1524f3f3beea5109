// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/judge.h"

#include <csignal>
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/tools/grade/submission/driver.h"

namespace grade {
namespace {

using common::cat;
using common::contains;
using common::Fault;

constexpr char kLeftChildren[] = "it left a child process running";

Fault check_answer(const Problem& problem, std::string_view answer,
                   bool strict) {
  std::string verdict =
      common::verdict_of([&] { return problem.judge(answer, strict); });
  if (verdict == "ok") return std::nullopt;
  return verdict.replace(verdict.find('\t'), 1, ": ");
}

// ": " and the last line of the errors, which usually names the cause.
std::string last_words(const std::string& errors) {
  const std::vector<std::string_view> lines = common::tokens(errors, "\r\n");
  return lines.empty() ? "" : ": " + common::escape(lines.back(), 120);
}

// The handouts do not speak of exit codes, so only a sign of trouble counts.
Fault check_exit(const Problem& problem, const Outcome& outcome) {
  if (outcome.exit == 0) return std::nullopt;
  if (outcome.exit == kCrashed) return "crashed" + last_words(outcome.err);
  const bool has_started = outcome.exit != 126 && outcome.exit != 127;
  if (problem.due == Due::kNoSolution && has_started) return std::nullopt;
  if (outcome.exit == 1 && outcome.err.empty()) return std::nullopt;
  return cat("exit code ", outcome.exit, last_words(outcome.err));
}

Fault check_output(const Problem& problem, const std::string& output) {
  if (output.size() > kMiB) return "too much output: the limit is 1 MiB";
  const std::string answer = problem.find_answer(output);
  if (!answer.empty())
    return check_answer(problem, answer, problem.judges_form);
  return "unreadable: no line ends in an answer, or there are too few rows";
}

Fault check_run(const Assignment& assignment, const Problem& problem,
                const Outcome& outcome, bool has_written,
                const std::string& output) {
  // A C++ program aborts when it throws an exception that nothing catches.
  if (problem.due == Due::kRefusal &&
      (!outcome.fault || outcome.signal == SIGABRT)) {
    const Fault fault = check_output(problem, output);
    return fault && common::starts_with(*fault, "wrong") ? fault : std::nullopt;
  }
  if (outcome.fault) return outcome.fault;
  if (problem.due == Due::kValueError && outcome.exit == 2) return std::nullopt;
  if (Fault fault = check_exit(problem, outcome)) return fault;
  if (!has_written && !assignment.input_file.empty())
    return "it wrote no " + assignment.answer_file;
  if (output.empty()) return "it gave no output" + last_words(outcome.err);
  if (Fault fault = check_output(problem, output)) return fault;
  return outcome.left_children ? Fault(kLeftChildren) : std::nullopt;
}

Fault check_call(const Assignment& assignment, const Problem& problem,
                 std::string_view kind, std::string_view detail,
                 std::string_view shown) {
  if (kind == "missing") return "the module has no such function";
  const std::string result = common::escape(shown, 120);
  if (kind != "other" && kind != "raised") {
    Fault fault = check_answer(problem, detail, false);
    if (fault || !problem.judges_form || kind == "none" ||
        kind == assignment.result_type)
      return fault;
    return cat("wrong: format: it returned ", result, "; expected a ",
               assignment.result_type);
  }
  if (problem.due == Due::kRefusal) {
    // A grid with a hole in it, such as [2, 1, None, ...], is still an answer.
    const bool is_grid = kind == "other" &&
                         common::count_of(shown.substr(0, 1), "'\"") == 0 &&
                         common::count_of(shown, common::kDigits) >= 15;
    if (!is_grid) return std::nullopt;
    return cat("it returned ", result, "; expected a refusal");
  }
  if (problem.due == Due::kValueError) {
    if (contains(cat(' ', detail, ' '), " ValueError ")) return std::nullopt;
    return cat(kind == "raised" ? "it raised " : "it returned ", result,
               "; expected it to raise ValueError");
  }
  if (kind == "raised") return "crashed: it raised " + result;
  return cat("it returned ", result, "; expected a list or tuple of whole ",
             "numbers, or None");
}

}  // namespace

Attempt judge_run(const Assignment& assignment, const Problem& problem,
                  const Outcome& outcome,
                  const std::optional<std::string>& written) {
  const bool has_written = written && !written->empty();
  std::string answer = has_written ? *written : outcome.out;
  // sys.exit("no solution possible") prints to standard error.
  if (answer.empty() && problem.due == Due::kNoSolution &&
      !check_output(problem, outcome.err))
    answer = outcome.err;
  const Fault fault =
      check_run(assignment, problem, outcome, has_written, answer);
  return {fault.value_or(""), "", answer, outcome.err, ""};
}

Attempt judge_calls(const Assignment& assignment, const Problem& problem,
                    const Outcome& outcome, const std::string& results) {
  const Words& functions = assignment.functions;
  const std::vector<std::string_view> lines = common::tokens(results, "\n");
  Attempt result = {"", "", "", outcome.err, ""};
  for (size_t i = 0; i < functions.size(); ++i) {
    result.call = cat(functions[i], '(', problem.call, ')');
    const std::vector<std::string_view> fields =
        common::split(i < lines.size() ? lines[i] : "", '\t');
    if (fields.size() != 3) {
      result.answer = "";
      if (outcome.fault) {
        result.fault = *outcome.fault;
      } else if (!outcome.err.empty()) {
        result.fault = "it cannot be imported" + last_words(outcome.err);
      } else if (problem.due != Due::kRefusal) {
        result.fault = "it ended before its function returned";
      }
      return result;
    }
    result.answer =
        cat(fields[0] == "raised" ? "the exception " : "", fields[2]);
    if (const Fault fault =
            check_call(assignment, problem, fields[0], fields[1], fields[2])) {
      result.fault = cat(functions[i], ": ", *fault);
      return result;
    }
  }
  result.fault =
      outcome.fault.value_or(outcome.left_children ? kLeftChildren : "");
  return result;
}

}  // namespace grade
