// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/submission/archive.h"

#include <string>

#include "common/strings.h"
#include "tests/tools/grade/faults.h"
#include "tests/tools/grade/system/pattern.h"
#include "tests/tools/grade/system/process.h"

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
                 R"(\.(zip|tar\.gz|tgz|tar)$)");
}

void unpack(const fs::path& archive, const fs::path& to, int64_t most_mib,
            const fs::path& scratch) {
  // Students misname their archives, so the content decides which tool is used.
  const std::string start = file_start(archive).value_or("");
  const bool is_zip = common::starts_with(start, "PK");
  if (common::starts_with(start, "\x1f\x8b") && !find_program("gzip"))
    throw NotGraded("gzip is missing; install it");
  // unzip would take brackets in the archive's own name for a pattern.
  const fs::path link = scratch / "archive";
  fs::remove(link);
  fs::create_symlink(fs::absolute(archive), link);
  fs::create_directories(to);

  const auto ask = [&](const char* of_unzip, const char* of_tar) {
    // Under LC_ALL=C, unzip would spoil names that are not ASCII.
    Outcome outcome =
        run_tool({{is_zip ? "unzip" : "tar", is_zip ? of_unzip : of_tar, link},
                  to,
                  "",
                  {"LC_ALL=C.UTF-8"}},
                 scratch, most_mib);
    if (outcome.wrote_too_much)
      throw Rejected(cat("the archive unpacks to over ", most_mib, " MiB"));
    return outcome;
  };
  const auto require = [&](const Outcome& outcome) {
    // unzip exits with 1 after a mere warning.
    if (!outcome.fault && outcome.exit <= (is_zip ? 1 : 0)) return;
    if (common::contains(outcome.err, "No space left"))
      throw NotGraded("the disk is full; make room, or set TMPDIR");
    throw Rejected("the archive is damaged, and cannot be unpacked",
                   outcome.err);
  };

  const Outcome names = ask("-Z1", "-tf");
  if (const auto name =
          first_match(names.out, R"(^([/\].*|(.*[/\])?\.\.([/\].*)?)$)"))
    throw leads_outside(*name);
  require(names);
  if (names.out.size() > kMiB) throw Rejected("the archive has too many files");
  // The sizes that an archive states may be false. Printing it all shows the
  // true size before any file is made.
  require(ask("-p", "-xOf"));
  const Outcome unpacked = ask("-oq", "-xf");
  check_unpacked(to, "");
  require(unpacked);
}

}  // namespace grade
