// Copyright 2026 The ai-course-solvers contributors.
// The rows of a key, which are made from what the observers are told.
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "common/tools/at_exit.h"
#include "common/tools/program.h"
#include "tests/tools/trace/csp/key.h"

namespace trace::csp {
namespace {

using common::cat;
using common::join;

// Numbers the rows, and keeps a table within its limits.
class Table {
 public:
  Table(Row header, const OnRow& add_row, Tester* tester)
      : header_(std::move(header)), add_row_(add_row), tester_(tester) {
    header_.insert(header_.begin(), "step");
  }

  // The header waits, so that a problem which is refused prints nothing.
  void start() {
    if (!header_.empty()) add_row_(std::exchange(header_, {}));
  }

  bool is_full() const { return steps_ >= kMaxRows; }

  // A row that would not be shown is not made.
  template <typename MakeRow>
  void add(MakeRow make_row) {
    if (++steps_ == kMaxRows + 1)
      common::remark(cat("the key shows only its first ", kMaxRows,
                         " rows; the work goes on to the result"));
    if (steps_ > kMaxRows) return;
    start();
    Row row = make_row();
    for (const std::string& cell : row) tester_->add_writing(cell);
    row.insert(row.begin(), cat(steps_));
    add_row_(row);
  }

 private:
  static constexpr int kMaxRows = 10'000;

  Row header_;
  const OnRow& add_row_;
  Tester* tester_;
  int64_t steps_ = 0;
};

std::string with_value(const Problem& problem, int variable, Value value) {
  return cat(problem.variables[variable].name, '=',
             problem.write_value(variable, value));
}

std::string reasons(const Problem& problem, int variable,
                    const std::vector<Rejection>& rejections) {
  Row texts;
  for (const auto& [value, broken, emptied] : rejections) {
    texts.push_back(
        cat(problem.write_value(variable, value), " (",
            broken != nullptr ? broken->text
            : emptied
                ? cat("leaves ", problem.variables[*emptied].name, " no value")
                : "failed",
            ')'));
  }
  return join(texts, ", ");
}

// The value that was taken, or else where the search goes back to.
std::string choice(const Problem& problem, Method method, const Assignment& now,
                   int variable, const ConflictSet& conflicts) {
  if (now.has(variable))
    return problem.write_value(variable, now.values()[variable]);
  const bool jumps = method == Method::kBackjump;
  if (jumps ? conflicts.empty() : now.path().empty()) return "none";
  const int target =
      jumps ? now.path()[*conflicts.rbegin()] : now.path().back();
  return cat("none: ", jumps ? "jump" : "back", " to ",
             problem.variables[target].name);
}

// The conflict set, the domains of the other variables, or the assignment.
std::string state(const Problem& problem, Method method, const Assignment& now,
                  const ConflictSet& conflicts) {
  Row texts;
  if (method == Method::kBackjump) {
    for (const int place : conflicts)
      texts.push_back(problem.variables[now.path()[place]].name);
    return cat('{', join(texts, ", "), '}');
  }
  if (infers(method)) {
    for (int variable = 0; variable < now.variable_count(); ++variable) {
      if (!now.has(variable))
        texts.push_back(
            problem.write_domain(variable, now.domains()[variable]));
    }
  } else {
    for (const int variable : now.path())
      texts.push_back(with_value(problem, variable, now.values()[variable]));
  }
  return join(texts, " ");
}

}  // namespace

std::optional<Values> search_table(const Problem& problem, Method method,
                                   Order order, const OnRow& add_row,
                                   common::Stats* stats) {
  Tester tester;
  Table table({"variable", "rejected", "value",
               method == Method::kBackjump ? "conflict set"
               : infers(method)            ? "domains"
                                           : "assignment"},
              add_row, &tester);
  std::vector<Rejection> rejections;  // since the last row
  Observer observer;
  observer.rejected = [&](const Rejection& rejection) {
    if (!table.is_full()) rejections.push_back(rejection);
  };
  observer.visited = [&](const Assignment& now, int variable,
                         const ConflictSet& conflicts) {
    table.add([&] {
      return Row{problem.variables[variable].name,
                 reasons(problem, variable, std::exchange(rejections, {})),
                 choice(problem, method, now, variable, conflicts),
                 state(problem, method, now, conflicts)};
    });
  };
  Search search(problem, method, order, &tester, observer);
  const common::AtExit report([&] { stats->add_nodes(search.values_tried()); });
  return search.first_solution();
}

Domains ac3_table(const Problem& problem, const OnRow& add_row) {
  const auto name_of = [&](Arc arc) {
    return cat(
        problem.variables[arc.from].name,
        arc.from == arc.to ? "" : " -> " + problem.variables[arc.to].name);
  };
  const auto row_of = [&](const Revision& revision) {
    Row queued;
    for (const Arc arc : revision.queued) queued.push_back(name_of(arc));
    return Row{name_of(revision.arc), revision.arc.constraint->text,
               revision.has_changed
                   ? problem.write_domain(revision.arc.from, revision.domain)
                   : "no change",
               join(queued, ", ")};
  };
  Tester tester;
  Table table({"revised", "constraint", "result", "queued again"}, add_row,
              &tester);
  Domains domains =
      arc_consistent(problem, &tester, [&](const Revision& revision) {
        table.add([&] { return row_of(revision); });
      });
  table.start();
  return domains;
}

std::string write_solution(const Problem& problem, const Values& values) {
  Row texts;
  for (size_t i = 0; i < values.size(); ++i)
    texts.push_back(with_value(problem, i, values[i]));
  return join(texts, " ");
}

std::string write_domains(const Problem& problem, const Domains& domains) {
  Row texts;
  for (size_t i = 0; i < domains.size(); ++i)
    texts.push_back(problem.write_domain(i, domains[i]));
  return join(texts, " ");
}

}  // namespace trace::csp
