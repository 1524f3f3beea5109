// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/submission/build.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/tools/grade/submission/sources.h"
#include "tests/tools/grade/system/pattern.h"
#include "tests/tools/grade/verdict.h"

namespace grade {
namespace {

using common::cat;

Rejected build_failure(const Outcome& outcome) {
  if (common::contains(outcome.err, "No space left on device"))
    throw NotGraded("the disk is full; make room, or set TMPDIR");
  if (matches(outcome.err,
              "^(c\\+\\+: .*cannot execute|xcrun: error|xcode-select: )"))
    throw NotGraded("c++ is only partly installed; install the C++ compiler");
  std::optional<std::string> cause;
  for (const char* line : {"undefined reference.*|multiple definition of [^;]*",
                           ".*error.*", ".+"}) {
    if (!cause) cause = first_match(outcome.err, line);
  }
  return Rejected("it does not build: " +
                      cause.value_or("no program was made").substr(0, 200),
                  outcome.err, outcome.ending);
}

std::map<fs::path, fs::file_time_type> executables_in(const fs::path& folder) {
  std::map<fs::path, fs::file_time_type> found;
  for (const fs::path& path : list_folder(folder)) {
    if (is_program(folder / path))
      found[path] = fs::last_write_time(folder / path);
  }
  return found;
}

// Returns the program that make writes, relative to `folder`. One with the name
// of the `source` is certainly that. The `is_main` source may also give
// another.
fs::path run_make(const fs::path& root, const fs::path& folder,
                  const fs::path& source, bool is_main,
                  const Assignment& assignment, const fs::path& scratch) {
  const auto before = executables_in(folder);
  // -B rebuilds what was compiled on the student's own machine.
  Command make = {{"make", "-B"}, folder};
  make.access.writable = {root};
  const Outcome outcome = run_tool(make, scratch);
  Paths made;
  for (const auto& [path, time] : executables_in(folder)) {
    if (before.count(path) > 0 && before.at(path) == time) continue;
    // A Makefile may fail at a later step, such as trying the program.
    if (path.filename() == source.stem() && outcome.has_exited()) return path;
    if (is_main && outcome.has_exited() && may_belong(path, assignment) &&
        !common::contains(path.string(), "test"))
      made.push_back(path);
  }
  for (const fs::path& path : made) {
    if (made.size() == 1 || is_named_exactly(path, assignment.stem))
      return path;
  }
  throw build_failure(outcome);
}

// The sources that may be parts of the program: those that have no main() of
// their own, and that no other file includes. A source without a main() may
// find it among the starter files.
Paths other_parts(const fs::path& root, const fs::path& source,
                  const Assignment& assignment) {
  const bool has_main = defines_main(file_start(root / source).value_or(""));
  Paths parts;
  std::string all_text;
  for (const fs::path& path : list_folder(root)) {
    if (!is_c_source(path) && !is_c_header(path)) continue;
    const std::string text = file_start(root / path).value_or("");
    all_text += text;
    if (is_c_source(path) && path != source && may_belong(path, assignment) &&
        !(has_main && defines_main(text)))
      parts.push_back(path);
  }
  const auto is_included = [&](const fs::path& path) {
    return common::contains(all_text, path.filename().string() + '"');
  };
  parts.erase(std::remove_if(parts.begin(), parts.end(), is_included),
              parts.end());
  return parts;
}

// Tries the ways in which the student may have compiled it, the likeliest
// first. Like a student, it does not optimize: a program with a slip such as a
// missing `return` often works only so.
void compile(const fs::path& root, const fs::path& source,
             const fs::path& program, const Assignment& assignment,
             const fs::path& scratch) {
  Words common_words = {"c++", "-w", "-pthread", "-o", "./" + program.string()};
  std::set<fs::path> folders = {""};
  for (const fs::path& path : list_folder(root)) {
    if (!is_c_header(path)) continue;
    for (fs::path up = path; !up.empty(); up = up.parent_path())
      folders.insert(up.parent_path());
  }
  for (const fs::path& folder : folders)
    common_words.insert(common_words.end(), {"-idirafter", "." / folder});

  std::vector<Words> dialects = {{"-xc++", "-std=gnu++17"},
                                 {"-xc++", "-std=gnu++2a"},
                                 {"-xc++", "-std=gnu++14"}};
  if (suffix_of(source) == ".c") dialects.insert(dialects.begin(), {"-xc"});
  std::vector<Paths> choices = {other_parts(root, source, assignment)};
  if (!choices[0].empty()) choices.emplace_back();

  std::optional<Outcome> first;
  for (const Words& dialect : dialects) {
    for (Paths parts : choices) {
      Words words = common_words;
      words.insert(words.end(), dialect.begin(), dialect.end());
      parts.insert(parts.begin(), source);
      for (const fs::path& part : parts) {
        const bool is_like_option = common::is_one_of(part.c_str()[0], "-@");
        words.push_back(is_like_option ? "." / part : part);
      }
      const Outcome outcome = run_tool({words, root}, scratch);
      if (!outcome.has_exited()) throw build_failure(outcome);
      if (outcome.is_success()) return;
      if (!first) first = outcome;
    }
  }
  throw build_failure(first.value_or(Outcome()));
}

// The nearest folder around the source that has a Makefile.
std::optional<fs::path> makefile_folder(const Program& program) {
  for (fs::path up = program.source; !up.empty(); up = up.parent_path()) {
    for (const char* name : {"Makefile", "makefile", "GNUmakefile"}) {
      if (fs::exists(program.root / up.parent_path() / name))
        return up.parent_path();
    }
  }
  return std::nullopt;
}

// `folder` is that of the Makefile, if there is one.
void build_c(Program* program, const std::optional<fs::path>& folder,
             bool is_main, const Assignment& assignment,
             const fs::path& scratch) {
  const fs::path& root = program->root;
  const fs::path& source = program->source;
  std::optional<Rejected> of_make;
  if (folder) {
    program->folder = *folder;
    try {
      program->file = *folder / run_make(root, root / *folder, source, is_main,
                                         assignment, scratch);
      return;
    } catch (const Rejected& fault) {
      // The Makefile may only suit the student's own machine.
      of_make = fault;
    }
  }
  program->file = program->folder / assignment.stem;
  if (fs::is_directory(root / program->file)) program->file += ".out";
  try {
    compile(root, source, program->file, assignment, scratch);
  } catch (const Rejected&) {
    if (of_make && !of_make->errors.empty()) throw Rejected(*of_make);
    throw;
  }
}

// Windows ends its lines in a way that the system does not expect of a script.
void mend_script(const fs::path& file) {
  std::string text = file_start(file).value_or("");
  if (!common::starts_with(text, "#!") || text.size() > kMiB) return;
  const std::string first_line = text.substr(0, text.find('\n'));
  if (first_line.back() == '\r') {
    text.erase(std::remove(text.begin(), text.end(), '\r'), text.end());
    put_file(file, text);
  }
  const std::optional<std::string> interpreter =
      first_match(first_line, "^#! *([^ ]*/env +(-S +)?)?([^[:space:]]+)", 3);
  if (interpreter && !find_program(*interpreter))
    throw NotGraded(cat(*interpreter, " is missing; install it"));
}

// The student's own file of this name that lies nearest to the program.
std::optional<fs::path> own_file(const Program& program, const Paths& files,
                                 const fs::path& name) {
  for (fs::path up = program.source; !up.empty(); up = up.parent_path()) {
    if (fs::exists(program.root / up.parent_path() / name))
      return up.parent_path() / name;
  }
  for (const fs::path& file : files) {
    if (file.filename() == name &&
        (file.has_extension() ||
         fs::exists(program.root / file / "__init__.py")))
      return file;
  }
  return std::nullopt;
}

// Puts each starter file beside the program, or the student's own in its place.
void add_starters(const Paths& starters, Program* program) {
  const fs::path folder = program->root / program->folder;
  const Paths files = list_folder(program->root);
  for (const fs::path& starter : starters) {
    for (const fs::directory_entry& entry : fs::directory_iterator(starter)) {
      const fs::path name = entry.path().filename();
      if (is_clutter(entry.path()) || !fs::exists(entry.path())) continue;
      const std::optional<fs::path> own = own_file(*program, files, name);
      const bool differs =
          own && !has_same_lines(program->root / *own, entry.path());
      (differs ? program->replaced : program->borrowed).push_back(name);
      // A Makefile works only where it is, and no folder can be copied into
      // itself.
      if (own && (common::lower_case(name.string()) == "makefile" ||
                  is_within(folder, program->root / *own)))
        continue;
      if (own) copy_missing(program->root / *own, folder / name);
      copy_missing(entry.path(), folder / name);
    }
  }
}

}  // namespace

void build(Program* program, bool is_main, const Assignment& assignment,
           const Paths& starters, const fs::path& scratch) {
  const fs::path& source = program->source;
  program->file = source;
  program->folder = source.parent_path();
  std::optional<fs::path> make_in = makefile_folder(*program);
  add_starters(starters, program);
  // Under any other name, a starter's Makefile would build the starter's stub.
  if (source.stem() == assignment.stem) make_in = makefile_folder(*program);
  if (is_c_source(source)) {
    build_c(program, make_in, is_main, assignment, scratch);
  } else if (!is_python(source)) {
    mend_script(program->root / source);
  }
}

}  // namespace grade
