// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/judge/judge.h"

#include <algorithm>
#include <csignal>
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/tools/grade/submission/driver.h"
#include "tests/tools/grade/system/pattern.h"

namespace grade {
namespace {

using common::cat;

Verdict bad_ending(const Outcome& outcome) {
  return {Kind::kCrashed, Reason::kEnding, outcome.last_error(),
          outcome.ending};
}

Verdict judge_answer(const Problem& problem, std::string_view answer,
                     bool judges_form) try {
  if (const common::Fault fault = problem.judge(answer, false))
    return {Kind::kWrong, Reason::kStated, *fault};
  const common::Fault form =
      judges_form ? problem.judge(answer, true) : std::nullopt;
  return form ? Verdict{Kind::kForm, Reason::kStated, *form} : Verdict();
} catch (const common::BadInput& error) {
  return {Kind::kUnreadable, Reason::kStated, error.what()};
}

Verdict judge_output(const Problem& problem, const Outcome& outcome,
                     const Attempt& made) {
  if (made.output.size() > kMiB)
    return {Kind::kCrashed, Reason::kEnding, "", {End::kTooMuchOutput, 1}};
  if (made.answer.empty())
    return {Kind::kUnreadable,
            made.output.empty() ? Reason::kNoOutput : Reason::kNoAnswer,
            outcome.last_error()};
  return judge_answer(problem, made.answer, problem.judges_form);
}

// The handouts do not speak of exit codes, so only a sign of trouble counts.
bool is_good_exit(const Problem& problem, const Outcome& outcome) {
  const double code = outcome.ending.number;
  return code == 0 || (code == 1 && outcome.err.empty()) ||
         (problem.due == Due::kNoSolution && outcome.has_started());
}

Verdict judge_program(const Assignment& assignment, const Problem& problem,
                      const Outcome& outcome, bool has_written,
                      const Attempt& made) {
  // A C++ program aborts when it throws an exception that nothing catches.
  if (problem.due == Due::kRefusal &&
      (outcome.has_exited() || outcome.ending.is(End::kSignalled, SIGABRT))) {
    const Verdict verdict = judge_output(problem, outcome, made);
    return verdict.kind == Kind::kWrong ? verdict : Verdict();
  }
  if (problem.due == Due::kValueError && outcome.ending.is(End::kExited, 2))
    return {};
  if (outcome.ending.is(End::kExited, kCrashed))
    return {Kind::kCrashed, Reason::kException, outcome.last_error()};
  if (outcome.ending.is(End::kExited, kBadSyntax))
    return {Kind::kCrashed, Reason::kNotLoaded, outcome.last_error()};
  if (!outcome.has_exited() || !is_good_exit(problem, outcome))
    return bad_ending(outcome);
  if (!has_written && !assignment.input_file.empty())
    return {Kind::kUnreadable, Reason::kNoAnswerFile, assignment.answer_file};
  return judge_output(problem, outcome, made);
}

// A line that driver.py has written.
struct Report {
  std::string kind;
  std::string detail;
  std::string shown;
};

std::vector<Report> reports_in(const std::string& results) {
  std::vector<Report> reports;
  for (const std::string_view line : common::tokens(results, "\n")) {
    const std::vector<std::string_view> fields = common::split(line, '\t');
    if (fields.size() == 3)
      reports.push_back({cat(fields[0]), cat(fields[1]), cat(fields[2])});
  }
  return reports;
}

Verdict judge_result(const Assignment& assignment, const Problem& problem,
                     const Report& report) {
  const auto& [kind, detail, shown] = report;
  if (kind == "missing") return {Kind::kCrashed, Reason::kNoFunction};
  if (kind == "raised") {
    const bool is_due =
        problem.due == Due::kRefusal ||
        (problem.due == Due::kValueError &&
         common::contains(cat(' ', detail, ' '), " ValueError "));
    return is_due ? Verdict() : Verdict{Kind::kCrashed, Reason::kRaised, shown};
  }
  if (kind == "other") {
    const bool is_due =
        problem.due == Due::kRefusal && !problem.judge(shown, false);
    return is_due ? Verdict()
                  : Verdict{Kind::kUnreadable, Reason::kReturned, shown};
  }
  Verdict verdict = judge_answer(problem, detail, false);
  if (verdict.is_right() && problem.judges_form && kind != "none" &&
      kind != assignment.result_type)
    return {Kind::kForm, Reason::kResultType, shown};
  return verdict;
}

// For a run that has ended before some call did.
Verdict judge_early_end(const Problem& problem, const Outcome& outcome,
                        bool is_imported) {
  if (!outcome.has_exited()) return bad_ending(outcome);
  if (!is_imported)
    return {Kind::kCrashed, Reason::kNotLoaded, outcome.last_error()};
  return problem.due == Due::kRefusal
             ? Verdict()
             : Verdict{Kind::kCrashed, Reason::kNoReturn};
}

// What this machine lacks, if a run has failed for want of it.
std::optional<Verdict> machines_fault(const Program& program,
                                      const Outcome& outcome) {
  const std::string last = outcome.last_error();
  if (!outcome.has_started())
    return Verdict{Kind::kNotGraded, Reason::kNotStarted, last};
  if (const auto module = first_match(
          last, "^(ModuleNotFound|Import)Error: No module named '?([^' ]+)", 2))
    return Verdict{Kind::kNotGraded, Reason::kNoModule, *module};
  const size_t frame = outcome.err.rfind("  File \"");
  if (frame == common::kNowhere) return std::nullopt;
  const auto loading = first_match(
      outcome.err.substr(frame), "/([^/]*)\", line [0-9]+(, in <module>)?$", 1);
  const Words& starters = program.borrowed;
  if (!loading || std::count(starters.begin(), starters.end(), *loading) == 0)
    return std::nullopt;
  return Verdict{Kind::kNotGraded, Reason::kStarterFails,
                 cat(*loading, " fails with ", last)};
}

// Whatever its answer, a run must leave no process behind.
Attempt finished(Attempt made, const Program& program, const Outcome& outcome) {
  if (!made.verdict.has_answer()) {
    made.verdict = machines_fault(program, outcome).value_or(made.verdict);
  } else if (outcome.left_children) {
    made.verdict = {Kind::kCrashed, Reason::kLeftChildren};
  }
  made.verdict.errors = outcome.err;
  return made;
}

}  // namespace

Attempt judge_run(const Program& program, const Assignment& assignment,
                  const Problem& problem, const Outcome& outcome,
                  const std::optional<std::string>& written) {
  const bool has_written = written && !written->empty();
  Attempt made;
  made.output = has_written ? *written : outcome.out;
  // sys.exit("no solution possible") prints to standard error.
  if (made.output.empty() && problem.due == Due::kNoSolution &&
      judge_answer(problem, problem.find_answer(outcome.err), false).is_right())
    made.output = outcome.err;
  made.answer = problem.find_answer(made.output);
  made.verdict = judge_program(assignment, problem, outcome, has_written, made);
  return finished(made, program, outcome);
}

Attempt judge_calls(const Program& program, const Assignment& assignment,
                    const Problem& problem, const Outcome& outcome,
                    const std::string& results) {
  // The import's report is first.
  const std::vector<Report> reports = reports_in(results);
  Attempt made;
  for (size_t i = 1;
       i <= assignment.functions.size() && made.verdict.has_answer(); ++i) {
    const bool has_ended = i < reports.size();
    Verdict verdict = has_ended
                          ? judge_result(assignment, problem, reports[i])
                          : judge_early_end(problem, outcome, !reports.empty());
    if (verdict.is_right() && i > 1) continue;
    if (!reports.empty()) verdict.function = assignment.functions[i - 1];
    made = {verdict, cat(assignment.functions[i - 1], '(', problem.call, ')')};
    if (has_ended) made.output = made.answer = reports[i].shown;
  }
  if (made.verdict.has_answer() && !outcome.has_exited())
    made.verdict = bad_ending(outcome);
  if (made.verdict.is_right() && problem.judges_form &&
      reports[0].kind == "raised")
    made.verdict = {Kind::kForm, Reason::kImportError, reports[0].shown};
  return finished(made, program, outcome);
}

}  // namespace grade
