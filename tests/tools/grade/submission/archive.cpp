// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/submission/archive.h"

#include <cstdlib>
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/tools/grade/system/pattern.h"
#include "tests/tools/grade/verdict.h"

namespace grade {
namespace {

using common::cat;

Rejected leads_outside(const std::string& name) {
  return Rejected(
      cat("the archive names a path outside itself: ", common::quote(name)));
}

// Gives the owner access to everything, and refuses links that lead outside.
void check_unpacked(const fs::path& root, const fs::path& folder) {
  for (const fs::directory_entry& entry :
       fs::directory_iterator(root / folder)) {
    const fs::path name = folder / entry.path().filename();
    if (fs::is_symlink(entry.symlink_status())) {
      if (!is_within(root / folder / fs::read_symlink(entry.path()), root))
        throw leads_outside(name.string());
      continue;
    }
    const bool is_folder = fs::is_directory(entry.path());
    fs::permissions(entry.path(),
                    is_folder ? fs::perms::owner_all : fs::perms::owner_read,
                    fs::perm_options::add);
    if (is_folder && !is_clutter(entry.path())) check_unpacked(root, name);
  }
}

// The first version of Landlock forbids a hard link to another folder. This
// copies each such file that tar names. False if tar had any other trouble.
bool copy_hard_links(const std::string& errors, const fs::path& root) {
  const std::vector<std::string_view> lines = common::tokens(errors, "\n");
  for (size_t i = 0; i + 1 < lines.size(); ++i) {  // The last only sums up.
    const auto part = [&](size_t group) {
      return first_match(
                 std::string(lines[i]),
                 "^[^:]*: (.+): Cannot hard link to ('|‘)(.+)('|’): ", group)
          .value_or("..");
    };
    const fs::path link = root / part(1);
    const fs::path file = root / part(3);
    if (!is_within(link, root) || !is_within(file, root) ||
        !fs::is_regular_file(file))
      return false;
    copy_missing(file, link);
  }
  return lines.size() > 1;
}

}  // namespace

bool is_archive(const fs::path& path) {
  return matches(common::lower_case(path.filename().string()),
                 R"(\.(zip|tar(\.[a-z0-9]+)?|t[gxbl]z|tbz2|tzst)$)");
}

Words unpack(const fs::path& archive, const fs::path& to, int64_t most_mib,
             const fs::path& scratch) {
  // Students misname their archives, so the content decides which tool is used.
  const bool is_zip =
      common::starts_with(file_start(archive).value_or(""), "PK");
  const std::optional<fs::path> tool = find_program(is_zip ? "unzip" : "tar");
  if (!tool)
    throw NotGraded(cat(is_zip ? "unzip" : "tar", " is missing; install it"));
  // A confined tool may be unable to open the archive where it lies.
  const fs::path copy = work_folder(scratch) / "archive";
  fs::remove(copy);
  copy_missing(archive, copy);
  fs::create_directories(to);

  // Under LC_ALL=C, unzip would spoil names that are not ASCII. Some programs
  // put a bare / into a zip, which it cannot unpack.
  const auto ask = [&](const char* of_unzip, const char* of_tar,
                       const std::string& filter) {
    const std::string line =
        cat("LC_ALL=C.UTF-8 \"$0\" ", is_zip ? of_unzip : of_tar, " archive",
            is_zip ? " -x /" : "", filter);
    Command command = {{"sh", "-c", line, *tool, to}, copy.parent_path()};
    const fs::path home = fs::canonical(*tool).parent_path();
    command.access = {
        {tool->parent_path(), home, home / "../lib"}, {*tool}, {to}};
    return run_tool(command, scratch, most_mib);
  };
  const auto names_like = [&](const char* pattern) {
    const std::string found =
        ask("-Z1", "-tf", cat(" | grep -aE '", pattern, '\'')).out;
    const std::vector<std::string_view> names = common::tokens(found, "\n");
    return Words(names.begin(), names.end());
  };

  // In tar's list, a backslash stands before the code of an odd character.
  const Words outside = names_like(is_zip ? R"(^[/\].|(^|[/\])\.\.([/\]|$))"
                                          : R"(^/.|(^|/)\.\.(/|$))");
  if (!outside.empty()) throw leads_outside(outside[0]);
  // The sizes that an archive states may be false. Counting its bytes shows the
  // true size before any file is made.
  const int64_t most = most_mib * kMiB;
  const Outcome counted =
      ask("-p", "-xOf", cat(" | head -c ", most + 1, " | wc -c"));
  if (!counted.has_exited() || std::atoll(counted.out.c_str()) > most)
    throw Rejected(cat("the archive unpacks to over ", most_mib, " MiB"));

  const Outcome unpacked = ask("-oq -d \"$1\"", "-C \"$1\" -xf", "");
  check_unpacked(to, "");
  const auto exits_with = [&](int code) {
    return unpacked.ending.is(End::kExited, code);
  };
  // unzip exits with 1 after a mere warning, and with 50 if it left a file out.
  if (exits_with(0) || (is_zip && exits_with(1)) ||
      (exits_with(2) && copy_hard_links(unpacked.err, to)))
    return {};
  const std::string said =
      first_match(unpacked.err, "[^[ ].*[^]]$").value_or("");
  if (matches(unpacked.err, "No space left|Cannot exec"))
    throw NotGraded("this machine cannot unpack it: " + said);
  // Some systems let a pattern repeat a thing only 255 times.
  Words too_long = names_like("[^/]{128}[^/]{128}");
  if (exits_with(50) && !too_long.empty()) return too_long;
  throw Rejected("the archive is damaged: " + said.substr(0, 200), unpacked.err,
                 unpacked.ending);
}

}  // namespace grade
