// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/key.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/output.h"
#include "common/strings.h"
#include "common/tools/at_exit.h"
#include "tests/tools/trace/csp/ac3.h"

namespace trace::csp {
namespace {

using common::cat;
using common::Exit;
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

  void add(Row row) {
    start();
    if (++rows_ > 10'000)
      throw common::LimitReached(
          "the key passes the limit of 10000 rows; --count prints none");
    // Writing takes far longer than testing, and this also keeps a key under
    // 100 MB.
    for (const std::string& cell : row) tester_->add_work(20 * cell.size());
    row.insert(row.begin(), cat(rows_));
    add_row_(row);
  }

 private:
  Row header_;
  const OnRow& add_row_;
  Tester* tester_;
  int rows_ = 0;
};

std::string assignment(const Problem& problem, int variable, Value value) {
  return cat(problem.variables[variable].name, '=',
             problem.write_value(variable, value));
}

std::string rejections(const Problem& problem, const Visit& visit) {
  Row texts;
  for (const auto& [value, broken, emptied] : visit.rejected) {
    texts.push_back(
        cat(problem.write_value(visit.variable, value), " (",
            broken != nullptr ? broken->text
            : emptied
                ? cat("leaves ", problem.variables[*emptied].name, " no value")
                : "failed",
            ')'));
  }
  return join(texts, ", ");
}

// The value that was taken, or else where the search goes back to.
std::string choice(const Problem& problem, Method method, const Search& search,
                   const Visit& visit) {
  if (visit.taken) return problem.write_value(visit.variable, *visit.taken);
  const bool jumps = method == Method::kBackjump;
  if (jumps ? visit.conflicts.empty() : search.path().empty()) return "none";
  const int target =
      jumps ? search.path()[*visit.conflicts.rbegin()] : search.path().back();
  return cat("none: ", jumps ? "jump" : "back", " to ",
             problem.variables[target].name);
}

// The assignment, the domains of the other variables, or the conflict set.
std::string state(const Problem& problem, Method method, const Search& search,
                  const Visit& visit) {
  Row texts;
  if (method == Method::kBackjump) {
    for (const int place : visit.conflicts)
      texts.push_back(problem.variables[search.path()[place]].name);
    return cat('{', join(texts, ", "), '}');
  }
  if (method == Method::kBacktrack) {
    for (const int variable : search.path())
      texts.push_back(assignment(problem, variable, search.values()[variable]));
  }
  for (size_t variable = 0;
       method == Method::kForward && variable < problem.variables.size();
       ++variable) {
    if (!search.is_assigned(variable))
      texts.push_back(
          problem.write_domain(variable, search.domains()[variable]));
  }
  return join(texts, " ");
}

Exit print_solution(const Problem& problem,
                    const std::optional<Values>& values) {
  common::print(cat(
      "solution: ", values ? write_solution(problem, *values) : "None", '\n'));
  return values ? Exit::kAnswered : Exit::kNoSolution;
}

}  // namespace

std::optional<Values> search_table(const Problem& problem, Method method,
                                   Order order, const OnRow& add_row,
                                   common::Stats* stats) {
  Tester tester;
  Table table({"variable", "rejected", "value",
               method == Method::kBackjump  ? "conflict set"
               : method == Method::kForward ? "domains"
                                            : "assignment"},
              add_row, &tester);
  Search search(problem, method, order, &tester,
                [&](const Search& now, const Visit& visit) {
                  table.add({problem.variables[visit.variable].name,
                             rejections(problem, visit),
                             choice(problem, method, now, visit),
                             state(problem, method, now, visit)});
                });
  const common::AtExit report([&] { stats->add_nodes(search.values_tried()); });
  return search.first_solution();
}

Domains ac3_table(const Problem& problem, const OnRow& add_row) {
  const auto name_of = [&](Arc arc) {
    return cat(
        problem.variables[arc.from].name,
        arc.from == arc.to ? "" : " -> " + problem.variables[arc.to].name);
  };
  Tester tester;
  Table table({"revised", "constraint", "result", "queued again"}, add_row,
              &tester);
  Domains domains = ac3(problem, &tester, [&](const Revision& revision) {
    Row queued;
    for (const Arc arc : revision.queued) queued.push_back(name_of(arc));
    table.add({name_of(revision.arc), revision.arc.constraint->text,
               revision.has_changed
                   ? problem.write_domain(revision.arc.from, revision.domain)
                   : "no change",
               join(queued, ", ")});
  });
  table.start();
  return domains;
}

int64_t count_solutions(const Problem& problem, common::Stats* stats) {
  Tester tester;
  Search search(problem, Method::kForward, Order::kFewestValues, &tester);
  const common::AtExit report([&] { stats->add_nodes(search.values_tried()); });
  return search.count_solutions();
}

std::string write_solution(const Problem& problem, const Values& values) {
  Row texts;
  for (size_t i = 0; i < values.size(); ++i)
    texts.push_back(assignment(problem, i, values[i]));
  return join(texts, " ");
}

std::string write_domains(const Problem& problem, const Domains& domains) {
  Row texts;
  for (size_t i = 0; i < domains.size(); ++i)
    texts.push_back(problem.write_domain(i, domains[i]));
  return join(texts, " ");
}

std::string picture(const Problem& problem) {
  std::string text =
      "graph constraints {\n  node [shape=circle, fontname=Helvetica, "
      "fontsize=12];\n";
  for (size_t i = 0; i < problem.variables.size(); ++i)
    text += cat("  v", i, " [label=\"", problem.variables[i].name, "\"];\n");
  std::set<std::pair<int, int>> drawn;
  for (size_t i = 0; i < problem.constraints.size(); ++i) {
    const std::vector<int>& scope = problem.constraints[i].scope;
    if (scope.size() == 2 &&
        drawn.insert(std::minmax(scope[0], scope[1])).second)
      text += cat("  v", scope[0], " -- v", scope[1], ";\n");
    if (scope.size() <= 2) continue;
    text += cat("  c", i, " [shape=box, label=\"", problem.constraints[i].text,
                "\"];\n");
    for (const int variable : scope)
      text += cat("  c", i, " -- v", variable, ";\n");
  }
  return text + "}\n";
}

Exit print_key(std::string_view bytes, const Request& request,
               common::Stats* stats) {
  const Problem problem = read_problem(bytes);
  if (request.as_dot || request.counts) {
    common::print(request.as_dot ? picture(problem)
                                 : cat(count_solutions(problem, stats), '\n'));
    return Exit::kAnswered;
  }
  const OnRow print_row = [](const Row& row) {
    common::print(join(row, "\t") + '\n');
  };
  if (request.method != Method::kAc3)
    return print_solution(
        problem,
        search_table(problem, request.method, request.order, print_row, stats));
  const Domains domains = ac3_table(problem, print_row);
  common::print(cat("domains: ", write_domains(problem, domains), '\n'));
  Values only;
  for (const Values& domain : domains) {
    if (domain.empty()) return print_solution(problem, std::nullopt);
    only.insert(only.end(), domain.begin(), domain.end());
  }
  if (only.size() == domains.size()) return print_solution(problem, only);
  common::print("solution: undecided\n");
  return Exit::kUndecided;
}

}  // namespace trace::csp
