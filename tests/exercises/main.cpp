// Copyright 2026 The ai-course-solvers contributors.
// trace graph|tree FILE: the key to a search exercise.
#include <string>
#include <vector>

#include "common/tools/input.h"
#include "common/tools/program.h"
#include "tests/exercises/trace.h"

namespace trace {
namespace {

constexpr char kHelp[] = R"(Usage: trace graph FILE [--search astar|greedy]
       trace tree FILE [--agent alphabeta|minimax] [--dot]

graph prints the frontier and the explored list at each goal test, the path, and
whether h is admissible and consistent. FILE has lines such as A B 3 (an edge
both ways), A -> B 3, h A 8, start A and goal F.

tree prints the value, the move and the pruned branches of nested lists with MAX
at the root. --dot draws it for Graphviz. A FILE of - is standard input.

Examples:
  trace graph tests/exercises/graph.txt --search greedy
  echo '[[3,12,8],[2,4,6],[14,5,2]]' | trace tree -

Exit: 0 answered, 1 no path, 2 bad input, 3 limit reached.
)";

common::Exit run_trace(const common::Options& options,
                       common::Stats* /*stats*/) {
  using common::GameAlgorithm;
  const std::vector<std::string>& words = options.arguments();
  if (words.size() != 2 || (words[0] != "graph" && words[0] != "tree")) {
    throw common::BadInput("expected graph FILE or tree FILE; see --help");
  }
  const auto search = options.choice<Search>("--search", {"astar", "greedy"});
  const auto agent =
      options.choice<GameAlgorithm>("--agent", {"minimax", "alphabeta"});
  if (words[0] == "graph" ? agent || options.has("--dot")
                          : search.has_value()) {
    throw common::BadInput(
        "--search is for a graph, and --agent and --dot are for a tree");
  }
  return common::parse_file(words[1], [&](std::string_view bytes) {
    if (words[0] == "graph")
      return trace_graph(bytes, search.value_or(Search::kAStar));
    return trace_tree(bytes, agent.value_or(GameAlgorithm::kAlphaBeta),
                      options.has("--dot"));
  });
}

}  // namespace
}  // namespace trace

int main(int argc, char** argv) {
  const common::Mode mode = {"", "--search= --agent= --dot", 2,
                             trace::run_trace};
  return common::run({"trace", trace::kHelp, {mode}}, argc, argv, nullptr);
}
