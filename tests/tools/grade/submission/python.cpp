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

namespace grade {
namespace {

using common::cat;

// A command is the path of a program, or else several words.
Words words_of(const std::string& command) {
  if (const auto program = find_program(command)) return {program->string()};
  const std::vector<std::string_view> parts = common::tokens(command, " ");
  Words words(parts.begin(), parts.end());
  if (words.empty()) return {""};
  words[0] = find_program(words[0]).value_or("").string();
  return words;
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

// Reads the lines that `driver.py describe` prints.
Python described_by(const std::string& text) {
  Python python;
  for (const std::string_view line : common::tokens(text, "\n")) {
    const std::string_view kind = line.substr(0, line.find('\t'));
    const std::string value(
        line.substr(std::min(kind.size() + 1, line.size())));
    if (kind == "trouble") python.trouble = value;
    if (kind == "word") python.words.push_back(value);
    if (kind == "file") python.files.emplace_back(value);
    if (kind == "module") python.modules.insert(value);
    if (kind == "setting" && is_pythons_setting(value))
      python.environment.push_back(value);
  }
  return python;
}

// Asks the interpreter about itself, and then starts it once as a run would.
std::string description(const std::string& name, const fs::path& scratch) {
  constexpr Limits kLimits = {30, 30, 4096, 64};
  // pyenv chooses a version by the grader's current folder.
  Command ask = {
      words_of(name), fs::current_path(), "", {"LC_ALL=C", "PYTHONSAFEPATH="}};
  ask.words.insert(ask.words.end(), {write_driver(scratch), "describe"});
  ask.is_trusted = true;
  const Outcome told = run_limited(ask, kLimits, scratch);
  const Python python = described_by(told.out);
  if (!told.is_success() || python.words.empty()) {
    return cat("trouble\t", name, " is missing or does not start; install it, ",
               "or pass --python COMMAND");
  }
  Command trial = {python.words, work_folder(scratch)};
  trial.words.insert(trial.words.end(), {"-c", "pass"});
  python.equip(&trial);
  const Outcome tried = run_limited(trial, kLimits, scratch);
  if (tried.is_success()) return told.out;
  return cat("trouble\t", python.words[0], " does not start when confined (",
             tried.last_error(), "); pass another --python, or --unconfined");
}

}  // namespace

void Python::equip(Command* command) const {
  if (words.empty()) return;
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

Python find_python(const std::string& command, const Settings& settings,
                   const fs::path& scratch) {
  // The first job that asks leaves the answer in a file for the others.
  const fs::path kept =
      settings.shared / cat("python", common::fingerprint(command));
  if (!fs::exists(kept)) {
    put_file(scratch / "description", description(command, scratch));
    fs::rename(scratch / "description", kept);
  }
  return described_by(file_start(kept).value_or(""));
}

}  // namespace grade
