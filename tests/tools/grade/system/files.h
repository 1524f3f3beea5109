// Copyright 2026 The ai-course-solvers contributors.
// Reading, listing, copying and removing files that anyone may have written.
#pragma once

#include <cstdint>
#include <filesystem>  // NOLINT
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace grade {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

constexpr int64_t kMiB = int64_t{1} << 20;

std::string file_part(const fs::path& path, int64_t start, int64_t length);
// The start of a regular file. It stops just after the first MiB, so the caller
// can see that a file is too long to be an answer.
std::optional<std::string> file_start(const fs::path& path);
// The same, but of a longer file it keeps the start and the end.
std::string file_ends(const fs::path& path);
std::string without_byte_order_mark(std::string_view text);
// Whether two files differ at most in line ends, empty lines and that mark.
bool has_same_lines(const fs::path& a, const fs::path& b);
void put_file(const fs::path& path, const std::string& text);

// The last suffix in lower case, such as ".py".
std::string suffix_of(const fs::path& path);

// Whether `path` is `folder` or lies under it, once links have been followed.
bool is_within(const fs::path& path, const fs::path& folder);

// Whether a file or folder is of a kind that no program needs: hidden files,
// __MACOSX, Python's caches and environments, and PDFs.
bool is_clutter(const fs::path& path);

// The files and folders under `folder`, less the clutter. They are sorted and
// relative to it. Links are not followed to folders, or to files outside it.
Paths list_folder(const fs::path& folder);

// The bytes in a file, or in what list_folder() finds in a folder.
int64_t size_of(const fs::path& path);

// Copies a file, or what list_folder() finds in a folder. A link becomes a real
// file, and every file may be run. Files that are already at `to` stay as they
// are.
void copy_missing(const fs::path& from, const fs::path& to);

// Removes a folder and all that is in it, whatever the permissions.
void remove_folder(const fs::path& path);

// The absolute path of a program that is named as in a shell, if it exists.
std::optional<fs::path> find_program(const std::string& name);

}  // namespace grade
