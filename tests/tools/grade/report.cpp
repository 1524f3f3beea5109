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

}  // namespace

Words report_names(const std::vector<Submission>& submissions,
                   const Assignment& assignment) {
  std::vector<Paths> paths;
  for (const Submission& submission : submissions) {
    paths.emplace_back();
    for (const fs::path& part : fs::path(submission.name).relative_path()) {
      if (!common::made_of(part.string(), ".")) paths.back().push_back(part);
    }
  }
  Words names;
  std::set<std::string> taken;  // in lower case, as macOS compares names
  for (size_t i = 0; i < submissions.size(); ++i) {
    std::string name = submissions[i].student
                           ? submissions[i].name
                           : owner_in_path(paths, i, assignment);
    name.resize(std::min<size_t>(name.size(), 200));
    std::replace_if(
        name.begin(), name.end(), [](unsigned char c) { return c <= ' '; },
        '_');
    std::string unique = name;
    for (int n = 2; !taken.insert(common::lower_case(unique)).second; ++n)
      unique = cat(name, '-', n);
    names.push_back(unique);
  }
  return names;
}

std::string report_page(const std::string& title, const Submission& submission,
                        const Mark& mark, const Assignment& assignment,
                        std::optional<double> points) {
  const size_t total = assignment.problems.size();
  const std::optional<size_t> passed = mark.passed();
  std::string text = cat(common::escape(title), "\n\nMark: ");
  if (!passed) {
    text += "none yet, as the program could not be run on the grader's machine";
  } else {
    text += cat(*passed, " of ", common::counted(total, "problem"), " passed");
    if (points) {
      text += cat(", which is ", points_text(*points, *passed, total), " of ",
                  points_text(*points, 1, 1), " points");
    }
  }
  text += '\n';
  if (submission.student) {
    text += submission.student->is_late
                ? "Handed in: late (the mark above has no penalty for that)\n"
                : "Handed in: on time\n";
  }
  if (!mark.source.empty())
    text += cat("File graded: ", common::escape(mark.source), '\n');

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

}  // namespace grade
