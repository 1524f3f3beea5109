// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/submission/sources.h"

#include <algorithm>
#include <array>
#include <map>
#include <string>

#include "common/strings.h"
#include "tests/tools/grade/system/pattern.h"

namespace grade {
namespace {

using common::contains;
using Sources = std::map<fs::path, std::string>;  // each with its content

// How students write each handout's stem. Only "nim" hides in common words,
// such as "minimax".
const std::map<std::string, std::string>& spellings() {
  static const std::map<std::string, std::string> patterns = {
      {"tictactoe", "tic.?tac.?toe"},
      {"sudoku", "sudoku"},
      {"nim", "(^|[^a-z])nim"},
      {"puzzle8", "puzzle.?8|(8|eight).?puzzle"},
      {"kenken", "ken.?ken"}};
  return patterns;
}

bool mentions(const fs::path& name, const std::string& stem) {
  return matches(common::lower_case(name.string()), spellings().at(stem));
}

// The last part of the path that mentions any assignment; empty if none does.
fs::path telling_part(fs::path path) {
  for (; !path.empty(); path = path.parent_path()) {
    for (const auto& spelling : spellings()) {
      if (mentions(path.filename(), spelling.first)) return path.filename();
    }
  }
  return path;
}

bool is_test_or_draft(const fs::path& path) {
  return matches(
      common::lower_case(path.string()),
      "(^|[^a-z])(test(s|er)?|old|backup|copy)[^a-z]|(^|/)setup\\.py");
}

// Whether the file can be a program's start, and is not just a part of one.
bool can_start(const fs::path& path, const Sources& sources,
               const Assignment& assignment) {
  const std::string& content = sources.at(path);
  if (is_c_source(path)) return defines_main(content);
  if (!is_python(path)) return true;
  if (!assignment.functions.empty())
    return matches(content, "^def +" + assignment.functions[0] + " *\\(|^" +
                                assignment.functions[0] + " *=") ||
           is_named_exactly(path, assignment.stem);
  if (contains(content, "__main__")) return true;
  // The handout's own file is a mere part only if it does nothing by itself.
  if (is_named_exactly(path, assignment.stem) &&
      matches(content, R"(^([A-Za-z0-9_.]+ *\(|(with|for|while) ))"))
    return true;
  return !common::trim(content, " \r\n").empty() &&
         std::none_of(sources.begin(), sources.end(), [&](const auto& other) {
           return other.first != path && !is_test_or_draft(other.first) &&
                  imports_module(other.second, path.stem().string());
         });
}

bool speaks_of(const Assignment& assignment, const std::string& content) {
  return matches(common::lower_case(content), assignment.telltale);
}

// Only the files of the highest class are run. So a test, a draft or a compiled
// program is run only where there is nothing better.
using Class = std::array<bool, 3>;

Class class_of(const fs::path& path, const Sources& sources,
               const Assignment& assignment) {
  return {can_start(path, sources, assignment), !is_test_or_draft(path),
          is_python(path) || is_c_source(path) ||
              common::starts_with(sources.at(path), "#!")};
}

}  // namespace

bool is_python(const fs::path& path) { return suffix_of(path) == ".py"; }

bool is_c_source(const fs::path& path) {
  return matches(suffix_of(path), R"(^\.(c|cc|cpp|cxx)$)");
}

bool is_c_header(const fs::path& path) {
  return matches(suffix_of(path), R"(^\.(h|hh|hpp|hxx)$)");
}

bool is_program(const fs::path& file) {
  if (matches(suffix_of(file), R"(^\.(o|so|dylib)$)")) return false;
  const std::string content = file_start(file).value_or("");
  // A script, and then the programs of Linux and of macOS.
  for (const char* start :
       {"#!", "\177ELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"}) {
    if (common::starts_with(content, start)) return true;
  }
  return false;
}

bool defines_main(const std::string& c_source) {
  return matches(without_byte_order_mark(c_source),
                 R"(^([^/"]*[^/"A-Za-z0-9_.])?main[[:space:]]*\()");
}

bool imports_module(const std::string& python_source, const std::string& name) {
  const auto is_in_name = [](char c) {
    return common::is_letter(c) || common::is_digit(c) || c == '_';
  };
  return std::all_of(name.begin(), name.end(), is_in_name) &&
         contains(python_source, name) &&
         matches(python_source,
                 "(^|[:;])[ \t]*(import|from)[ \t]([^#]*[ ,.])?" + name +
                     "([^A-Za-z0-9_]|$)");
}

bool is_named_exactly(const fs::path& name, const std::string& stem) {
  std::string letters;
  for (const char c : common::lower_case(name.filename().string())) {
    if (c == '.') break;
    if (!common::is_one_of(c, "-_ ")) letters += c;
  }
  return letters == stem;
}

bool may_belong(const fs::path& path, const Assignment& assignment) {
  const fs::path part = telling_part(path);
  return part.empty() || mentions(part, assignment.stem);
}

Paths programs_in(const fs::path& root, const Assignment& assignment,
                  bool needs_evidence) {
  Sources sources;
  bool has_telltale = false;
  for (const fs::path& path : list_folder(root)) {
    const std::optional<std::string> content = file_start(root / path);
    if (!content) continue;
    if (!is_python(path) && !is_c_source(path) && !is_program(root / path))
      continue;
    sources[path] = without_byte_order_mark(*content);
    has_telltale = has_telltale || (may_belong(path, assignment) &&
                                    speaks_of(assignment, *content));
  }
  std::map<Class, Paths> ranked;
  for (const auto& source : sources) {
    const fs::path& path = source.first;
    if (!may_belong(path, assignment)) continue;
    if (needs_evidence && telling_part(path).empty() &&
        !(has_telltale && can_start(path, sources, assignment)))
      continue;
    ranked[class_of(path, sources, assignment)].push_back(path);
  }
  Paths programs = ranked.empty() ? Paths() : ranked.rbegin()->second;
  const auto rank = [&](const fs::path& path) {
    return std::array{is_named_exactly(path, assignment.stem),
                      mentions(path.filename(), assignment.stem),
                      !telling_part(path).empty(),
                      speaks_of(assignment, sources.at(path))};
  };
  std::stable_sort(
      programs.begin(), programs.end(),
      [&](const fs::path& a, const fs::path& b) { return rank(a) > rank(b); });
  return programs;
}

}  // namespace grade
