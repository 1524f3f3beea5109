// Copyright 2026 The ai-course-solvers contributors.
// grade runs a class's programs on the same problems, and prints their marks.
// grade_all() takes these steps, in this order:
//
//   read           records/     the rows and settings of an earlier run
//   gather, build  submission/  from a student's files to programs
//   run            run/         each program on each of the problems/
//   judge          judge/       from how a run ended to a verdict
//   mark           mark.cpp     from all the verdicts to a mark, or a hold
//   write          write/       from marks to words; and then records/ again
//
// Each submission is built, and each attempt is run and judged, in a worker
// process that system/pool.h starts. The worker confines and watches the
// student's program, and sends its result back through system/parcel.h.
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/output.h"
#include "common/strings.h"
#include "common/tools/batch.h"
#include "common/tools/program.h"
#include "tests/tools/grade/records/gradebook.h"
#include "tests/tools/grade/records/record.h"
#include "tests/tools/grade/run/rounds.h"
#include "tests/tools/grade/submission/canvas.h"
#include "tests/tools/grade/system/signals.h"
#include "tests/tools/grade/write/report.h"
#include "tests/tools/grade/write/table.h"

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
  --points P[,P]...  with --class, each part's worth (default: as before, or 100)
  --zeros            also write the held marks into the CSV, once you have looked
  --only ID          grade this student again as before, and keep the others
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

// The grader's own places, which no submission may read.
Paths guarded_by(const Settings& settings) {
  Paths guarded(settings.submissions.begin(), settings.submissions.end());
  guarded.insert(guarded.end(), {fs::current_path(), settings.shared});
  if (const char* home = std::getenv("HOME")) guarded.emplace_back(home);
  for (const auto& path : {settings.download, settings.gradebook,
                           settings.report, settings.choices.from}) {
    if (path) guarded.emplace_back(*path);
  }
  return guarded;
}

// The submissions that are named, or the students of --only, or else those of
// the class who have no row that is `kept`.
std::vector<Submission> read_submissions(const Settings& settings,
                                         const Gradebook& kept, Pool* pool) {
  std::vector<Submission> all;
  if (settings.download) all = read_class(*settings.download, pool);
  for (const std::string& path : settings.submissions) all.push_back({path});
  const Words& ids = settings.only;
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
    if (ids.empty()) return one.student && kept.has_row(*one.student);
    return std::count(ids.begin(), ids.end(), id_of(one)) == 0;
  };
  all.erase(std::remove_if(all.begin(), all.end(), is_left_out), all.end());
  return all;
}

// Takes the submissions from their files to their marks, part by part.
Results mark_all(const std::vector<Submission>& all, const Settings& settings,
                 Pool* pool) {
  Results results;
  for (const Submission& submission : all) results.push_back({submission});
  for (const Part& part : settings.parts) {
    const Assignment& assignment = part.assignment;
    const std::vector<Prepared> prepared = pool->run<Prepared>(
        "building submission", all.size(),
        [&](size_t who, const fs::path& scratch) {
          return prepare(all[who], all, assignment, settings,
                         pool->root() / cat(assignment.name, '-', who),
                         scratch);
        });
    const std::vector<Scores> scores =
        run_all(prepared, assignment, settings, pool);
    for (size_t who = 0; who < all.size(); ++who)
      results[who].marks.push_back(
          mark_of(prepared[who], scores[who], assignment));
  }
  return results;
}

// A file that cannot be written is reported, and does not stop the others.
bool try_to(const std::function<void()>& write) try {
  write();
  return true;
} catch (const std::exception& fault) {
  common::report(fault);
  return false;
}

// Writes the pages, and adds the marks that are not held to the rows that stay.
// False if some file could not be written.
bool write_files(const Paths& pages, const Options& options,
                 const Settings& settings, Results* results) {
  // A person may have typed more rows while the class was being graded.
  Gradebook book(settings.title);
  const bool is_read = try_to([&] { book = kept_rows(options); });
  const bool is_whole = settings.only.empty();
  const bool keeps_results = book.size() > 0 || !is_whole;

  bool is_written = true;
  std::error_code shown_by_the_writes;
  if (settings.report)
    fs::create_directories(*settings.report, shown_by_the_writes);
  for (size_t who = 0; who < results->size(); ++who) {
    Result& result = (*results)[who];
    const std::optional<Student>& student = result.submission.student;
    result.has_earlier_row = student && book.has_row(*student);
    if (is_whole && result.has_earlier_row) continue;
    if (student && result.hold(settings) == Hold::kNone)
      book.set(*student, result.points(settings).value_or(0));
    if (!settings.report) continue;
    const std::string page = report_page(pages[who], result, settings);
    is_written &= try_to([&] { common::write_file(pages[who], page); });
  }
  if (!is_read) return false;
  is_written &= try_to(
      [&] { write_with_records(options, settings, book, keeps_results); });
  return is_written;
}

Exit grade_all(const Options& given, common::Stats* /*stats*/) try {
  Options options = given;
  const Gradebook kept = kept_rows(options);
  Settings settings =
      settings_as_recorded(&options, kept.size() > 0 || options.has("--only"));

  std::optional<Pool> pool(common::job_count(settings.jobs));
  settings.shared = pool->root();
  if (settings.is_confined) start_confining(guarded_by(settings));
  const std::vector<Submission> submissions =
      read_submissions(settings, kept, &*pool);
  const Paths pages = report_paths(submissions, settings);
  Results results = mark_all(submissions, settings, &*pool);
  pool.reset();

  bool is_written = write_files(pages, options, settings, &results);
  // The table comes after the files, since a pipe that has closed ends the run.
  is_written &=
      try_to([&] { common::write_file("-", table(results, settings)); });
  if (kept.size() > 0 && settings.only.empty())
    common::remark(cat(
        "kept ", common::counted(kept.size(), "row"),
        " of the changed gradebook, and graded only the students with none; ",
        "remove the gradebook to start afresh"));
  for (const std::string& line : overview(results, settings))
    common::remark(line);
  if (!is_written) return Exit::kError;
  const auto is_full = [](const Result& result) { return result.is_full(); };
  return std::all_of(results.begin(), results.end(), is_full)
             ? Exit::kAnswered
             : Exit::kNoSolution;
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
