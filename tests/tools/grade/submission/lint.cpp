// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/submission/lint.h"

#include <algorithm>
#include <string>

#include "tests/tools/grade/submission/python.h"
#include "tests/tools/grade/submission/sources.h"
#include "tests/tools/grade/system/pattern.h"
#include "tests/tools/grade/verdict.h"

namespace grade {
namespace {

// Both linters are Python programs, and need the files of their interpreter.
// Its first line names it, unless the linter is a wrapper such as pyenv's.
Command linter(Words words, const fs::path& folder, const Settings& settings,
               const fs::path& scratch) {
  const std::string script =
      file_start(find_program(words[0]).value_or("")).value_or("");
  const std::optional<std::string> named =
      first_match(script.substr(0, script.find('\n')), "^#! *(.*python.*)", 1);
  const Python python = find_python(
      named.value_or(settings.python.value_or("python3")), settings, scratch);
  if (!named && python.modules.count(words[0]) > 0)
    words.insert(words.begin(), {python.words[0], "-m"});
  Command command = {words, folder};
  python.equip(&command);
  return command;
}

}  // namespace

Lint lint(const fs::path& root, const fs::path& source, bool is_lone,
          const Assignment& assignment, const Settings& settings,
          const fs::path& scratch) {
  const bool in_python = is_python(source);
  if (!in_python && !is_c_source(source)) return {};
  Words words = in_python
                    ? Words{"pylint", "--persistent=n", "--score=n",
                            "--msg-template={path}:{line}: {msg} [{symbol}]"}
                    : Words{"cpplint", "--repository=."};
  const auto is_starter = [&](const fs::path& path) {
    return std::any_of(settings.starters.begin(), settings.starters.end(),
                       [&](const fs::path& starter) {
                         return has_same_lines(starter / path.filename(),
                                               root / path);
                       });
  };

  // The linter sees only source files, so a student's CPPLINT.cfg or pylintrc
  // cannot turn its checks off.
  const fs::path folder = scratch / "lint";
  for (const fs::path& path : list_folder(root)) {
    const bool is_code =
        in_python ? is_python(path) : is_c_source(path) || is_c_header(path);
    if (!is_code || fs::is_directory(root / path)) continue;
    const fs::path name = fs::path(path).replace_extension(suffix_of(path));
    copy_missing(root / path, folder / name);
    if (path == source ||
        (!is_lone && may_belong(path, assignment) && !is_starter(path)))
      words.push_back("." / name);
  }
  for (const fs::path& starter : settings.starters) {
    for (const fs::path& path : list_folder(starter)) {
      if (is_python(path))
        copy_missing(starter / path, folder / source.parent_path() / path);
    }
  }

  const Outcome outcome =
      run_tool(linter(words, folder, settings, scratch), scratch);
  const std::string text = outcome.out + outcome.err;
  Words findings;
  for (const std::string_view line : common::tokens(text, "\n")) {
    if (const auto finding = first_match(
            std::string(line), R"(^(\./)?([^ ].*:([0-9]+|None): .*\])$)", 2))
      findings.push_back(*finding);
  }
  if (!outcome.has_exited() || (!outcome.is_success() && findings.empty()))
    throw NotGraded(words[0] + " failed; try it by itself");
  // One finding would make a file that pylint cannot read look the cleanest.
  if (common::contains(text, "[syntax-error]"))
    throw NotGraded(
        "pylint cannot parse some files, such as those in Python 2");
  return {true, findings};
}

}  // namespace grade
