// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/system/files.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <stdexcept>
#include <string>

#include "common/strings.h"

namespace grade {
namespace {

void list_into(const fs::path& root, const fs::path& folder, Paths* found) {
  for (const fs::directory_entry& entry :
       fs::directory_iterator(root / folder)) {
    if (is_clutter(entry.path())) continue;
    std::error_code broken_link;
    const bool is_folder = fs::is_directory(entry.symlink_status());
    if (!is_folder && !fs::is_regular_file(entry.path(), broken_link)) continue;
    if (entry.is_symlink() && !is_within(entry.path(), root)) continue;
    const fs::path name = folder / entry.path().filename();
    found->push_back(name);
    if (is_folder) list_into(root, name, found);
  }
}

void copy_one(const fs::path& from, const fs::path& to) {
  if (fs::exists(to)) return;
  fs::create_directories(fs::is_directory(from) ? to : to.parent_path());
  if (fs::is_directory(from)) return;
  fs::copy_file(from, to);
  // Canvas drops the permission to run a file, and so does a confined linker.
  fs::permissions(to, fs::perms::owner_all, fs::perm_options::add);
}

void make_removable(const fs::path& folder) {
  std::error_code error;
  fs::permissions(folder, fs::perms::owner_all, error);
  for (const fs::directory_entry& entry :
       fs::directory_iterator(folder, error)) {
    if (fs::is_directory(entry.symlink_status(error)))
      make_removable(entry.path());
  }
}

}  // namespace

std::string file_part(const fs::path& path, int64_t start, int64_t length) {
  std::string text(length, 0);
  std::ifstream file(path, std::ios::binary);
  text.resize(file.seekg(start).read(text.data(), length).gcount());
  return text;
}

std::optional<std::string> file_start(const fs::path& path) {
  std::error_code error;
  if (!fs::is_regular_file(path, error)) return std::nullopt;
  return file_part(path, 0, std::min(size_of(path), kMiB + 1));
}

std::string file_ends(const fs::path& path) {
  const int64_t size = size_of(path);
  if (size <= kMiB) return file_part(path, 0, size);
  return file_part(path, 0, kMiB / 2) + "\n...\n" +
         file_part(path, size - kMiB / 2, kMiB / 2);
}

std::string without_byte_order_mark(std::string_view text) {
  return std::string(text.substr(common::starts_with(text, "\uFEFF") ? 3 : 0));
}

bool has_same_lines(const fs::path& a, const fs::path& b) {
  const std::string one = without_byte_order_mark(file_start(a).value_or(""));
  const std::string other = without_byte_order_mark(file_start(b).value_or(""));
  return common::tokens(one, "\r\n") == common::tokens(other, "\r\n");
}

void put_file(const fs::path& path, const std::string& text) {
  std::ofstream file(path, std::ios::binary);
  if (file << text << std::flush) return;
  throw std::runtime_error(
      common::cat(path.string(), ": cannot write: ", std::strerror(errno)));
}

std::string suffix_of(const fs::path& path) {
  return common::lower_case(path.extension().string());
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const auto resolved = [](const fs::path& given) {
    std::error_code in_a_loop;
    return (fs::weakly_canonical(fs::absolute(given), in_a_loop) / "").string();
  };
  const std::string start = resolved(folder);
  return !start.empty() && common::starts_with(resolved(path), start);
}

bool is_clutter(const fs::path& path) {
  const std::string name = path.filename().string();
  std::error_code error;
  return name[0] == '.' || name == "__MACOSX" || name == "__pycache__" ||
         suffix_of(path) == ".pdf" || fs::exists(path / "pyvenv.cfg", error);
}

Paths list_folder(const fs::path& folder) {
  Paths found;
  list_into(folder, "", &found);
  std::sort(found.begin(), found.end());
  return found;
}

int64_t size_of(const fs::path& path) {
  std::error_code error;
  if (fs::is_regular_file(path, error)) return fs::file_size(path);
  if (!fs::is_directory(path, error)) return 0;
  int64_t total = 0;
  for (const fs::path& name : list_folder(path)) {
    if (fs::is_regular_file(path / name)) total += fs::file_size(path / name);
  }
  return total;
}

void copy_missing(const fs::path& from, const fs::path& to) {
  copy_one(from, to);
  if (!fs::is_directory(from) || !fs::is_directory(to)) return;
  for (const fs::path& name : list_folder(from))
    copy_one(from / name, to / name);
}

void remove_folder(const fs::path& path) {
  make_removable(path);
  std::error_code error;
  fs::remove_all(path, error);
}

std::optional<fs::path> find_program(const std::string& name) {
  const char* path = std::getenv("PATH");
  if (common::contains(name, "/")) path = "";
  for (const std::string_view folder :
       common::split(path != nullptr ? path : "/usr/bin:/bin", ':')) {
    const fs::path program = fs::path(folder) / name;
    if (access(program.c_str(), X_OK) == 0 && fs::is_regular_file(program))
      return fs::absolute(program);
  }
  return std::nullopt;
}

}  // namespace grade
