// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/system/confine.h"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/strings.h"
#include "tests/tools/grade/system/landlock.h"

namespace grade {
namespace {

std::optional<Paths> guarded_paths;  // nothing while commands are not confined
Paths allowed_of_system;

Paths folders_in(const char* variable) {
  const char* list = std::getenv(variable);
  Paths folders;
  for (const std::string_view name : common::tokens(list ? list : "", ":")) {
    if (name[0] == '/') folders.emplace_back(name);
  }
  return folders;
}

// The folders of the system and of the compiler.
Paths system_folders() {
  Paths folders = {
      "/bin", "/etc", "/lib",  "/lib32", "/lib64",
      "/nix", "/opt", "/sbin", "/usr",   "/sys/devices/system/cpu"};
  if (const std::optional<fs::path> compiler = find_program("c++"))
    folders.push_back(fs::canonical(*compiler).parent_path().parent_path());
  for (const fs::path& folder : folders_in("LD_LIBRARY_PATH"))
    folders.push_back(folder);
  return folders;
}

// Neither path may have links in it.
bool holds(const fs::path& folder, const fs::path& path) {
  const std::string_view start = common::trim(folder.native(), "/");
  const std::string_view whole = common::trim(path.native(), "/");
  return start.empty() || whole == start ||
         (common::starts_with(whole, start) && whole[start.size()] == '/');
}

bool holds_guarded(const fs::path& folder) {
  return std::any_of(guarded_paths->begin(), guarded_paths->end(),
                     [&](const fs::path& path) { return holds(folder, path); });
}

// Landlock can only allow, so a folder with a guarded file is taken part by
// part.
void add_unguarded(const fs::path& path, Paths* allowed) {
  if (!holds_guarded(path)) return allowed->push_back(path);
  if (std::count(guarded_paths->begin(), guarded_paths->end(), path) > 0)
    return;
  std::error_code unlisted;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(path, unlisted)) {
    if (!entry.is_symlink()) add_unguarded(entry.path(), allowed);
  }
}

Paths unguarded(const Paths& folders, Paths allowed = {}) {
  for (const fs::path& folder : folders) {
    std::error_code missing;
    const fs::path real = fs::canonical(folder, missing);
    if (!missing && real != "/") add_unguarded(real, &allowed);
  }
  return allowed;
}

Paths allowed_folders(const Access& access) {
  Paths own = access.installed;
  own.emplace_back("/proc/self");
  return unguarded(own, allowed_of_system);
}

// A run of root's owns root's files, even without root's powers. So it is kept
// from those in /etc that are not for everyone, such as the passwords.
Paths secrets_in(const fs::path& folder) {
  Paths secrets;
  std::error_code unlisted;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(folder, unlisted)) {
    const fs::file_status status = entry.symlink_status(unlisted);
    const bool is_secret =
        (status.permissions() & fs::perms::others_read) == fs::perms::none;
    const Paths more = is_secret                  ? Paths{entry.path()}
                       : fs::is_directory(status) ? secrets_in(entry.path())
                                                  : Paths();
    secrets.insert(secrets.end(), more.begin(), more.end());
  }
  return secrets;
}

}  // namespace

void start_confining(const Paths& guarded) {
  guarded_paths = geteuid() == 0 ? secrets_in("/etc") : Paths();
  for (const fs::path& path : guarded) {
    std::error_code in_a_loop;
    guarded_paths->push_back(
        fs::weakly_canonical(fs::absolute(path), in_a_loop));
  }
  allowed_of_system = unguarded(system_folders());
  const pid_t trial = landlock_version() > 0 ? fork() : -1;
  if (trial == 0) _exit(confine({}) ? 0 : 1);
  int status = 1;
  if (trial > 0) waitpid(trial, &status, 0);
  if (status == 0) return;
  throw common::BadInput(
      "this machine cannot confine submissions, which needs Linux 5.13 or "
      "later with Landlock; give --unconfined to run them with your own "
      "rights");
}

std::string usable_path(const Access& access) {
  const Paths allowed = guarded_paths ? allowed_folders(access) : Paths{"/"};
  std::vector<std::string> usable;
  for (const fs::path& folder : folders_in("PATH")) {
    std::error_code missing;
    const fs::path real = fs::canonical(folder, missing);
    const auto holds_it = [&](const fs::path& root) {
      return holds(root, real);
    };
    if (!missing && std::any_of(allowed.begin(), allowed.end(), holds_it))
      usable.push_back(folder);
  }
  return common::join(usable, ":");
}

bool confine(const Access& access) {
  if (!guarded_paths) return true;
  Rules rules = {allowed_folders(access), access.writable,
                 !holds_guarded("/dev/shm")};
  rules.readable.insert(rules.readable.end(), access.readable.begin(),
                        access.readable.end());
  return restrict_self(rules);
}

}  // namespace grade
