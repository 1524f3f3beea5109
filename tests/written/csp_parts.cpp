// Copyright 2026 The ai-course-solvers contributors.
// The tables and results of the handouts' constraint and logic questions.
#include <string>

#include "common/input.h"
#include "common/strings.h"
#include "tests/tools/trace/csp/ac3.h"
#include "tests/tools/trace/csp/key.h"
#include "tests/written/parts.h"

namespace written {
namespace {

namespace csp = trace::csp;

// Each row of a key goes into the table, with arrows and capitals as in print.
csp::OnRow rows_into(std::string* table) {
  return [table](csp::Row row) {
    for (std::string& cell : row) {
      if (table->empty()) cell[0] += 'A' - 'a';
      for (size_t at = 0; (at = cell.find("->")) != common::kNowhere;)
        cell.replace(at, 2, "→");
    }
    add_row(row, table);
  };
}

// "X=1 Y=2" becomes "X=1, Y=2".
std::string with_commas(const std::string& list) {
  return common::join(common::split(list, ' '), ", ");
}

}  // namespace

void add_csp_parts(const std::string& folder, Parts* all) {
  Parts& parts = *all;
  common::Stats unused;
  const auto solution = [&](const csp::Problem& problem, csp::Method method,
                            const std::string& table) {
    const auto values = search_table(problem, method, csp::Order(),
                                     rows_into(&parts[table]), &unused);
    return values ? with_commas(write_solution(problem, *values)) : "none";
  };

  const csp::Problem assembly =
      common::parse_file(folder + "assembly.txt", csp::read_problem);
  parts["assembly order"] =
      solution(assembly, csp::Method::kForward, "assembly table");
  parts["assembly count"] = common::cat(count_solutions(assembly, &unused));

  const csp::Problem three =
      common::parse_file(folder + "three-variables.txt", csp::read_problem);
  csp::Tester tester;
  parts["first domains"] = with_commas(write_domains(three, three.domains()));
  parts["node consistent"] =
      with_commas(write_domains(three, node_consistent(three, &tester)));
  parts["arc consistent"] = with_commas(
      write_domains(three, ac3_table(three, rows_into(&parts["ac3 table"]))));

  const csp::Problem colouring =
      common::parse_file(folder + "colouring.txt", csp::read_problem);
  parts["colouring"] =
      solution(colouring, csp::Method::kBackjump, "colouring table");

  add_row({"Part", "Sentence", "Models"}, &parts["models"]);
  char part = 'a';
  for (const char* sentence : {"¬A ∨ ¬B ∨ D", "(A ∧ C) ∨ (B ∧ D)",
                               "(A ⇒ B) ∧ A ∧ C", "(A ⇒ B) ∧ (C ⇒ D)"}) {
    const csp::Problem logic =
        csp::read_problem(common::cat("A B C D = {false, true}\n", sentence));
    add_row({common::cat(part++), sentence,
             common::cat(count_solutions(logic, &unused))},
            &parts["models"]);
  }
}

}  // namespace written
