// Copyright 2026 The ai-course-solvers contributors.
// trace graph|tree FILE: the key to a search exercise.
#include <string>
#include <vector>

#include "common/input.h"
#include "common/tools/program.h"
#include "tests/tools/trace/trace.h"

namespace trace {
namespace {

using common::GameAlgorithm;
using common::Options;

constexpr char kHelp[] = R"(Usage: trace graph FILE [OPTION]...
       trace tree FILE [OPTION]...

Prints the answer key for a search exercise. A FILE of - is standard input.

For a graph, it prints the frontier and the explored list at each goal test, the
path, and whether h is admissible and consistent. FILE has lines such as A B 3
(an edge both ways), A -> B 3, h A 8, start A and goal F.

  --search NAME  astar (default), greedy, or ucs, which needs no h
  --reopen       take up an explored node again if a cheaper way is found
  --no-reopen    never do so, as in the book (default)
  --dot          print the graph and the path for Graphviz instead

For a game tree, it prints the value, the move and the pruned branches. FILE has
nested lists of numbers.

  --agent NAME   alphabeta (default) or minimax
  --root PLAYER  max (default) or min: who moves first
  --explain      tell the search in words on standard error
  --dot          print the tree for Graphviz instead

Examples:
  trace graph tests/tools/trace/graph.txt --search greedy
  echo '[[3,12,8],[2,4,6],[14,5,2]]' | trace tree - --explain

Exit: 0 answered, 1 no path, 2 bad input, 3 limit reached.
)";

constexpr std::string_view kGraphOptions = "--search= --reopen --no-reopen";
constexpr std::string_view kTreeOptions = "--agent= --root= --explain";

GraphRequest graph_request(const Options& options) {
  if (options.has("--reopen") && options.has("--no-reopen"))
    throw common::BadInput("give --reopen or --no-reopen, not both");
  return {options.choice<Search>("--search", {"astar", "greedy", "ucs"})
              .value_or(Search::kAStar),
          options.has("--reopen"), options.has("--dot")};
}

TreeRequest tree_request(const Options& options) {
  return {options.choice<GameAlgorithm>("--agent", {"minimax", "alphabeta"})
              .value_or(GameAlgorithm::kAlphaBeta),
          options.choice<common::Player>("--root", {"max", "min"}),
          options.has("--explain"), options.has("--dot")};
}

common::Exit run_trace(const Options& options, common::Stats* /*stats*/) {
  const std::vector<std::string>& words = options.arguments();
  if (words.size() != 2 || (words[0] != "graph" && words[0] != "tree")) {
    throw common::BadInput("expected graph FILE or tree FILE; see --help");
  }
  const bool is_graph = words[0] == "graph";
  for (const Options::Given& option : options.given()) {
    if (common::lists_option(is_graph ? kTreeOptions : kGraphOptions,
                             option.name)) {
      throw common::BadInput(common::cat(option.name, " is for a ",
                                         is_graph ? "tree" : "graph",
                                         ", not for a ", words[0]));
    }
  }
  const GraphRequest for_graph = graph_request(options);
  const TreeRequest for_tree = tree_request(options);
  return common::parse_file(words[1], [&](std::string_view bytes) {
    return is_graph ? trace_graph(bytes, for_graph)
                    : trace_tree(bytes, for_tree);
  });
}

}  // namespace
}  // namespace trace

int main(int argc, char** argv) {
  const std::string options =
      common::cat(trace::kGraphOptions, ' ', trace::kTreeOptions, " --dot");
  const common::Mode mode = {"", options, 2, trace::run_trace};
  return common::run({"trace", trace::kHelp, {mode}}, argc, argv);
}
