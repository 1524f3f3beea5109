// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/report.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/tools/grade/submission/sources.h"

namespace grade {
namespace {

using common::cat;

// The text is indented under its heading, and is safe to show in a terminal.
std::string block(std::string_view heading, std::string_view text,
                  size_t most_lines = 90) {
  text = common::trim(text, "\r\n");
  std::string lines = cat("  ", heading, '\n');
  for (const std::string_view line :
       common::split(text.empty() ? "(nothing)" : text, '\n')) {
    if (most_lines-- == 0) return lines + "    ...\n";
    const std::string shown = common::escape(common::trim(line, "\r"), 500);
    lines += cat(shown.empty() ? "" : "    ", shown, '\n');
  }
  return lines;
}

// The table's words for a fault, less the labels that the page has no need of.
std::string_view reason(const Attempt& failed, const Assignment& assignment) {
  std::string_view text = failed.fault;
  Words labels = assignment.functions;
  labels.emplace_back("wrong");
  for (const std::string& label : labels) {
    if (common::starts_with(text, label + ": "))
      text.remove_prefix(label.size() + 2);
  }
  return text;
}

std::string failures(const Mark& mark, const Assignment& assignment) {
  std::string text;
  std::set<std::string> errors_shown;
  for (size_t i = 0; i < mark.attempts.size(); ++i) {
    const Attempt& made = mark.attempts[i];
    if (made.fault.empty()) continue;
    text += cat("\nProblem ", i + 1, '\n', block("What was run:", made.call),
                block("What came back:", made.answer));
    if (!made.errors.empty() && errors_shown.insert(made.errors).second)
      text += block("Its error messages:", made.errors);
    text += block("Why that is wrong:", reason(made, assignment));
    text += block("A right answer:", assignment.problems[i].right_answer);
  }
  return text;
}

// The last part of the path that tells the submission from the others.
std::string owner_in_path(const std::vector<Paths>& all, size_t who,
                          const Assignment& assignment) {
  const Paths& parts = all[who];
  for (size_t back = 1; back <= parts.size(); ++back) {
    const fs::path& part = parts[parts.size() - back];
    const auto shares_it = [&](const Paths& other) {
      return other != parts && other.size() >= back &&
             other[other.size() - back] == part;
    };
    if (is_named_exactly(part, assignment.stem) ||
        std::any_of(all.begin(), all.end(), shares_it))
      continue;
    const bool is_file_name = back == 1 && part.has_extension();
    const fs::path stem = is_file_name ? part.stem() : part;
    return suffix_of(stem) == ".tar" ? stem.stem() : stem;
  }
  return parts.empty() ? "submission" : parts.back().stem();
}

std::string first_words(const std::string& title) {
  return cat("Report on ", title, " for ");
}

std::string mark_line(const Part& part, size_t who, bool shows_points) {
  const std::optional<size_t> passed = part.marks[who].passed();
  if (!passed)
    return "Mark: none yet, as the program could not be run on the grader's "
           "machine\n";
  return cat(
      "Mark: ", *passed, " of ",
      common::counted(part.assignment.problems.size(), "problem"), " passed",
      shows_points
          ? cat(", which is ", points_text(points_of(part, who).value_or(0)),
                " of ", points_text(part.points), " points")
          : "",
      '\n');
}

std::string details(const Mark& mark, const Assignment& assignment) {
  std::string text;
  if (!mark.source.empty()) {
    text += cat("File graded: ", common::escape(mark.source),
                mark.is_python2 ? ", run by Python 2\n" : "\n");
  }
  if (mark.fault.empty()) {
    text += failures(mark, assignment);
  } else {
    text += cat("\nNo problem was run\n", block("Why:", mark.fault));
    if (!mark.messages.empty())
      text += block("The error messages:", mark.messages, 40);
  }
  if (mark.findings) {
    text += cat("\nStyle: ", common::counted(mark.findings->size(), "finding"),
                ", which the mark above does not count\n");
    if (!mark.findings->empty())
      text += block("The findings:", common::join(*mark.findings, "\n"));
  }
  return text;
}

}  // namespace

Paths report_paths(const fs::path& folder, const std::string& title,
                   const std::vector<Submission>& submissions,
                   const Parts& parts) {
  std::vector<Paths> paths;
  for (const Submission& submission : submissions) {
    paths.emplace_back();
    for (const fs::path& part : fs::path(submission.name).relative_path()) {
      if (!common::made_of(part.string(), ".")) paths.back().push_back(part);
    }
  }
  Paths pages;
  std::set<std::string> taken;  // in lower case, as macOS compares names
  for (size_t i = 0; i < submissions.size(); ++i) {
    std::string name = submissions[i].student
                           ? submissions[i].name
                           : owner_in_path(paths, i, parts[0].assignment);
    name.resize(std::min<size_t>(name.size(), 200));
    std::replace_if(
        name.begin(), name.end(), [](unsigned char c) { return c <= ' '; },
        '_');
    std::string unique = name;
    for (int n = 2; !taken.insert(common::lower_case(unique)).second; ++n)
      unique = cat(name, '-', n);
    pages.push_back(folder / (unique + ".txt"));
    const std::string old = file_start(pages.back()).value_or("");
    if (old.empty() || common::starts_with(old, first_words(title))) continue;
    throw common::BadInput(cat(pages.back().string(), ": it is not a page on ",
                               title, "; give --report another folder"));
  }
  return pages;
}

std::string report_page(const std::string& title, const fs::path& path,
                        const Submission& submission, const Parts& parts,
                        size_t who, bool shows_points) {
  std::string text =
      cat(first_words(title), common::escape(path.stem().string()), "\n\n");
  if (parts.size() == 1) {
    text += mark_line(parts[0], who, shows_points);
  } else if (const auto points = points_of(parts, who);
             points && shows_points) {
    double most = 0;
    for (const Part& part : parts) most += part.points;
    text += cat("Mark: ", points_text(*points), " of ", points_text(most),
                " points in all\n");
  }
  if (submission.student) {
    text += submission.student->is_late
                ? "Handed in: late (the mark above has no penalty for that)\n"
                : "Handed in: on time\n";
  }
  for (const Part& part : parts) {
    if (parts.size() > 1) {
      text += cat("\n== ", part.assignment.name, " ==\n\n",
                  mark_line(part, who, shows_points));
    }
    text += details(part.marks[who], part.assignment);
  }
  return text;
}

}  // namespace grade
