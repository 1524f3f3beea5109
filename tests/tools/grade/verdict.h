// Copyright 2026 The ai-course-solvers contributors.
// What became of a run, and of a problem. Marks follow from these values alone.
// write/words.cpp puts them into words at the very end.
#pragma once

#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>

namespace grade {

enum class End {
  kExited,
  kSignalled,
  kOutOfTime,
  kAsleep,
  kOutOfMemory,
  kTooMuchOutput
};

struct Ending {
  bool is(End end, double value) const { return how == end && number == value; }
  bool is_late() const { return how == End::kOutOfTime || how == End::kAsleep; }

  End how = End::kExited;
  double number = 0;  // the exit code, the signal, or the limit that it passed
};

enum class Kind {
  kRight,
  kWrong,
  kForm,        // The answer is right, but not as the handout asks for it.
  kUnreadable,  // No answer was found.
  kCrashed,     // It did not build, or did not run to a good end.
  kNotGraded,   // The fault may be this machine's, so there is no mark.
};

// The comments say what a verdict's `detail` then holds.
enum class Reason {
  kStated,        // a sentence from a checker, or from a step such as the build
  kEnding,        // the last line of the errors
  kException,     // the same
  kNoOutput,      // the same
  kNoAnswer,      // the same
  kNoAnswerFile,  // its name
  kLeftChildren,
  kNotLoaded,    // the last line of the errors
  kImportError,  // the exception
  kNoFunction,
  kNoReturn,
  kRaised,      // the exception
  kReturned,    // the value, which is no answer
  kResultType,  // the value
  kExampleFailed,
  kNotRepeated,
  kNotStarted,    // the last line of the errors
  kNoModule,      // its name
  kStarterFails,  // the file and its error
};

struct Verdict {
  bool is_right() const { return kind == Kind::kRight; }
  // Whether it has the right answer, perhaps in a wrong form.
  bool has_answer() const { return is_right() || kind == Kind::kForm; }
  auto fields() {
    return std::tie(kind, reason, detail, ending, function, errors,
                    keeps_state);
  }

  Kind kind = Kind::kRight;
  Reason reason = Reason::kStated;
  std::string detail = {};
  Ending ending = {};
  std::string function = {};  // the one that failed
  std::string errors = {};    // of the program or of a tool, for the page
  bool keeps_state = false;   // It is right unless another call comes first.
};

// The student's fault, for which a program cannot be run, such as a compile
// error.
struct Rejected : std::runtime_error {
  explicit Rejected(const std::string& cause, std::string said = "",
                    Ending how = {})
      : std::runtime_error(cause), errors(std::move(said)), ending(how) {}

  std::string errors;
  Ending ending;  // of the tool, if that passed a limit
};

// Something is missing on the grader's machine. Every other exception, such as
// that of a full disk, is taken in the same way.
struct NotGraded : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Does the work, and turns what it throws into a verdict.
template <typename Work>
Verdict verdict_on(Work work) try {
  work();
  return {};
} catch (const Rejected& fault) {
  return {Kind::kCrashed, Reason::kStated, fault.what(), fault.ending, "",
          fault.errors};
} catch (const std::exception& fault) {
  return {Kind::kNotGraded, Reason::kStated, fault.what()};
}

}  // namespace grade
