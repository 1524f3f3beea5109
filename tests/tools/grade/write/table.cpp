// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/write/table.h"

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "tests/tools/grade/write/words.h"

namespace grade {
namespace {

using common::cat;

// The three things that the most students failed in a part, by what they test.
void add_most_failed(const Results& results, size_t part,
                     const Assignment& assignment, Words* lines) {
  // One seed's game tests nothing that another's does not.
  if (assignment.is_seeded) return;
  std::map<std::string, std::set<const Result*>> students;
  for (const Result& result : results) {
    const std::vector<Attempt>& attempts = result.marks[part].score.attempts;
    for (size_t i = 0; i < attempts.size(); ++i) {
      if (!attempts[i].verdict.is_right())
        students[assignment.problems[i].tests].insert(&result);
    }
  }
  std::set<std::pair<int, std::string>> ranked;  // by the negated count
  for (const auto& [tests, failed] : students)
    ranked.emplace(-failed.size(), tests);
  size_t shown = 0;
  for (const auto& [count, tests] : ranked) {
    if (++shown <= 3)
      lines->push_back(cat(assignment.name, ": ",
                           common::counted(-count, "student"), " failed on ",
                           tests));
  }
}

// The first fault in the part for which a student is held.
std::string cause_of_hold(const Result& result, const Settings& settings) {
  const Hold hold = result.hold(settings);
  for (size_t i = 0; i < result.marks.size(); ++i) {
    const Assignment& assignment = settings.parts[i].assignment;
    if (result.marks[i].hold() != hold) continue;
    const Mark& mark = result.marks[i];
    return cat(assignment.name, ": ",
               first_fault(hold == Hold::kOtherFails ? *mark.failed_other()
                                                     : mark.score,
                           assignment));
  }
  return "a file's name splits in two ways, so its student's ID is not known";
}

std::string held_line(const Result& result, const Settings& settings) {
  Words marks;
  for (size_t i = 0; i < result.marks.size(); ++i) {
    const Assignment& assignment = settings.parts[i].assignment;
    const Mark& mark = result.marks[i];
    const Hold hold = mark.hold();
    marks.push_back(
        cat(assignment.name, ' ', score_text(mark.score, assignment),
            hold == Hold::kOtherIsBetter ? " but another file does better"
            : hold == Hold::kOtherFails  ? " but another file passes nothing"
                                         : ""));
  }
  return cat("  held: ", common::escape(result.submission.name), " (",
             common::join(marks, ", "), ')',
             result.has_earlier_row ? ", whose earlier row stays" : "");
}

// Names each held student once, below their fault.
void add_held(const Results& results, const Settings& settings, Words* lines) {
  std::map<std::string, Words> held;
  bool lacks_python2 = false;
  for (const Result& result : results) {
    if (result.hold(settings) == Hold::kNone) continue;
    held[cause_of_hold(result, settings)].push_back(
        held_line(result, settings));
    for (const Mark& mark : result.marks)
      lacks_python2 = lacks_python2 || mark.lacks_python2;
  }
  if (held.empty()) return;
  lines->push_back("these marks wait for you, each below its first fault:");
  for (const auto& [fault, students] : held) {
    lines->push_back(fault);
    lines->insert(lines->end(), students.begin(), students.end());
  }
  if (lacks_python2 && !settings.python)
    lines->push_back(
        "a file with a SyntaxError may be written for Python 2, but no python2 "
        "could be started; install it, and run this again");
  lines->push_back(
      "read their pages, and then type a row into the gradebook, or mend the "
      "cause and use --only ID");
  if (!settings.writes_zeros)
    lines->push_back(
        "at the end, add --zeros to write the held marks as they stand");
}

}  // namespace

std::string table(const Results& results, const Settings& settings) {
  std::string text = cat("submission\tpassed\ttotal\tfirst fault",
                         settings.lint ? "\tlint\n" : "\n");
  for (const auto& [submission, marks, has_earlier_row] : results) {
    for (size_t i = 0; i < marks.size(); ++i) {
      const Assignment& assignment = settings.parts[i].assignment;
      const std::optional<size_t> passed = marks[i].score.passed();
      text += cat(
          common::safe_name(submission.name),
          marks.size() > 1 ? '/' + assignment.name : "", '\t',
          passed ? cat(*passed) : "", '\t', assignment.problems.size(), '\t',
          first_fault(marks[i].score, assignment), settings.lint ? "\t" : "",
          marks[i].lint.has_run ? cat(marks[i].lint.findings.size()) : "",
          '\n');
    }
  }
  return text;
}

Words overview(const Results& results, const Settings& settings) {
  std::set<std::string> troubles;
  size_t full = 0;
  for (const Result& result : results) {
    for (const Mark& mark : result.marks) {
      if (!mark.lint.verdict.is_right())
        troubles.insert("some cells under lint are empty: " +
                        mark.lint.verdict.detail);
    }
    full += result.is_full();
  }
  Words lines(troubles.begin(), troubles.end());
  if (!settings.download || results.empty()) return lines;
  lines.push_back(cat(full, " of ", common::counted(results.size(), "student"),
                      " got full marks"));
  for (size_t i = 0; i < settings.parts.size(); ++i)
    add_most_failed(results, i, settings.parts[i].assignment, &lines);
  add_held(results, settings, &lines);
  return lines;
}

Words rows_to_look_at(const Gradebook& book, size_t kept,
                      const Uploads& uploads, const Settings& settings) {
  Words lines;
  if (kept > 0)
    lines.push_back(cat("kept ", common::counted(kept, "row"),
                        " of the gradebook; remove that file to start afresh"));
  for (const std::string& row : book.rows_above(settings.total_points()))
    lines.push_back(cat("the row ", common::escape(row),
                        " gives more than the ",
                        number_text(settings.total_points()), " points"));
  if (const Words ids = uploads.strangers_in(book); !ids.empty())
    lines.push_back(cat("no download on record has the ID ",
                        common::in_words(ids, "or"),
                        "; check that no row is mistyped"));
  return lines;
}

}  // namespace grade
