// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/submission/python.h"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "common/strings.h"
#include "common/tools/generate.h"
#include "tests/tools/grade/submission/driver.h"
#include "tests/tools/grade/system/pattern.h"
#include "tests/tools/grade/verdict.h"

namespace grade {
namespace {

using common::cat;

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

// What the driver says of the interpreter, or nothing if the command fails. The
// first job that asks leaves the answer in a file for the others.
std::string description(Words words, const Settings& settings,
                        const fs::path& scratch) {
  const fs::path kept =
      settings.shared /
      cat("python", common::fingerprint(common::join(words, " ")));
  if (const std::optional<std::string> text = file_start(kept)) return *text;
  words.insert(words.end(), {write_driver(scratch), "describe"});
  // pyenv chooses a version by the grader's current folder.
  Command command = {words, fs::current_path(), "", {"PYTHONSAFEPATH="}};
  command.is_trusted = true;
  const Outcome outcome = run_tool(command, scratch);
  std::string text = outcome.is_success() ? outcome.out : "";
  put_file(scratch / "description", text);
  fs::rename(scratch / "description", kept);
  return text;
}

// A run keeps what tells Python where its files are, and whatever a wrapper
// script has set. The rest is the grader's own environment.
bool is_pythons_setting(const std::string& setting) {
  if (matches(setting, "^PYTHON(HOME|PATH|USERBASE)=")) return true;
  const size_t equals = setting.find('=');
  const char* ours = std::getenv(setting.substr(0, equals).c_str());
  return (ours == nullptr || ours != setting.substr(equals + 1)) &&
         !matches(setting, "^(PATH|HOME|TMPDIR|(OLD)?PWD|_|LC_ALL|PYENV_.*)=");
}

}  // namespace

void Python::equip(Command* command) const {
  command->access.installed = files;
  Words& settings = command->environment;
  settings.insert(settings.end(), environment.begin(), environment.end());
  // These make a run the same under any locale and on any day.
  settings.insert(settings.end(),
                  {"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8:replace",
                   "PYTHONHASHSEED=0", "PYTHON_COLORS=0", "MPLBACKEND=Agg",
                   cat("PATH=", fs::path(words[0]).parent_path().string(), ':',
                       usable_path(command->access))});
}

std::optional<Python> find_python(const std::string& command,
                                  const Settings& settings,
                                  const fs::path& scratch) {
  const Words words = words_of(command);
  const std::string text =
      words.empty() ? "" : description(words, settings, scratch);
  Python python;
  for (const std::string_view line : common::tokens(text, "\n")) {
    const std::string_view kind = line.substr(0, line.find('\t'));
    const std::string value(
        line.substr(std::min(kind.size() + 1, line.size())));
    if (kind == "word") python.words.push_back(value);
    if (kind == "file") python.files.emplace_back(value);
    if (kind == "module") python.modules.insert(value);
    if (kind == "setting" && is_pythons_setting(value))
      python.environment.push_back(value);
  }
  if (python.words.empty()) return std::nullopt;
  return python;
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
