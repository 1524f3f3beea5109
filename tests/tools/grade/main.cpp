// Copyright 2026 The ai-course-solvers contributors.
// grade runs a class's programs on the same problems, and prints their marks.
// A submission goes through these steps, in this order:
//
//   gather, build  submission/   from its files to programs that can be run
//   run            attempt.cpp   one program on one problem, within limits
//   judge          judge.cpp     from how the run ended to a verdict
//   mark           marking.cpp   from all the verdicts to a mark
//   write          write/        from marks to words
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <string>
#include <utility>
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
  --points P[,P]...  with --class, what each part is worth (default 100)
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

// The submissions that are named, or those of the class, or those of --only.
std::vector<Submission> read_submissions(const Settings& settings, Pool* pool) {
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

Exit grade_all(const Options& given, common::Stats* /*stats*/) try {
  Options options = given;
  Settings settings = settings_as_recorded(&options);
  Gradebook gradebook(settings.gradebook.value_or("-"), settings.title,
                      !settings.only.empty());

  std::optional<Pool> pool(common::job_count(settings.jobs));
  settings.shared = pool->root();
  if (settings.is_confined) start_confining(guarded_by(settings));
  const std::vector<Submission> submissions =
      read_submissions(settings, &*pool);
  const Paths pages = report_paths(submissions, settings);
  Results results;
  for (const Submission& submission : submissions)
    results.push_back({submission});
  for (const Part& part : settings.parts) {
    std::vector<Mark> marks =
        mark_all(submissions, part.assignment, settings, &*pool);
    for (size_t who = 0; who < results.size(); ++who)
      results[who].marks.push_back(std::move(marks[who]));
  }
  pool.reset();

  bool is_written = true;
  std::error_code shown_by_the_writes;
  if (settings.report)
    fs::create_directories(*settings.report, shown_by_the_writes);
  for (size_t who = 0; who < pages.size(); ++who)
    is_written &= try_to_write(pages[who],
                               report_page(pages[who], results[who], settings));
  bool is_all_right = true;
  for (const Result& result : results) {
    is_all_right = is_all_right && result.is_full();
    const bool is_sure = result.hold(settings) == Hold::kNone;
    gradebook.set(result.submission,
                  is_sure ? result.points(settings) : std::nullopt);
  }
  if (settings.gradebook)
    is_written &= try_to_write(*settings.gradebook, gradebook.text());
  for (const fs::path& path : record_paths(options)) {
    if (settings.only.empty() || !fs::exists(path))
      is_written &= try_to_write(path, record_text(options, settings));
  }
  // The table comes after the files, since a pipe that has closed ends the run.
  is_written &= try_to_write("-", table(results, settings));
  for (const std::string& line : overview(results, settings))
    common::remark(line);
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
