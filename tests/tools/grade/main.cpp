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
#include <utility>
#include <vector>

#include "common/output.h"
#include "common/strings.h"
#include "common/tools/batch.h"
#include "common/tools/program.h"
#include "tests/tools/grade/records/gradebook.h"
#include "tests/tools/grade/records/pages.h"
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
  --gradebook FILE   with --class, add the missing rows to a CSV for Canvas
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

// Leaves the students of --only, or else those who have no row that is `kept`.
// Returns the others.
std::vector<Submission> choose_students(const Words& only,
                                        const Gradebook& kept,
                                        std::vector<Submission>* all) {
  const auto is_called = [](const Submission& one, const std::string& name) {
    return name == one.name || name == one.student.value_or(Student()).id;
  };
  for (const std::string& name : only) {
    if (std::none_of(all->begin(), all->end(), [&](const Submission& one) {
          return is_called(one, name);
        }))
      throw BadInput(cat("--only is ", common::quote(name),
                         "; expected a student of this download, such as ",
                         common::escape(all->front().name)));
  }
  std::vector<Submission> others;
  for (const Submission& one : std::exchange(*all, {})) {
    const bool has_row = one.student && kept.has_row(*one.student);
    const auto is_theirs = [&](const std::string& name) {
      return is_called(one, name);
    };
    if (only.empty() ? !has_row
                     : std::any_of(only.begin(), only.end(), is_theirs)) {
      all->push_back(one);
    } else {
      others.push_back(one);
    }
  }
  return others;
}

// A mistyped ID leaves its student without a row, and --zeros would give one.
void refuse_zeros_if_mistyped(const Gradebook& book, const Uploads& uploads,
                              const Settings& settings) {
  const Words strangers = uploads.strangers_in(book);
  if (!settings.writes_zeros || strangers.empty()) return;
  throw BadInput(cat("--zeros must wait, as no download on record has the ID ",
                     common::in_words(strangers, "or"),
                     "; correct that row, or grade the download that has it, "
                     "or add the row after --zeros"));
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

// The pages of students whose rows stay are left as they are.
bool write_pages(const Paths& paths, const Results& results,
                 const Settings& settings) {
  if (!settings.report) return true;
  Pages pages(*settings.report, settings.title);
  bool is_written = true;
  for (size_t who = 0; who < results.size(); ++who) {
    if (settings.only.empty() && results[who].has_earlier_row) continue;
    is_written &= try_to([&] {
      if (!pages.write(paths[who],
                       report_page(paths[who], results[who], settings)))
        common::remark(cat(
            "kept ", common::escape(paths[who].string()),
            ", which a person may have changed; it does not show this run"));
    });
  }
  return try_to([&] { pages.write_fingerprints(); }) && is_written;
}

// Adds the marks that are not held. Only --only replaces a row. Returns how
// many rows are kept.
size_t add_rows(const Settings& settings, Results* results, Gradebook* book) {
  size_t kept = book->size();
  for (Result& result : *results) {
    const std::optional<Student>& student = result.submission.student;
    if (!student) continue;
    result.has_earlier_row = book->has_row(*student);
    if ((result.has_earlier_row && settings.only.empty()) ||
        result.hold(settings) != Hold::kNone)
      continue;
    book->set(*student, result.points(settings).value_or(0));
    kept -= result.has_earlier_row ? 1 : 0;
  }
  return kept;
}

Exit grade_all(const Options& given, common::Stats* /*stats*/) try {
  Options options = given;
  Gradebook book = kept_rows(options);
  Uploads uploads = recorded_uploads(options, book);
  const bool keeps_results = book.size() > 0 || options.has("--only");
  Settings settings = settings_as_recorded(&options, keeps_results);

  std::optional<Pool> pool(common::job_count(settings.jobs));
  settings.shared = pool->root();
  if (settings.is_confined) start_confining(guarded_by(settings));
  std::vector<Submission> submissions;
  Words ungraded;
  if (settings.download) {
    submissions = read_class(*settings.download, &*pool);
    const std::vector<Submission> others =
        choose_students(settings.only, book, &submissions);
    if (settings.gradebook) ungraded = uploads.see(submissions, others, book);
  }
  for (const std::string& path : settings.submissions)
    submissions.push_back({path});
  refuse_zeros_if_mistyped(book, uploads, settings);
  const Paths pages = report_paths(submissions, settings);
  Results results = mark_all(submissions, settings, &*pool);
  pool.reset();

  // A person may have typed more rows while the class was being graded.
  const bool is_read = try_to([&] {
    book = kept_rows(options);
    refuse_zeros_if_mistyped(book, uploads, settings);
  });
  settings.writes_zeros &= is_read;
  const size_t kept = add_rows(settings, &results, &book);
  bool is_written = write_pages(pages, results, settings);
  is_written &=
      is_read && try_to([&] {
        write_with_records(options, settings, book, uploads, keeps_results);
      });
  // The table comes after the files, since a pipe that has closed ends the run.
  is_written &=
      try_to([&] { common::write_file("-", table(results, settings)); });
  for (const Words& lines :
       {overview(results, settings),
        rows_to_look_at(book, kept, uploads, settings), ungraded}) {
    for (const std::string& line : lines) common::remark(line);
  }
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
