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
  std::map<std::string, std::set<const Result*>> students;
  for (const Result& result : results) {
    const std::vector<Attempt>& attempts = result.marks[part].attempts;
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

}  // namespace

std::string table(const Results& results, const Settings& settings) {
  std::string text = cat("submission\tpassed\ttotal\tfirst fault",
                         settings.lint ? "\tlint\n" : "\n");
  for (const auto& [submission, marks] : results) {
    for (size_t i = 0; i < marks.size(); ++i) {
      const Assignment& assignment = settings.parts[i].assignment;
      const std::optional<size_t> passed = marks[i].passed();
      text += cat(
          common::safe_name(submission.name),
          marks.size() > 1 ? '/' + assignment.name : "", '\t',
          passed ? cat(*passed) : "", '\t', assignment.problems.size(), '\t',
          first_fault(marks[i], assignment), settings.lint ? "\t" : "",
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
  if (!settings.download) return lines;
  lines.push_back(cat(full, " of ", common::counted(results.size(), "student"),
                      " got full marks"));
  for (size_t i = 0; i < settings.parts.size(); ++i)
    add_most_failed(results, i, settings.parts[i].assignment, &lines);
  for (const Result& result : results) {
    if (const Hold hold = result.hold(settings); hold != Hold::kNone)
      lines.push_back(cat("held: ", common::escape(result.submission.name), ' ',
                          advice_on(hold)));
  }
  return lines;
}

}  // namespace grade
