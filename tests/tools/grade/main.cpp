// Copyright 2026 The ai-course-solvers contributors.
// grade runs a class's programs on the same problems, and prints their marks.
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <string>
#include <vector>

#include "common/output.h"
#include "common/strings.h"
#include "common/tools/batch.h"
#include "common/tools/program.h"
#include "tests/tools/grade/canvas.h"
#include "tests/tools/grade/gradebook.h"
#include "tests/tools/grade/report.h"
#include "tests/tools/grade/system/signals.h"

namespace grade {
namespace {

using common::BadInput;
using common::cat;
using common::Exit;
using common::Options;

constexpr char kHelp[] = R"(Usage: grade ASSIGNMENT SUBMISSION... [OPTION]...
       grade ASSIGNMENT[,ASSIGNMENT]... --class submissions.zip [OPTION]...

Runs each submission on the same problems, and prints its marks. ASSIGNMENT is
tictactoe, sudoku, sudoku-grid, nim, puzzle8 or kenken. A submission is an
executable, a .py, .c, .cc or .cpp file, a folder, a .zip or a tar archive.

  --class ZIP|DIR    grade each student in Canvas's download
  --gradebook FILE   with --class, write a CSV for Canvas to import
  --points P[,P]...  with --class, what each part is worth (default 100)
  --zeros            also write the students who passed nothing into the CSV
  --only ID          grade this student again, and keep the other rows and pages
  --report DIR       write a page for each student
  --lint             add a column with the number of cpplint or pylint findings
  --starter DIR      files that the students were given; may be repeated
  --python COMMAND   the interpreter (default: the better of python3 and python2)
  --problems N       how many problems (default 20)
  --seed S           which problems (default 1)
  --from FILE        set these problems instead, one on each line
  --needs METHOD     the hardest sudoku-grid: ac3, hidden (default) or search
  --rand LIBRARY     X must draw as glibc, macos, musl, msvc, python or any does
  --strict           judge the form on every problem, and not only the first
  --timeout SECONDS  CPU time for a problem (default 10)
  --memory MB        memory for a run (default 2048)
  --jobs N           runs at a time (default: all cores)
  --unconfined       run submissions with your own rights, files and network

Examples:
  grade puzzle8,nim,kenken --class submissions.zip --starter ps1 \
      --gradebook ps1.csv --points 10 --report pages
  grade sudoku submissions/*/sudoku.py > marks.tsv

Exit: 0 all passed everything, 1 some did not, 2 bad usage or a failed write.
)";

double positive_number(const std::string& text, const char* option,
                       const char* unit) {
  char* rest = nullptr;
  const double number = std::strtod(text.c_str(), &rest);
  if (*rest == '\0' && number > 0 && number <= 1e12) return number;
  throw BadInput(cat(option, " is ", common::quote(text), "; expected ", unit,
                     ", above 0"));
}

// Each value of an option that may be repeated.
Words values_of(const Options& options, std::string_view name) {
  Words values;
  for (const Options::Given& option : options.given()) {
    if (option.name == name) values.push_back(option.value);
  }
  return values;
}

Settings read_settings(const Options& options) {
  const double seconds = positive_number(
      options.value("--timeout").value_or("10"), "--timeout", "seconds");
  const int64_t memory =
      options.number("--memory", {1, 1 << 30}).value_or(2048);
  Settings settings = {{seconds, seconds, memory, 64},
                       {},
                       options.value("--python"),
                       options.has("--lint"),
                       {}};
  for (const std::string& starter : values_of(options, "--starter")) {
    if (!fs::is_directory(starter))
      throw BadInput(cat(starter, ": --starter expects a folder"));
    settings.starters.push_back(fs::absolute(starter));
  }
  return settings;
}

Parts read_parts(const std::string& title, const Options& options) {
  const std::string worth = options.value("--points").value_or("100");
  const std::vector<std::string_view> points = common::split(worth, ',');
  const std::vector<Assignment> assignments = assignments_named(title, options);
  if (points.size() != 1 && points.size() != assignments.size()) {
    throw BadInput(cat("--points has ", points.size(),
                       " numbers; expected one, or one for each assignment"));
  }
  Parts parts;
  for (const Assignment& assignment : assignments) {
    const std::string each(points[parts.size() % points.size()]);
    parts.push_back({assignment, positive_number(each, "--points", "points")});
  }
  return parts;
}

// The grader's own places, which no submission may read.
Paths guarded_by(const Options& options, const Pool& pool) {
  Paths guarded(options.arguments().begin() + 1, options.arguments().end());
  guarded.insert(guarded.end(), {fs::current_path(), pool.root()});
  if (const char* home = std::getenv("HOME")) guarded.emplace_back(home);
  for (const char* name : {"--class", "--gradebook", "--report", "--from"}) {
    if (const auto path = options.value(name)) guarded.emplace_back(*path);
  }
  return guarded;
}

// The submissions that are named, or those of the class, or those of --only.
std::vector<Submission> read_submissions(const Options& options, Pool* pool) {
  std::vector<Submission> all;
  if (const auto download = options.value("--class"))
    all = read_class(*download, pool);
  for (size_t i = 1; i < options.arguments().size(); ++i)
    all.push_back({options.arguments()[i]});
  const Words ids = values_of(options, "--only");
  const auto id_of = [](const Submission& submission) {
    return submission.student.value_or(Student()).id;
  };
  for (const std::string& id : ids) {
    if (std::none_of(all.begin(), all.end(),
                     [&](const Submission& one) { return id_of(one) == id; }))
      throw BadInput(cat("--only is ", common::quote(id),
                         "; expected a student's number, as in doejane_102"));
  }
  const auto is_left_out = [&](const Submission& one) {
    return !ids.empty() && std::count(ids.begin(), ids.end(), id_of(one)) == 0;
  };
  all.erase(std::remove_if(all.begin(), all.end(), is_left_out), all.end());
  return all;
}

// A file that cannot be written is reported, and does not stop the others.
bool try_to_write(const std::string& path, const std::string& text) {
  try {
    common::write_file(path, text);
    return true;
  } catch (const std::exception& fault) {
    common::report(fault);
    return false;
  }
}

// Names the students who get no row in the gradebook.
void name_held_students(const std::vector<Submission>& submissions,
                        const Parts& parts, bool writes_zeros) {
  for (size_t who = 0; who < submissions.size(); ++who) {
    const char* cause =
        submissions[who].student.value_or(Student()).is_ambiguous
            ? "has a file name that splits in two ways; enter the mark by hand"
        : !points_of(parts, who)
            ? "is not graded; mend the cause, and use --only"
        : is_held(parts, who) && !writes_zeros
            ? "passed nothing in some part; look at why, and then give --zeros"
            : nullptr;
    if (cause != nullptr)
      common::note(cat("grade: held: ", common::escape(submissions[who].name),
                       ' ', cause));
  }
}

Exit grade_all(const Options& options, common::Stats* /*stats*/) try {
  const Words& words = options.arguments();
  if (words.empty() || (words.size() > 1) == options.has("--class")) {
    throw BadInput(
        "expected an ASSIGNMENT, and either submissions or --class; see "
        "--help");
  }
  const std::string& title = words[0];
  Parts parts = read_parts(title, options);
  Settings settings = read_settings(options);
  const std::optional<std::string> csv = options.value("--gradebook");
  Gradebook gradebook(csv.value_or("-"), title, options.has("--only"));

  std::optional<Pool> pool(
      common::job_count(options.number("--jobs", {1, 1024})));
  settings.shared = pool->root();
  if (!options.has("--unconfined")) start_confining(guarded_by(options, *pool));
  const std::vector<Submission> submissions = read_submissions(options, &*pool);
  const std::optional<std::string> folder = options.value("--report");
  const Paths pages =
      folder ? report_paths(*folder, title, submissions, parts) : Paths();
  for (Part& part : parts)
    part.marks = mark_all(submissions, part.assignment, settings, &*pool);
  pool.reset();

  const bool writes_zeros = options.has("--zeros");
  bool is_written = true;
  bool is_all_right = true;
  std::error_code shown_by_the_writes;
  if (folder) fs::create_directories(*folder, shown_by_the_writes);
  for (size_t who = 0; who < submissions.size(); ++who) {
    const std::optional<double> points = points_of(parts, who);
    const bool is_sure = points && (writes_zeros || !is_held(parts, who));
    if (csv)
      gradebook.set(submissions[who], is_sure ? points_text(*points) : "");
    if (folder) {
      is_written &= try_to_write(
          pages[who], report_page(title, pages[who], submissions[who], parts,
                                  who, csv || options.has("--points")));
    }
    for (const Part& part : parts)
      is_all_right &= part.marks[who].first_fault().empty();
  }
  if (csv) is_written &= try_to_write(*csv, gradebook.text());
  // The table comes after the files, since a pipe that has closed ends the run.
  is_written &= try_to_write("-", table(submissions, parts, settings.lint));
  if (options.has("--class"))
    name_held_students(submissions, parts, writes_zeros);
  if (!is_written) return Exit::kError;
  return is_all_right ? Exit::kAnswered : Exit::kNoSolution;
} catch (const Stopped&) {
  std::signal(stop_signal(), SIG_DFL);
  std::raise(stop_signal());
  return Exit::kError;
}

}  // namespace
}  // namespace grade

int main(int argc, char** argv) {
  const std::string usual =
      "--problems= --seed= --from= --timeout= --memory= --jobs= --strict "
      "--needs= --rand= --starter= --python= --lint --report= --unconfined";
  const std::string of_class =
      usual + " --gradebook= --points= --zeros --only=";
  return common::run({"grade",
                      grade::kHelp,
                      {{"--class=", of_class, SIZE_MAX, grade::grade_all},
                       {"", usual, SIZE_MAX, grade::grade_all}}},
                     argc, argv);
}
