// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/write/report.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "common/strings.h"
#include "tests/tools/grade/records/pages.h"
#include "tests/tools/grade/submission/sources.h"
#include "tests/tools/grade/write/words.h"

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

// A line for each problem, and then a few failures in full. Every other failure
// has its own reason beside it, unless that has been given word for word.
std::string attempts_text(const Score& score, const Assignment& assignment) {
  std::string list = "\n";
  std::string failures;
  // The first problem with each function and reason.
  std::map<Words, size_t> given;
  std::set<Words> shown;  // the reasons, without their numbers
  for (size_t i = 0; i < score.attempts.size(); ++i) {
    const Attempt& made = score.attempts[i];
    const Verdict& verdict = made.verdict;
    const Problem& problem = assignment.problems[i];
    list += cat(i < 9 ? "   " : "  ", i + 1,
                verdict.is_right() ? " passed: " : " FAILED: ", problem.tests);
    if (verdict.is_right()) {
      list += '\n';
      continue;
    }
    const std::string reason = why(verdict, assignment, problem.due);
    const size_t first =
        given.emplace(Words{verdict.function, reason}, i).first->second;
    if (first < i) {
      list += cat(" (same message as problem ", first + 1, ")\n");
      continue;
    }
    const auto words = common::tokens(reason, "0123456789 ,");
    if (shown.size() == 4 ||
        !shown.emplace(words.begin(), words.end()).second) {
      list += cat("\n       ", verdict.function,
                  verdict.function.empty() ? "" : ": ", reason, '\n');
      continue;
    }
    list += " (see below)\n";
    failures += cat(
        "\nProblem ", i + 1, '\n', block("What was run:", made.call),
        block("What came back:", made.output),
        verdict.errors.empty() ? ""
                               : block("Its error messages:", verdict.errors),
        block("Why that is wrong:", reason),
        block("A right answer:", problem.right_answer));
  }
  return list + failures;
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

std::string points_text(double points, double most) {
  return cat(number_text(points), " of ", number_text(most), " points");
}

// "7 of 20 problems passed", and what that is worth.
std::string result_line(const Score& score, const Part& part,
                        bool shows_points) {
  const std::optional<size_t> passed = score.passed();
  if (!passed)
    return "none, as the program could not be run on the grader's "
           "machine\n";
  return cat(
      *passed, " of ",
      common::counted(part.assignment.problems.size(), "problem"), " passed",
      shows_points
          ? ", which is " + points_text(points_in(part, *passed), part.points)
          : "",
      '\n');
}

std::string file_text(const Score& score) {
  return common::escape(score.source.string()) +
         (score.is_python2 ? ", run by Python 2" : "");
}

std::string details(const Mark& mark, const Assignment& assignment) {
  const Score& score = mark.score;
  std::string text;
  if (!score.source.empty())
    text += cat("File graded: ", file_text(score), '\n');
  for (const Score& other : mark.others)
    text += cat("Also run: ", file_text(other), " (",
                score_text(other, assignment), ")\n");
  if (const Score* other = mark.failed_other())
    text += block(cat("Why ", file_text(*other), " passes nothing:"),
                  first_fault(*other, assignment));
  for (const fs::path& source : mark.not_run)
    text += cat("Not run: ", common::escape(source.string()),
                " (we stop at full marks, or after four files)\n");
  if (score.verdict.is_right()) {
    text += attempts_text(score, assignment);
  } else {
    text += cat("\nNo problem was run\n",
                block("Why:", why(score.verdict, assignment)));
    if (!score.verdict.errors.empty())
      text += block("The error messages:", score.verdict.errors, 40);
  }
  if (const Words& findings = mark.lint.findings; mark.lint.has_run) {
    text += cat("\nStyle: ", common::counted(findings.size(), "finding"),
                ", which the mark above does not count\n");
    if (!findings.empty())
      text += block("The first findings:", common::join(findings, "\n"), 5);
  }
  return text;
}

}  // namespace

Paths report_paths(const std::vector<Submission>& submissions,
                   const Settings& settings) {
  if (!settings.report) return {};
  const fs::path folder = *settings.report;
  const std::string& title = settings.title;
  std::vector<Paths> paths;
  for (const Submission& submission : submissions) {
    paths.emplace_back();
    for (const fs::path& part : fs::path(submission.name).relative_path()) {
      if (!common::made_of(part.string(), ".")) paths.back().push_back(part);
    }
  }
  const Pages written(folder, title);
  Paths pages;
  std::set<std::string> taken;  // in lower case, as macOS compares names
  for (size_t i = 0; i < submissions.size(); ++i) {
    std::string name =
        submissions[i].student
            ? submissions[i].name
            : owner_in_path(paths, i, settings.parts[0].assignment);
    name.resize(std::min<size_t>(name.size(), 200));
    std::replace_if(
        name.begin(), name.end(), [](unsigned char c) { return c <= ' '; },
        '_');
    std::string unique = name;
    for (int n = 2; !taken.insert(common::lower_case(unique)).second; ++n)
      unique = cat(name, '-', n);
    pages.push_back(folder / (unique + ".txt"));
    const std::string old = file_start(pages.back()).value_or("");
    if (old.empty() || written.knows(pages.back()) ||
        common::contains(old, first_words(title)))
      continue;
    throw common::BadInput(cat(pages.back().string(), ": it is not a page on ",
                               title, "; give --report another folder"));
  }
  return pages;
}

std::string report_page(const fs::path& path, const Result& result,
                        const Settings& settings) {
  const std::vector<Part>& parts = settings.parts;
  const bool is_held = result.hold(settings) != Hold::kNone;
  const bool shows_points =
      !is_held && (settings.gradebook || settings.has_points);
  std::string text = cat(first_words(settings.title),
                         common::escape(path.stem().string()), "\n\n");
  if (is_held) {
    text += "Mark: a person gives it, after looking at the results below\n";
  } else if (parts.size() > 1 && shows_points) {
    text += cat("Mark: ",
                points_text(result.points(settings).value_or(0),
                            settings.total_points()),
                " in all\n");
  }
  const auto line_of = [&](size_t i) {
    return (is_held ? "Result: " : "Mark: ") +
           result_line(result.marks[i].score, parts[i], shows_points);
  };
  if (parts.size() == 1) text += line_of(0);
  if (const std::optional<Student>& student = result.submission.student) {
    text += student->is_late
                ? "Handed in: late (this page has no penalty for that)\n"
                : "Handed in: on time\n";
  }
  for (size_t i = 0; i < parts.size(); ++i) {
    if (parts.size() > 1)
      text += cat("\n== ", parts[i].assignment.name, " ==\n\n", line_of(i));
    text += details(result.marks[i], parts[i].assignment);
  }
  return text;
}

}  // namespace grade
