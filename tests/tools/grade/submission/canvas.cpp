// Copyright 2026 The ai-course-solvers contributors.
// The rules are those of Canvas's own source (instructure/canvas-lms), in
// lib/content_zipper.rb.
#include "tests/tools/grade/submission/canvas.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "common/error.h"
#include "common/output.h"
#include "common/strings.h"
#include "tests/tools/grade/submission/archive.h"
#include "tests/tools/grade/system/pattern.h"

namespace grade {
namespace {

using common::cat;

constexpr int64_t kMaxClassMiB = 16 * 1024;

struct Upload {
  std::string owner() const { return cat(student.name, '_', student.id); }

  Student student;   // without files
  double number;     // Canvas numbers the files in the order they arrive.
  std::string name;  // empty if the student sent text or a link
  fs::path path;
};

// A file is called NAME_[LATE_]USER_FILE_ORIGINAL, where USER and FILE are
// numbers. For anonymous grading it is [LATE_]anon_ID_FILE_ORIGINAL. Text and
// links end in USER_text.html and USER_link.html. NAME and ORIGINAL may hold
// numbers too, so this gives every way to split the name.
std::vector<Upload> readings_of(const fs::path& path) {
  const std::string whole = path.filename().string();
  const std::vector<std::string_view> parts = common::split(whole, '_');
  const auto is_number = [](std::string_view part) {
    return !part.empty() && common::made_of(part, common::kDigits);
  };
  std::vector<Upload> readings;
  for (size_t i = 1; i + 1 < parts.size(); ++i) {
    Student student;
    student.id = parts[i];
    student.is_anonymous = parts[i - 1] == "anon" && parts[i].size() == 5 &&
                           (i == 1 || parts[0] == "LATE");
    const bool is_file = is_number(parts[i + 1]) && i + 2 < parts.size();
    const bool is_page =
        parts[i + 1] == "text.html" || parts[i + 1] == "link.html";
    if (!(student.is_anonymous || is_number(parts[i])) || !(is_file || is_page))
      continue;
    std::vector<std::string_view> name(parts.begin(), parts.begin() + i);
    const auto late = student.is_anonymous ? name.begin() : name.end() - 1;
    student.is_late = i > 1 && common::lower_case(*late) == "late";
    if (student.is_late) name.erase(late);
    student.name = common::join(name, "_");
    const Upload reading = {student,
                            is_page ? 0 : std::atof(parts[i + 1].data()),
                            is_page ? "" : parts[i + 2].data(), path};
    // Canvas writes names in lower case, so LATE can only be its own mark.
    if (student.is_late && parts[student.is_anonymous ? 0 : i - 1] == "LATE")
      return {reading};
    readings.push_back(reading);
  }
  return readings;
}

// Looks at any depth. Unlike list_folder(), it keeps PDFs, since a student who
// sent nothing else needs a row too.
void find_uploads(const fs::path& folder, Paths* uploads, Words* strays) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path& path = entry.path();
    if (is_clutter(path) && suffix_of(path) != ".pdf") continue;
    if (path.filename().c_str()[0] == '.') continue;
    const size_t before = uploads->size();
    Words unknown = {path.filename()};
    if (fs::is_directory(entry.symlink_status())) {
      unknown.clear();
      find_uploads(path, uploads, &unknown);
    }
    // A folder is one student's, as an archive that has been unpacked, unless
    // it holds Canvas's files itself.
    if (!readings_of(path).empty() && uploads->size() == before) {
      uploads->push_back(path);
    } else {
      strays->insert(strays->end(), unknown.begin(), unknown.end());
    }
  }
}

struct Unpacked {
  auto fields() { return std::tie(verdict, too_long); }

  Verdict verdict;
  Words too_long;
};

// The students' files. Those with names too long to unpack are listed too.
Paths files_of(const fs::path& download, Pool* pool) {
  Paths files;
  fs::path folder = download;
  if (fs::is_regular_file(download)) {
    folder = pool->root() / "class";
    const auto open = [&](size_t, const fs::path& scratch) {
      return Unpacked{{}, unpack(download, folder, kMaxClassMiB, scratch)};
    };
    const auto [verdict, too_long] =
        pool->run<Unpacked>("unpacking download", 1, open)[0];
    if (!verdict.is_right())
      throw common::BadInput(cat(download.string(), ": ", verdict.detail));
    for (const std::string& name : too_long) files.push_back(folder / name);
  } else if (!fs::is_directory(download)) {
    throw common::BadInput(cat(download.string(), ": no such file; expected ",
                               "Canvas's submissions.zip or a folder"));
  }
  Words strays;
  find_uploads(folder, &files, &strays);
  std::sort(strays.begin(), strays.end());
  for (size_t i = 0; i < strays.size() && !files.empty(); ++i) {
    common::note(cat("grade: ", common::escape(strays[i]),
                     " is left out, as its name does not say whose it is"));
  }
  return files;
}

// A name that splits in two ways is settled only by another file of the same
// student. Otherwise the longest name is taken, which joins no two students.
// The latest upload comes first.
std::vector<Upload> uploads_of(const Paths& files) {
  std::set<std::string> certain;
  for (const fs::path& file : files) {
    const std::vector<Upload> readings = readings_of(file);
    if (readings.size() == 1) certain.insert(readings[0].owner());
  }
  std::vector<Upload> uploads;
  for (const fs::path& file : files) {
    const std::vector<Upload> readings = readings_of(file);
    const auto is_certain = [&](const Upload& reading) {
      return certain.count(reading.owner()) > 0;
    };
    if (std::count_if(readings.begin(), readings.end(), is_certain) == 1) {
      uploads.push_back(
          *std::find_if(readings.begin(), readings.end(), is_certain));
    } else if (!readings.empty()) {
      uploads.push_back(readings.back());
      uploads.back().student.is_ambiguous = true;
    }
  }
  std::sort(uploads.begin(), uploads.end(), [](const auto& a, const auto& b) {
    return a.number != b.number ? a.number > b.number : a.path < b.path;
  });
  return uploads;
}

// Canvas adds -1, -2 and so on to a name that the student has used before, and
// after many times a UUID. A browser may have added (1).
std::string without_number(const std::string& name) {
  const std::string pattern =
      R"((-[0-9]{1,2}|-[0-9a-f]{8}-[-0-9a-f]{27}| ?\([0-9]+\))+)"
      R"(((\.[A-Za-z][A-Za-z0-9]*)*)$)";
  const std::optional<std::string> ending = first_match(name, pattern);
  if (!ending || ending->size() == name.size()) return name;
  return name.substr(0, name.size() - ending->size()) +
         first_match(name, pattern, 2).value_or("");
}

// Each file gets its own name back, unless two would then have the same one.
// Those may be two programs, so they keep their numbers.
Student student_of(const std::vector<Upload>& uploads) {
  Student student = uploads[0].student;
  std::map<std::string, std::set<std::string>> numbered;
  for (const Upload& upload : uploads)
    numbered[without_number(upload.name)].insert(upload.name);
  for (const Upload& upload : uploads) {
    student.is_late = student.is_late || upload.student.is_late;
    const std::string plain = without_number(upload.name);
    if (plain.empty()) continue;
    std::string name = numbered[plain].size() > 1 ? upload.name : plain;
    // Two downloads in one folder may even hold the very same name.
    while (student.files.count(name) > 0) name.insert(0, "earlier-");
    student.files[name] = upload.path;
    if (name != plain) student.versions[name] = plain;
  }
  return student;
}

}  // namespace

std::vector<Submission> read_class(const fs::path& download, Pool* pool) {
  std::map<std::string, std::vector<Upload>> by_student;
  for (const Upload& upload : uploads_of(files_of(download, pool))) {
    by_student[upload.student.is_ambiguous ? upload.owner() : upload.student.id]
        .push_back(upload);
  }
  if (by_student.empty()) {
    throw common::BadInput(cat(download.string(),
                               ": no file has a name from Canvas; expected ",
                               "names like lastfirst_101_9001_nim.py"));
  }
  std::vector<Submission> submissions;
  submissions.reserve(by_student.size());
  for (const auto& [key, uploads] : by_student)
    submissions.push_back({uploads[0].owner(), student_of(uploads)});
  std::sort(submissions.begin(), submissions.end(),
            [](const auto& a, const auto& b) { return a.name < b.name; });
  return submissions;
}

}  // namespace grade
