// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/records/uploads.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "common/strings.h"
#include "common/tools/generate.h"

namespace grade {
namespace {

using common::cat;

// It stands for the files of an older row, until a download has that student.
constexpr char kUnknownFiles[] = "?";

// It is the same in every download, whatever Canvas has called the files.
std::string fingerprint_of(const Student& student) try {
  std::string all;
  const auto add = [&](const fs::path& name, const fs::path& file) {
    const int64_t length = std::min(size_of(file), 64 * kMiB);
    all += cat(name.string(), '\n',
               common::fingerprint(file_part(file, 0, length)), '\n');
  };
  for (const auto& [name, path] : student.files) {
    std::error_code too_long;
    if (is_clutter(path)) continue;
    if (!fs::is_directory(path, too_long)) {
      add(name, path);
      continue;
    }
    for (const fs::path& inner : list_folder(path)) {
      if (fs::is_regular_file(path / inner)) add(name / inner, path / inner);
    }
  }
  return std::to_string(common::fingerprint(all));
} catch (const fs::filesystem_error&) {
  // One student's folder never stops the class. Grading it names the fault.
  return "unreadable";
}

// If a name splits in two ways, any of its numbers may be the ID.
Words ids_of(const Submission& submission) {
  const Student& student = submission.student.value();
  Words ids = {Gradebook::id_of(student)};
  for (const std::string_view part : common::tokens(student.name, "_")) {
    if (student.is_ambiguous && common::is_integer(part))
      ids.emplace_back(part);
  }
  return ids;
}

}  // namespace

Uploads::Uploads(const Words& lines, const Gradebook& book) {
  for (const std::string& line : lines) {
    const std::vector<std::string_view> words = common::split(line, '\t');
    std::set<std::string>& prints = prints_[cat(words[0])];
    for (size_t i = 1; i < words.size(); ++i) prints.emplace(words[i]);
  }
  for (const std::string& id : lines.empty() ? book.ids() : Words())
    prints_[id] = {kUnknownFiles};
}

Words Uploads::see(const std::vector<Submission>& graded,
                   const std::vector<Submission>& others,
                   const Gradebook& book) {
  for (const Submission& submission : graded) {
    const std::string print = fingerprint_of(submission.student.value());
    for (const std::string& id : ids_of(submission)) {
      prints_[id].erase(kUnknownFiles);
      prints_[id].insert(print);
    }
  }
  Words remarks;
  int64_t older = 0;
  for (const Submission& submission : others) {
    const Student& student = submission.student.value();
    for (const std::string& id : ids_of(submission)) prints_.try_emplace(id);
    if (!book.has_row(student)) continue;
    const std::string print = fingerprint_of(student);
    std::set<std::string>& prints = prints_[Gradebook::id_of(student)];
    if (prints.erase(kUnknownFiles) > 0) {
      prints.insert(print);
      ++older;
    } else if (prints.count(print) == 0) {
      remarks.push_back(
          cat(common::escape(submission.name),
              " has a row, but these files have never been graded; to grade "
              "them, add --only ",
              common::escape(student.id)));
    }
  }
  if (older > 0) {
    remarks.push_back(
        cat("no record says which files were graded for ",
            common::counted(older, "row"),
            "; use --only ID for a student who has uploaded again since then"));
  }
  return remarks;
}

Words Uploads::strangers_in(const Gradebook& book) const {
  Words strangers;
  for (const std::string& id : book.ids()) {
    const auto known = prints_.find(id);
    if (known == prints_.end() || known->second.count(kUnknownFiles) > 0)
      strangers.push_back(common::escape(id));
  }
  return strangers;
}

std::string Uploads::text() const {
  std::string text;
  for (const auto& [id, prints] : prints_)
    text +=
        cat(id, prints.empty() ? "" : "\t", common::join(prints, "\t"), '\n');
  return text;
}

}  // namespace grade
