// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/submission/python.h"

#include <unistd.h>

#include <algorithm>
#include <string>
#include <vector>

#include "common/generate.h"
#include "common/strings.h"
#include "tests/tools/grade/faults.h"
#include "tests/tools/grade/system/pattern.h"

namespace grade {
namespace {

using common::cat;

// Prints the interpreter's own path, and then each module that it has.
constexpr char kDescribe[] = R"(
import pkgutil, sys
modules = [m[1] for m in pkgutil.iter_modules()] + list(sys.builtin_module_names)
print('\n'.join([sys.executable] + modules))
)";

// A command is the path of a program, or else several words.
Words words_of(const std::string& command) {
  if (const auto program = find_program(command)) return {program->string()};
  const std::vector<std::string_view> parts = common::tokens(command, " ");
  Words words(parts.begin(), parts.end());
  const auto program = words.empty() ? std::nullopt : find_program(words[0]);
  if (!program) return {};
  words[0] = program->string();
  return words;
}

// What kDescribe prints, or nothing if the command fails. The first job that
// asks leaves the answer in a file for the others.
std::string description(Words words, const Settings& settings,
                        const fs::path& scratch) {
  const fs::path kept =
      settings.shared /
      cat("python", common::fingerprint(common::join(words, " ")));
  if (const std::optional<std::string> text = file_start(kept)) return *text;
  put_file(scratch / "describe.py", kDescribe);
  words.push_back(scratch / "describe.py");
  // pyenv chooses a version by the grader's current folder.
  const Outcome outcome =
      run_tool({words, fs::current_path(), "", python_environment()}, scratch);
  std::string text = outcome.fault || outcome.exit != 0 ? "" : outcome.out;
  put_file(scratch / "description", text);
  fs::rename(scratch / "description", kept);
  return text;
}

}  // namespace

std::optional<Python> find_python(const std::string& command,
                                  const Settings& settings,
                                  const fs::path& scratch) {
  const Words words = words_of(command);
  if (words.empty()) return std::nullopt;
  const std::string text = description(words, settings, scratch);
  const std::vector<std::string_view> lines = common::tokens(text, "\r\n");
  if (lines.empty()) return std::nullopt;
  Python python = {words, {}};
  for (size_t i = 1; i < lines.size(); ++i) python.modules.emplace(lines[i]);
  // "python3" is often a script that takes longer than the run that it starts.
  const std::string itself(lines[0]);
  if (!settings.python && access(itself.c_str(), X_OK) == 0)
    python.words = {itself};
  return python;
}

Python usual_python(const Settings& settings, const fs::path& scratch) {
  const std::string command = settings.python.value_or("python3");
  if (const auto python = find_python(command, settings, scratch))
    return *python;
  throw NotGraded(cat(command, " is missing or does not start; install it, or ",
                      "pass --python COMMAND"));
}

Words python_environment() {
  return {"PYTHONUTF8=1",     "PYTHONIOENCODING=utf-8:replace",
          "PYTHONHASHSEED=0", "PYTHONUNBUFFERED=",
          "PYTHONSAFEPATH=",  "MPLBACKEND=Agg"};
}

bool looks_like_python2(const std::string& errors) {
  // Python 3 parses these, but no longer has the names.
  if (matches(errors,
              "name '(xrange|raw_input|unicode|basestring|long|cmp)' is not|"
              "attribute '(has_key|iter(items|keys|values)|maxint)'|"
              "No module named '(Queue|sets|cPickle|c?StringIO)'"))
    return true;
  if (!matches(errors, "^(Syntax|Tab)Error: ")) return false;
  // The message quotes the line that Python 3 could not parse.
  return matches(errors,
                 "TabError|Missing parentheses|must be parenthesized|"
                 "cannot be parenthesized|leading zeros|"
                 "^    (.*[:;] *)?(print|exec) +[^ (=]|"
                 "^    (except|raise) [A-Za-z_.]+ *,|lambda *\\(|"
                 "^    def .*[(,] *\\(|<>|`.*`");
}

void blame_machine(const std::string& errors, const Words& borrowed) {
  const std::vector<std::string_view> lines = common::tokens(errors, "\r\n");
  if (lines.empty()) return;
  const std::string last(lines.back());
  if (const auto module = first_match(
          last, "^(ModuleNotFound|Import)Error: No module named '?([^' ]+)",
          2)) {
    throw NotGraded(cat("the module ", *module, " is missing; install it, or ",
                        "pass the folder that has it with --starter DIR"));
  }
  if (const auto python =
          first_match(last, "(python[0-9.]*): (command )?not found$", 1))
    throw NotGraded(cat(*python, " is missing; install it"));
  const size_t frame = errors.rfind("  File \"");
  if (frame == common::kNowhere) return;
  const auto loading = first_match(
      errors.substr(frame), "/([^/]*)\", line [0-9]+(, in <module>)?$", 1);
  if (loading && std::count(borrowed.begin(), borrowed.end(), *loading) > 0) {
    throw NotGraded(cat("the starter file ", *loading, " fails with ", last,
                        "; pass the Python that it needs with --python"));
  }
}

}  // namespace grade
