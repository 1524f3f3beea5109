// Copyright 2026 The ai-course-solvers contributors.
// The rules are those of Canvas's own source (instructure/canvas-lms), in
// lib/content_zipper.rb and lib/gradebook_importer.rb.
#include "tests/tools/grade/canvas.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "common/output.h"
#include "common/strings.h"
#include "tests/tools/grade/submission/archive.h"
#include "tests/tools/grade/system/pattern.h"

namespace grade {
namespace {

using common::cat;

constexpr int64_t kMaxClassMiB = 16 * 1024;

struct Upload {
  Student student;   // without files
  std::string user;  // the student's number, or anonymous ID
  double number;     // Canvas numbers the files in the order they arrive.
  std::string name;  // empty if the student sent text or a link
  fs::path path;
};

// Canvas adds -1, -2 and so on to a name that the student has used before, and
// after many times a UUID. A browser may have added (1).
std::string name_as_given(const std::string& name) {
  const std::string pattern =
      R"((-[0-9]{1,2}|-[0-9a-f]{8}-[-0-9a-f]{27}| ?\([0-9]+\))+)"
      R"(((\.[A-Za-z][A-Za-z0-9]*)*)$)";
  const std::optional<std::string> ending = first_match(name, pattern);
  if (!ending || ending->size() == name.size()) return name;
  return name.substr(0, name.size() - ending->size()) +
         first_match(name, pattern, 2).value_or("");
}

// A file is called NAME_[LATE_]USER_FILE_ORIGINAL, where USER and FILE are
// numbers. For anonymous grading it is [LATE_]anon_ID_FILE_ORIGINAL. Text and
// links end in USER_text.html and USER_link.html.
std::optional<Upload> read_name(const fs::path& path) {
  const std::string whole = path.filename().string();
  const std::vector<std::string_view> parts = common::split(whole, '_');
  const auto is_number = [](std::string_view part) {
    return !part.empty() && common::made_of(part, common::kDigits);
  };
  for (size_t i = 1; i + 1 < parts.size(); ++i) {
    const bool is_anonymous = parts[i - 1] == "anon" && parts[i].size() == 5 &&
                              (i == 1 || parts[0] == "LATE");
    const bool is_file = is_number(parts[i + 1]) && i + 2 < parts.size();
    const bool is_page =
        parts[i + 1] == "text.html" || parts[i + 1] == "link.html";
    if (!(is_anonymous || is_number(parts[i])) || !(is_file || is_page))
      continue;
    Upload upload = {{}, std::string(parts[i]), 0, "", path};
    std::vector<std::string_view> name(parts.begin(), parts.begin() + i);
    const auto late = is_anonymous ? name.begin() : name.end() - 1;
    upload.student.is_late = i > 1 && common::lower_case(*late) == "late";
    if (upload.student.is_late) name.erase(late);
    upload.student.name = common::join(name, "_");
    if (!is_anonymous) upload.student.id = upload.user;
    if (is_page) return upload;
    upload.number = std::stod(std::string(parts[i + 1]));
    upload.name = name_as_given(parts[i + 2].data());
    return upload;
  }
  return std::nullopt;
}

fs::path unpacked(const fs::path& download, Pool* pool) {
  if (fs::is_directory(download)) return download;
  if (!fs::is_regular_file(download)) {
    throw common::BadInput(cat(download.string(), ": no such file; expected ",
                               "Canvas's submissions.zip or a folder"));
  }
  fs::path folder = pool->root() / "class";
  pool->run(
      "unpacking download", 1,
      [&](size_t, const fs::path& scratch) -> Fields {
        unpack(download, folder, kMaxClassMiB, scratch);
        return {""};
      },
      [&](size_t, const Fields& result) {
        if (!result[0].empty())
          throw common::BadInput(cat(download.string(), ": ", result[0]));
      });
  return folder;
}

// Looks at any depth. Unlike list_folder(), it keeps PDFs, since a student who
// sent nothing else needs a row too.
void find_uploads(const fs::path& folder, std::vector<Upload>* uploads,
                  Words* strays) {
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
    const std::optional<Upload> upload = read_name(path);
    if (upload && uploads->size() == before) {
      uploads->push_back(*upload);
    } else {
      strays->insert(strays->end(), unknown.begin(), unknown.end());
    }
  }
}

// A spreadsheet keeps a cell as text if it starts with an apostrophe.
std::string text_cell(const std::string& name) {
  std::string text = common::escape(name);
  const bool is_text = common::is_letter(text[0]) || (text[0] & 0x80) != 0;
  if (!is_text) text.insert(0, "'");
  if (common::count_of(text, "\",;") == 0) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted += c == '"' ? "\"\"" : cat(c);
  return quoted + '"';
}

}  // namespace

std::vector<Submission> read_class(const fs::path& download, Pool* pool) {
  std::vector<Upload> uploads;
  Words strays;
  find_uploads(unpacked(download, pool), &uploads, &strays);
  if (uploads.empty()) {
    throw common::BadInput(cat(download.string(),
                               ": no file has a name from Canvas; expected ",
                               "names like lastfirst_101_9001_nim.py"));
  }
  std::sort(strays.begin(), strays.end());
  for (const std::string& stray : strays) {
    common::note(cat("grade: ", common::escape(stray),
                     " is left out, as its name does not say whose it is"));
  }

  // Of two files with one name, the later counts.
  std::sort(uploads.begin(), uploads.end(), [](const auto& a, const auto& b) {
    return a.number != b.number ? a.number < b.number : a.path < b.path;
  });
  std::map<std::string, Student> by_user;
  for (const Upload& upload : uploads) {
    Student& student =
        by_user.emplace(upload.user, upload.student).first->second;
    student.is_late = student.is_late || upload.student.is_late;
    if (!upload.name.empty()) student.files[upload.name] = upload.path;
  }
  std::vector<Submission> submissions;
  submissions.reserve(by_user.size());
  for (const auto& [user, student] : by_user)
    submissions.push_back({cat(student.name, '_', user), student});
  std::sort(submissions.begin(), submissions.end(),
            [](const auto& a, const auto& b) { return a.name < b.name; });
  return submissions;
}

std::string gradebook(const std::string& title,
                      const std::vector<Submission>& submissions,
                      const std::vector<Mark>& marks, double points,
                      size_t total) {
  std::string text = cat("Student,ID,Section,", title, '\n');
  for (size_t i = 0; i < marks.size(); ++i) {
    const Student student = submissions[i].student.value_or(Student());
    const std::optional<size_t> passed = marks[i].passed();
    // An anonymous ID stays out of the ID column. Canvas would read 3fGh2 there
    // as user 3, and give the mark to someone else.
    text +=
        cat(text_cell(student.id.empty() ? submissions[i].name : student.name),
            ',', student.id, ",,",
            passed ? points_text(points, *passed, total) : "", '\n');
  }
  return text;
}

}  // namespace grade
