// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/run/attempt.h"

#include <algorithm>
#include <string>

#include "tests/tools/grade/judge/judge.h"
#include "tests/tools/grade/submission/driver.h"
#include "tests/tools/grade/submission/python.h"
#include "tests/tools/grade/submission/sources.h"

namespace grade {
namespace {

using common::cat;

constexpr char kPuzzleFile[] = "puzzle.txt";
constexpr size_t kShownBytes = 4000;

// The ways in which one program may be run on one problem.
class Runner {
 public:
  Runner(const Program& program, const Assignment& assignment,
         const Problem& problem, const Settings& settings,
         const fs::path& scratch)
      : program_(program),
        assignment_(assignment),
        problem_(problem),
        settings_(settings),
        scratch_(scratch),
        copy_(work_folder(scratch) / "copy"),
        folder_(copy_ / program.folder) {
    // A script may start Python itself.
    const std::string text =
        file_start(program.root / program.file).value_or("");
    if (is_python(program.file) ||
        (common::starts_with(text, "#!") && common::contains(text, "python")))
      python_ = find_python(program.python, settings, scratch);
  }

  Attempt run() const {
    if (!is_python(program_.file)) return run_program({});
    if (!python_.trouble.empty())
      return {{Kind::kNotGraded, Reason::kStated, python_.trouble}};
    Words interpreter = python_.words;
    interpreter.push_back(write_driver(scratch_));
    if (assignment_.functions.empty()) {
      interpreter.emplace_back("run");
      return run_program(interpreter);
    }
    return call_in_turn(interpreter);
  }

 private:
  Attempt call_in_turn(const Words& interpreter) const {
    const Words& own = program_.replaced;
    const Shortcut& shortcut = problem_.shortcut;
    if (!shortcut.code.empty() &&
        std::count(own.begin(), own.end(), shortcut.starter_file) == 0) {
      Attempt helped =
          call_functions(interpreter, problem_.earlier_call, shortcut.code);
      if (helped.verdict.has_answer()) return helped;
      Attempt unhelped = call_functions(interpreter, problem_.earlier_call);
      return unhelped.verdict.ending.is_late() ? helped : unhelped;
    }
    Attempt result = call_functions(interpreter, problem_.earlier_call);
    if (result.verdict.has_answer() || problem_.earlier_call.empty())
      return result;
    Attempt alone = call_functions(interpreter, "");
    if (!alone.verdict.has_answer()) return alone;
    result.verdict.keeps_state = true;
    result.call = cat(result.verdict.function, '(', problem_.earlier_call,
                      ")\n", result.call);
    return result;
  }

  // An answer file that was handed in must not pass for this run's.
  void make_copy() const {
    remove_folder(work_folder(scratch_));
    copy_missing(program_.root, copy_);
    if (!assignment_.answer_file.empty())
      fs::remove_all(folder_ / assignment_.answer_file);
  }

  Outcome start(const Words& words, const std::string& input,
                const fs::path& results = {}) const {
    Command command = {words, folder_, input};
    command.start_file = results;
    command.access.readable = {scratch_ / kDriverName};
    command.access.writable = {scratch_ / "results"};
    python_.equip(&command);
    Outcome outcome = run_limited(command, settings_.limits, scratch_);
    // Messages should name the student's files, and not our copies.
    std::string errors;
    const std::string ours = copy_.string();
    size_t from = 0;
    for (size_t at = 0; (at = outcome.err.find(ours, from)) != common::kNowhere;
         from = at + ours.size())
      errors += outcome.err.substr(from, at - from) + '.';
    outcome.err = errors + outcome.err.substr(from);
    return outcome;
  }

  Attempt call_functions(Words words, const std::string& earlier,
                         const std::string& shortcut = "") const {
    make_copy();
    const fs::path results = scratch_ / "results";
    put_file(results, "");
    words.insert(words.end(), {"call", copy_ / program_.file, results,
                               std::to_string(settings_.limits.cpu_seconds),
                               earlier, shortcut, problem_.call});
    const Words& functions = assignment_.functions;
    words.insert(words.end(), functions.begin(), functions.end());
    const Outcome outcome = start(words, "", results);
    return judge_calls(program_, assignment_, problem_, outcome,
                       file_start(results).value_or(""));
  }

  Attempt run_program(const Words& interpreter) const {
    bool read_input = false;
    Attempt piped = run_once(interpreter, false, &read_input);
    if (piped.verdict.is_right() || !assignment_.may_take_file_argument ||
        (read_input && piped.verdict.ending.is_late()))
      return piped;
    bool ignored = false;
    const Attempt named = run_once(interpreter, true, &ignored);
    return named.verdict.is_right() || !read_input ? named : piped;
  }

  Attempt run_once(Words words, bool as_argument, bool* read_input) const {
    make_copy();
    Words typed = {words.empty()
                       ? "./" + program_.file.filename().string()
                       : "python " + program_.file.filename().string()};
    words.push_back(copy_ / program_.file);
    const Words arguments =
        as_argument ? Words{kPuzzleFile} : problem_.arguments;
    words.insert(words.end(), arguments.begin(), arguments.end());
    typed.insert(typed.end(), arguments.begin(), arguments.end());

    const std::string file = as_argument ? kPuzzleFile : assignment_.input_file;
    if (!file.empty()) {
      fs::remove_all(folder_ / file);
      put_file(folder_ / file, problem_.input);
    }
    const bool is_piped = file.empty() && !problem_.input.empty();
    if (is_piped) typed.push_back(cat("< ", kPuzzleFile));
    // Empty lines answer any "Press Enter".
    const Outcome outcome =
        start(words, is_piped ? problem_.input : std::string(100, '\n'));
    *read_input = outcome.read_input;

    // A link must not make us read a file that the program itself could not.
    const fs::path answer = folder_ / assignment_.answer_file;
    Attempt result =
        judge_run(program_, assignment_, problem_, outcome,
                  is_within(answer, work_folder(scratch_)) ? file_start(answer)
                                                           : std::nullopt);
    result.call = common::join(typed, " ");
    if (!problem_.input.empty()) {
      result.call += cat("\nwhere ", is_piped ? kPuzzleFile : file, " holds\n",
                         problem_.input);
    }
    return result;
  }

  const Program& program_;
  const Assignment& assignment_;
  const Problem& problem_;
  const Settings& settings_;
  fs::path scratch_;
  fs::path copy_;    // of the program's files
  fs::path folder_;  // in which it runs
  Python python_;
};

}  // namespace

Attempt attempt(const Program& program, const Assignment& assignment,
                const Problem& problem, const Settings& settings,
                const fs::path& scratch) {
  Attempt result =
      Runner(program, assignment, problem, settings, scratch).run();
  std::string& errors = result.verdict.errors;
  if (errors.size() > kShownBytes)
    errors = "...\n" + errors.substr(errors.size() - kShownBytes);
  for (std::string* text : {&result.output, &result.answer}) {
    if (text->size() > kShownBytes)
      *text = text->substr(0, kShownBytes) + "\n...";
  }
  return result;
}

}  // namespace grade
