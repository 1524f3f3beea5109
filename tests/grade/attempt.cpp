// Copyright 2026 The ai-course-solvers contributors.
#include "tests/grade/attempt.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>  // NOLINT
#include <string>
#include <vector>

#include "common/text/encoding.h"
#include "common/tools/input.h"
#include "tests/grade/process.h"

namespace grade {
namespace {

using common::cat;
using common::Fault;

// Calls each function, and writes a line for it: what it returned, or
// "refused".
constexpr char kDriver[] = R"(
import ast, builtins, importlib.util, operator, os, sys
path, results, arguments, refusal, *functions = sys.argv[1:]
sys.argv = [path]
sys.path[0] = os.path.dirname(path)
spec = importlib.util.spec_from_file_location(os.path.basename(path)[:-3], path)
module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(module)
lines = []
for name in functions:
    function = getattr(module, name)
    try:
        value = function(*ast.literal_eval(arguments + ','))
    except getattr(builtins, refusal, ()):
        lines.append('refused')
        continue
    try:
        lines.append(str(None if value is None else [int(operator.index(x)) for x in value]))
    except TypeError:
        sys.exit('%s returned %.60r; expected whole numbers or None' % (name, value))
with open(results, 'w') as file:
    print(*lines, sep='\n', file=file)
)";

Fault judge(const Problem& problem, std::string_view answer) {
  if (answer.size() > common::kMaxFileBytes)
    return "too much output: the limit is 1 MiB";
  std::string verdict =
      common::verdict_of([&] { return problem.judge(answer); });
  if (verdict == "ok") return std::nullopt;
  return verdict.replace(verdict.find('\t'), 1, ": ");
}

// Exit 1 may go with "no solution", unless it is how Python crashes.
Fault check_exit(const Outcome& outcome, bool allows_one) {
  const bool has_traceback = common::contains(outcome.err, "Traceback (most");
  if (outcome.exit == 0 || (outcome.exit == 1 && allows_one && !has_traceback))
    return std::nullopt;
  const std::vector<std::string_view> lines =
      common::tokens(outcome.err, "\r\n");
  return cat(has_traceback ? "crashed" : cat("exit code ", outcome.exit),
             lines.empty() ? "" : ": " + common::escape(lines.back(), 120));
}

Fault check_calls(const Assignment& assignment, const Problem& problem,
                  const std::string& results) {
  const std::vector<std::string_view> lines = common::tokens(results, "\n");
  if (lines.size() != assignment.functions.size())
    return "it ended before its function returned";
  for (size_t i = 0; i < lines.size(); ++i) {
    const Fault fault =
        lines[i] == "refused" ? std::nullopt : judge(problem, lines[i]);
    if (fault) return cat(assignment.functions[i], ": ", *fault);
  }
  return std::nullopt;
}

}  // namespace

Attempt attempt(const std::string& submission, const Assignment& assignment,
                const Problem& problem, const std::string& folder,
                double seconds) {
  if (access(submission.c_str(), F_OK) != 0)
    return {cat("cannot run it: ", std::strerror(errno)), ""};
  const std::filesystem::path path = std::filesystem::absolute(submission);
  const bool is_python = common::lower_case(path.extension().string()) == ".py";
  const bool is_imported = is_python && !assignment.functions.empty();
  const std::string work = folder + "/work/";
  std::filesystem::create_directory(work);

  // -B keeps Python's caches out of the student's folder.
  Command command = {{path}, problem.input};
  if (is_python) command.words = {"python3", "-B", path};
  if (is_imported)
    command = {{"python3", "-B", "-c", kDriver, path, folder + "/results",
                problem.python, problem.refusal},
               {}};
  const std::vector<std::string>& more =
      is_imported ? assignment.functions : problem.arguments;
  command.words.insert(command.words.end(), more.begin(), more.end());
  if (!assignment.input_file.empty()) {
    put_file(work + assignment.input_file, problem.input.value_or(""));
    command.input.reset();
  }

  const Outcome outcome = run_limited(command, folder, seconds);
  const std::optional<std::string> written = file_start(
      is_imported ? folder + "/results" : work + assignment.answer_file);
  const std::string answer = written.value_or(outcome.out);
  const auto first_fault = [&]() -> Fault {
    if (outcome.fault) return outcome.fault;
    if (!is_imported && !problem.refusal.empty() && outcome.exit == 2)
      return std::nullopt;
    if (Fault fault = check_exit(outcome, !is_imported && !problem.is_solvable))
      return fault;
    if (is_imported)
      return check_calls(assignment, problem, written.value_or(""));
    if (!written && !assignment.input_file.empty())
      return "it wrote no " + assignment.answer_file;
    return answer.empty() ? "it gave no output" : judge(problem, answer);
  };
  const Fault fault = first_fault();
  if (!fault)
    return {"",
            assignment.game_of != nullptr ? assignment.game_of(answer) : ""};
  constexpr size_t kShown = 4000;
  const std::string errors = outcome.err.substr(
      outcome.err.size() - std::min(kShown, outcome.err.size()));
  return {*fault,
          answer.substr(0, kShown) +
              (errors.empty() ? "" : "\n(on standard error)\n" + errors)};
}

}  // namespace grade
