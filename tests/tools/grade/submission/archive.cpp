// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/submission/archive.h"

#include <cstdlib>
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/tools/grade/faults.h"
#include "tests/tools/grade/system/pattern.h"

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
  if (!find_program(is_zip ? "unzip" : "tar"))
    throw NotGraded(cat(is_zip ? "unzip" : "tar", " is missing; install it"));
  // unzip would take brackets in the archive's own name for a pattern.
  const fs::path link = scratch / "archive";
  fs::remove(link);
  fs::create_symlink(fs::absolute(archive), link);
  fs::create_directories(to);

  // Under LC_ALL=C, unzip would spoil names that are not ASCII. Some programs
  // put a bare / into a zip, which it cannot unpack.
  const auto ask = [&](const char* of_unzip, const char* of_tar,
                       const std::string& filter) {
    Command command = {{"sh", "-c",
                        cat("LC_ALL=C.UTF-8 ",
                            is_zip ? cat("unzip ", of_unzip, " \"$0\" -x /")
                                   : cat("tar ", of_tar, " \"$0\""),
                            filter),
                        link},
                       to};
    command.access.readable = {link};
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
  if (counted.fault || std::atoll(counted.out.c_str()) > most)
    throw Rejected(cat("the archive unpacks to over ", most_mib, " MiB"));

  const Outcome unpacked = ask("-oq", "-xf", "");
  check_unpacked(to, "");
  if (common::contains(unpacked.err, "No space left"))
    throw NotGraded("the disk is full; make room, or set TMPDIR");
  if (const auto tool =
          first_match(unpacked.err, "([a-z0-9]+): Cannot exec", 1))
    throw NotGraded(cat(*tool, " is missing; install it"));
  // unzip exits with 1 after a mere warning, and with 50 if it left a file out.
  if (!unpacked.fault && unpacked.exit <= (is_zip ? 1 : 0)) return {};
  Words too_long = names_like("[^/]{256}");
  if (!unpacked.fault && unpacked.exit == 50 && !too_long.empty())
    return too_long;
  throw Rejected("the archive is damaged, and cannot be unpacked",
                 unpacked.err);
}

}  // namespace grade
