// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/submission/gather.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <string>
#include <vector>

#include "tests/tools/grade/submission/archive.h"
#include "tests/tools/grade/submission/python.h"
#include "tests/tools/grade/submission/sources.h"
#include "tests/tools/grade/verdict.h"

namespace grade {
namespace {

using common::cat;
using common::contains;

// The most that a submission may hold. Ignored folders, such as a Python
// environment, count only towards the second limit.
constexpr int64_t kMaxSubmissionMiB = 64;
constexpr int64_t kMaxArchiveMiB = 1024;

void copy_archive(const fs::path& archive, const fs::path& to,
                  const fs::path& scratch) {
  const fs::path unpacked = scratch / "unpacked";
  remove_folder(unpacked);
  unpack(archive, unpacked, kMaxArchiveMiB, scratch);
  if (list_folder(unpacked).size() > 10'000)
    throw Rejected("the archive has over 10000 files");
  if (size_of(unpacked) > kMaxSubmissionMiB * kMiB)
    throw Rejected(
        cat("the archive unpacks to over ", kMaxSubmissionMiB, " MiB"));
  if (fs::is_regular_file(to)) fs::remove(to);
  copy_missing(unpacked, to);
}

// Turns each archive under `root` that may belong to the assignment into a
// folder of the same name. Returns the fault of the first that is bad.
std::optional<Rejected> open_archives(const fs::path& root,
                                      const Assignment& assignment,
                                      const fs::path& scratch) {
  std::optional<Rejected> first;
  const int64_t most = size_of(root) + kMaxSubmissionMiB * kMiB;
  // The second round is for a sudoku.tar.gz inside a homework.zip.
  for (int round = 0; round < 2; ++round) {
    for (const fs::path& path : list_folder(root)) {
      if (!is_archive(path) || fs::is_directory(root / path) ||
          !may_belong(path, assignment))
        continue;
      try {
        copy_archive(root / path, root / path, scratch);
      } catch (const Rejected& fault) {
        fs::remove(root / path);
        if (!first)
          first.emplace(cat("in ", path.string(), ": ", fault.what()),
                        fault.errors);
      }
      if (size_of(root) > most)
        throw Rejected(
            cat("its archives unpack to over ", kMaxSubmissionMiB, " MiB"));
    }
  }
  return first;
}

bool is_source(const fs::path& path) {
  return is_python(path) || is_c_source(path) || is_c_header(path);
}

// Whether a file's text asks for the file or folder beside it.
bool asks_for(const std::string& text, const fs::path& neighbour) {
  const std::string name = neighbour.filename().string();
  const std::string stem = neighbour.stem().string();
  if (is_python(neighbour) && imports_module(text, stem)) return true;
  if (is_c_source(neighbour) && contains(text, '"' + stem + ".h")) return true;
  if (neighbour.has_extension()) return contains(text, name);
  // A compiled program holds too many stray words to go by.
  if (text.find('\0') != common::kNowhere) return false;
  return imports_module(text, name) || contains(text, '/' + name) ||
         contains(text, '"' + name) || contains(text, '\'' + name);
}

// A submission that is one file may stand among the student's other files, or
// among those of the whole class. It takes along only the neighbours that it
// asks for. It never takes another submission, nor anything that would hide a
// module of Python's. Where the files may be someone else's, it takes only
// code, and nothing that would hide a starter file.
fs::path copy_lone_file(const fs::path& file,
                        const std::vector<Submission>& all,
                        const Assignment& assignment, const Settings& settings,
                        const fs::path& root, const fs::path& scratch) {
  std::string text = without_byte_order_mark(file_start(file).value_or(""));
  if (!is_python(file) && !is_c_source(file) && !is_program(file)) {
    throw Rejected(
        "cannot run it: expected an executable, a .py, .c, .cc or .cpp file, "
        "a folder or an archive");
  }
  const auto holds_submission = [&](const fs::path& path) {
    return is_within(root, path) ||
           std::any_of(all.begin(), all.end(), [&](const Submission& other) {
             return is_within(other.name, path);
           });
  };

  const fs::path folder = fs::absolute(file).parent_path();
  const bool is_shared =
      is_within(fs::current_path(), folder) ||
      std::count_if(all.begin(), all.end(), [&](const Submission& other) {
        return is_within(other.name, folder);
      }) > 1;
  const auto would_hide = [&](const fs::path& path) {
    for (const fs::path& starter : settings.starters) {
      if (is_shared && fs::exists(starter / path.filename())) return true;
    }
    if (!is_python(path) && !fs::is_directory(path)) return false;
    return find_python(settings.python.value_or("python3"), settings, scratch)
               .modules.count(path.stem().string()) > 0;
  };
  const auto is_code = [](const fs::path& path) {
    return is_source(path) || suffix_of(path) == ".sh" ||
           fs::exists(path / "__init__.py") || is_program(path);
  };

  fs::path name = file.filename();
  if (is_clutter(name) || (is_python(file) && would_hide(file)))
    name = assignment.stem + suffix_of(file);
  copy_missing(file, root / name);
  for (size_t before = 0; before != text.size();) {
    before = text.size();
    std::error_code unlisted;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(folder, unlisted)) {
      const fs::path& path = entry.path();
      try {
        if (is_clutter(path) || fs::exists(root / path.filename()) ||
            !asks_for(text, path) || holds_submission(path) ||
            would_hide(path) || (is_shared && !is_code(path)) ||
            !is_within(path, folder) ||
            size_of(root) + size_of(path) > kMaxSubmissionMiB * kMiB)
          continue;
        copy_missing(path, root / path.filename());
      } catch (const fs::filesystem_error&) {
        continue;  // The student's program could not read it either.
      }
      if (is_source(path)) text += '\n' + file_start(path).value_or("");
    }
  }
  return name;
}

// Two versions of a program can both be run. But a source file that other code
// asks for by name can be there only once, and we cannot know which is meant.
void demand_one_version(const Student& student, const fs::path& root,
                        const Assignment& assignment) {
  for (const auto& [version, name] : student.versions) {
    if (!is_source(name) || !may_belong(name, assignment) ||
        has_same_lines(root / version, root / name))
      continue;
    for (const fs::path& user : list_folder(root)) {
      const auto other = student.versions.find(user);
      const bool is_itself = user == name || (other != student.versions.end() &&
                                              other->second == name);
      if (!is_itself && is_source(user) && may_belong(user, assignment) &&
          asks_for(file_start(root / user).value_or(""), name))
        throw NotGraded(cat(user.string(), " uses ", name, ", and ", version,
                            " is another version of that; keep only one"));
    }
  }
}

Rejected nothing_to_grade(const fs::path& root, const Assignment& assignment,
                          const Submission& submission) {
  Words found;
  if (submission.student) {
    for (const auto& file : submission.student->files)
      found.push_back(file.first);
  } else {
    for (const fs::path& path : list_folder(root)) found.push_back(path);
  }
  if (found.size() > 5) found = {common::counted(found.size(), "other file")};
  return Rejected(cat("no file for this assignment; expected ", assignment.stem,
                      ".py or ", assignment.stem, ".cpp",
                      found.empty() ? "" : ", but found only ",
                      common::in_words(found, "and")));
}

}  // namespace

bool is_lone_file(const Submission& submission) {
  return !submission.student && !fs::is_directory(submission.name) &&
         !is_archive(submission.name);
}

Paths gather(const Submission& submission, const std::vector<Submission>& all,
             const Assignment& assignment, const Settings& settings,
             const fs::path& root, const fs::path& scratch) {
  const fs::path path = submission.name;
  fs::create_directory(root);
  if (submission.student) {
    for (const auto& [name, file] : submission.student->files) {
      std::error_code too_long;
      if (!is_clutter(root / name) && !fs::exists(file, too_long))
        throw NotGraded(
            "a file's name is too long to unpack; grade it by itself");
      // A video or the like would be copied again for every run.
      const bool is_huge =
          !is_archive(name) && size_of(file) > kMaxSubmissionMiB * kMiB;
      if (!is_clutter(root / name) && !is_huge) copy_missing(file, root / name);
    }
    demand_one_version(*submission.student, root, assignment);
  } else if (access(path.c_str(), F_OK) != 0) {
    throw Rejected(cat("cannot run it: ", std::strerror(errno)));
  } else if (fs::is_directory(path)) {
    copy_missing(path, root);
  } else if (access(path.c_str(), R_OK) != 0) {
    throw NotGraded("you may not read it; change its permissions");
  } else if (is_lone_file(submission)) {
    return {copy_lone_file(path, all, assignment, settings, root, scratch)};
  } else {
    copy_archive(path, root, scratch);
  }

  const std::optional<Rejected> bad_archive =
      open_archives(root, assignment, scratch);
  Paths programs =
      programs_in(root, assignment, submission.student.has_value());
  if (!programs.empty()) return programs;
  throw bad_archive.value_or(nothing_to_grade(root, assignment, submission));
}

}  // namespace grade
