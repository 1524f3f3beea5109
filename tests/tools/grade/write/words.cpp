// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/write/words.h"

#include <cstdio>
#include <cstring>
#include <string>

#include "common/strings.h"

namespace grade {
namespace {

using common::cat;

std::string ending_text(Ending ending) {
  const std::string number = number_text(ending.number);
  switch (ending.how) {
    case End::kExited:
      return "exit code " + number;
    case End::kSignalled:
      return cat("crashed with signal ", number, " (", strsignal(ending.number),
                 ')');
    case End::kOutOfTime:
      return cat("timed out: it used over ", number, " s of CPU time");
    case End::kAsleep:
      return cat("timed out: it slept or waited for ", number, " s");
    case End::kOutOfMemory:
      return cat("out of memory: it used over ", number, " MB");
    case End::kTooMuchOutput:
      return cat("too much output: it wrote over ", number, " MiB");
  }
  return "";
}

std::string reason_text(const Verdict& verdict, const Assignment& assignment,
                        Due due) {
  const std::string detail = common::escape(verdict.detail, 120);
  const std::string cause = detail.empty() ? "" : ": " + detail;
  const bool has_exited = verdict.ending.how == End::kExited;
  const char* instead = due == Due::kValueError ? "it to raise ValueError"
                        : due == Due::kRefusal
                            ? "a refusal"
                            : "a list or tuple of whole numbers, or None";
  switch (verdict.reason) {
    case Reason::kStated:
      return common::escape(verdict.detail) +
             (has_exited ? "" : "; " + ending_text(verdict.ending));
    case Reason::kEnding:
      return ending_text(verdict.ending) + (has_exited ? cause : "");
    case Reason::kException:
      return "crashed" + cause;
    case Reason::kNoOutput:
      return "it gave no output" + cause;
    case Reason::kNoAnswer:
      return "unreadable: no line ends in an answer, or there are too few "
             "rows" +
             cause;
    case Reason::kNoAnswerFile:
      return "it wrote no " + detail;
    case Reason::kLeftChildren:
      return "it left a child process running";
    case Reason::kNotLoaded:
      return "Python cannot load it" + cause;
    case Reason::kImportError:
      return cat("format: the top of the module raises ", detail,
                 ", so the handout's import would fail");
    case Reason::kNoFunction:
      return "the module has no such function";
    case Reason::kNoReturn:
      return "it ended before its function returned";
    case Reason::kRaised:
      return due == Due::kValueError
                 ? cat("it raised ", detail, "; expected ", instead)
                 : "crashed: it raised " + detail;
    case Reason::kReturned:
      return cat("it returned ", detail, "; expected ", instead);
    case Reason::kResultType:
      return cat("format: it returned ", detail, "; expected a ",
                 assignment.result_type);
    case Reason::kExampleFailed:
      return "giving no answer is right here, but it counts only if the "
             "handout's example (problem 1) is solved too";
    case Reason::kNotRepeated:
      return "the same seed gave two different games";
    case Reason::kNotStarted:
      return "it needs a program that is missing or does not start" + cause;
    case Reason::kNoModule:
      return cat("the module ", detail, " is missing; install it, or pass the ",
                 "folder that has it with --starter DIR");
    case Reason::kStarterFails:
      return cat("the starter file ", detail,
                 "; pass the Python that it needs with --python");
  }
  return "";
}

}  // namespace

std::string why(const Verdict& verdict, const Assignment& assignment, Due due) {
  const bool is_unread =
      verdict.kind == Kind::kUnreadable && verdict.reason == Reason::kStated;
  return cat(verdict.kind == Kind::kNotGraded ? "not graded: "
             : is_unread                      ? "unreadable: "
                                              : "",
             reason_text(verdict, assignment, due),
             verdict.keeps_state ? " (it is right when called alone, so it "
                                   "keeps something from an earlier call)"
                                 : "");
}

std::string first_fault(const Score& score, const Assignment& assignment) {
  if (!score.verdict.is_right()) return why(score.verdict, assignment);
  for (size_t i = 0; i < score.attempts.size(); ++i) {
    const Verdict& verdict = score.attempts[i].verdict;
    if (verdict.is_right()) continue;
    const bool is_judged =
        verdict.kind == Kind::kWrong || verdict.kind == Kind::kForm;
    return cat("problem ", i + 1, ": ", verdict.function,
               verdict.function.empty() ? "" : ": ", is_judged ? "wrong: " : "",
               why(verdict, assignment, assignment.problems[i].due));
  }
  return "";
}

std::string score_text(const Score& score, const Assignment& assignment) {
  const std::optional<size_t> passed = score.passed();
  return passed ? cat(*passed, " of ", assignment.problems.size())
                : "not graded";
}

std::string number_text(double number) {
  char digits[32];
  std::snprintf(digits, sizeof digits, "%.2f", number);
  std::string text = digits;
  while (text.back() == '0') text.pop_back();
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace grade
