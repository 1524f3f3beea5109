// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/csp/key.h"

#include <string>

#include "common/output.h"
#include "common/strings.h"
#include "common/tools/at_exit.h"
#include "common/tools/program.h"

namespace trace::csp {
namespace {

using common::cat;
using common::Exit;

void print_row(const Row& row) {
  common::print(common::join(row, "\t") + '\n');
}

Exit print_solution(const Problem& problem,
                    const std::optional<Values>& values) {
  common::print(cat(
      "solution: ", values ? write_solution(problem, *values) : "None", '\n'));
  return values ? Exit::kAnswered : Exit::kNoSolution;
}

// Every method finds the same solutions, and forward checking does so soon.
void find_solutions(const Problem& problem, Order order, Tester* tester,
                    const Search::OnSolution& use, common::Stats* stats) {
  Search search(problem, Method::kForward, order, tester);
  const common::AtExit report([&] { stats->add_nodes(search.values_tried()); });
  search.each_solution(use);
}

Exit print_all(const Problem& problem, Order order, common::Stats* stats) {
  Tester tester;
  bool has_any = false;
  const auto print = [&](const Values& values) {
    const std::string line = write_solution(problem, values) + '\n';
    tester.add_writing(line);
    common::print(line);
    has_any = true;
  };
  find_solutions(problem, order, &tester, print, stats);
  if (has_any) return Exit::kAnswered;
  common::remark("the problem has no solution");
  return Exit::kNoSolution;
}

// Here each constraint has arcs of its own, but the book has one constraint for
// each pair of variables. The `verb` says how sure it is that this matters.
void tell_of_joining(std::string_view verb) {
  common::remark(cat(
      "some pairs of variables have several constraints. Joining them, as the "
      "book does, ",
      verb,
      " leave smaller domains; to do so, write each pair's constraints as one, "
      "with 'and' between them"));
}

Exit print_ac3(const Problem& problem) {
  const Domains domains = ac3_table(problem, print_row);
  common::print(cat("domains: ", write_domains(problem, domains), '\n'));
  Values only;
  for (const Values& domain : domains) {
    if (domain.empty()) return print_solution(problem, std::nullopt);
    only.insert(only.end(), domain.begin(), domain.end());
  }
  if (only.size() == domains.size()) return print_solution(problem, only);
  common::print("solution: undecided\n");
  const Problem joined = with_pairs_joined(problem);
  Tester tester;
  if (joined.constraints.size() < problem.constraints.size() &&
      arc_consistent(joined, &tester) != domains)
    tell_of_joining("would");
  return Exit::kUndecided;
}

Exit print_search(const Problem& problem, const Request& request,
                  common::Stats* stats) {
  const std::optional<Values> solution =
      search_table(problem, request.method, request.order, print_row, stats);
  if (request.method == Method::kMac &&
      with_pairs_joined(problem).constraints.size() <
          problem.constraints.size())
    tell_of_joining("may");
  return print_solution(problem, solution);
}

}  // namespace

int64_t count_solutions(const Problem& problem, common::Stats* stats) {
  Tester tester;
  int64_t count = 0;
  find_solutions(
      problem, {VariableOrder::kMrv}, &tester,
      [&](const Values& /*values*/) { ++count; }, stats);
  return count;
}

Exit print_key(std::string_view bytes, const Request& request,
               common::Stats* stats) {
  const Problem problem = read_problem(bytes);
  // Such a variable may be a stray word, which multiplies the solutions.
  if (const Row free = problem.unconstrained(); !free.empty()) {
    common::remark(cat(common::in_words(free, "and"),
                       free.size() > 1 ? " are" : " is", " in no constraint"));
  }
  if (request.output == Output::kAll)
    return print_all(problem, request.order, stats);
  if (request.output == Output::kKey) {
    return request.method == Method::kAc3
               ? print_ac3(problem)
               : print_search(problem, request, stats);
  }
  common::print(request.output == Output::kPicture
                    ? picture(problem)
                    : cat(count_solutions(problem, stats), '\n'));
  return Exit::kAnswered;
}

}  // namespace trace::csp
