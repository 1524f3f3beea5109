// Copyright 2026 The ai-course-solvers contributors.
// trace graph|tree|csp FILE: the key to an exercise.
#include <string>
#include <vector>

#include "common/input.h"
#include "common/tools/program.h"
#include "tests/tools/trace/csp/key.h"
#include "tests/tools/trace/graph/graph.h"
#include "tests/tools/trace/tree/tree.h"

namespace trace {
namespace {

using common::GameAlgorithm;
using common::Options;

constexpr char kHelp[] = R"(Usage: trace graph|tree|csp FILE [OPTION]...

Prints the answer key for an exercise. A FILE of - is standard input.

For a graph, it prints the frontier and the explored list at each goal test, the
path, and whether h is admissible and consistent. FILE has lines such as A B 3
(an edge both ways), A -> B 3, h A 8, start A and goal F.

  --search NAME  astar (default), greedy, or ucs, which needs no h
  --reopen       take up an explored node again if a cheaper way is found
  --no-reopen    never do so, as in the book (default)
  --dot          print the graph and the path for Graphviz instead
  --blank        with --dot, draw only the question

For a game tree, it prints the value, the move and the pruned branches. FILE has
nested lists of numbers.

  --agent NAME   alphabeta (default) or minimax
  --root PLAYER  max (default) or min: who moves first
  --explain      tell the search in words on standard error
  --dot          print the tree for Graphviz instead
  --blank        with --dot, draw only the question

For a constraint problem, it prints a row for each step, and the solution. FILE
has domains such as X, Y = {1..3}, and then constraints such as X + 1 < Y.

  --method NAME  backtrack (default), forward, mac, backjump or ac3
  --order NAME   which variable is next: file (default), mrv for the fewest
                 legal values, degree for the most constraints, or mrv,degree
  --values NAME  file (default), or lcv for the least constraining value first
  --count        print the number of solutions, or of models, instead
  --all          print each solution on a line instead
  --dot          print the constraint graph for Graphviz instead

Examples:
  trace graph tests/tools/trace/graph.txt --search greedy
  echo '[[3,12,8],[2,4,6],[14,5,2]]' | trace tree - --explain
  trace csp tests/written/colouring.txt --method backjump

Exit: 0 answered, 1 no path or solution, 2 bad input, 3 undecided or too large.
)";

struct Kind {
  std::string_view name;
  std::string_view options;  // besides --dot and --stats
  common::Exit (*run)(const Options& options, const std::string& path,
                      common::Stats* stats);
};

// The request is made first, so that a bad option is refused before any work.
template <typename Request>
common::Exit work(const std::string& path, const Request& request,
                  common::Stats* stats) {
  return common::parse_file(path, [&](std::string_view bytes) {
    return print_key(bytes, request, stats);
  });
}

common::Exit run_graph(const Options& options, const std::string& path,
                       common::Stats* stats) {
  using graph::Search;
  const Search search =
      options.choice<Search>("--search", {"astar", "greedy", "ucs"})
          .value_or(Search::kAStar);
  return work(path,
              graph::Request{search, options.has("--reopen"),
                             options.has("--dot"), options.has("--blank")},
              stats);
}

common::Exit run_tree(const Options& options, const std::string& path,
                      common::Stats* stats) {
  const tree::Request request = {
      options.choice<GameAlgorithm>("--agent", {"minimax", "alphabeta"})
          .value_or(GameAlgorithm::kAlphaBeta),
      options.choice<common::Player>("--root", {"max", "min"}),
      options.has("--explain"), options.has("--dot"), options.has("--blank")};
  return work(path, request, stats);
}

common::Exit run_csp(const Options& options, const std::string& path,
                     common::Stats* stats) {
  const csp::Order order = {
      options
          .choice<csp::VariableOrder>("--order",
                                      {"file", "mrv", "degree", "mrv,degree"})
          .value_or(csp::VariableOrder::kFile),
      options.choice<csp::ValueOrder>("--values", {"file", "lcv"})
          .value_or(csp::ValueOrder::kFile)};
  const csp::Request request = {
      options
          .choice<csp::Method>(
              "--method", {"backtrack", "forward", "mac", "backjump", "ac3"})
          .value_or(csp::Method::kBacktrack),
      order,
      options.has("--count") ? csp::Output::kCount
      : options.has("--all") ? csp::Output::kAll
      : options.has("--dot") ? csp::Output::kPicture
                             : csp::Output::kKey};
  return work(path, request, stats);
}

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr Kind kKinds[] = {
    {"graph", "--search= --reopen --no-reopen --blank", run_graph},
    {"tree", "--agent= --root= --explain --blank", run_tree},
    {"csp", "--method= --order= --values= --count --all", run_csp}};
// NOLINTEND

common::Exit run_trace(const Options& options, common::Stats* stats) {
  using common::BadInput;
  const std::vector<std::string>& words = options.arguments();
  if (words.size() != 2)
    throw BadInput("expected graph FILE, tree FILE or csp FILE; see --help");
  const Kind& kind = kKinds[common::chosen<size_t>(
      "the kind of exercise", words[0], {"graph", "tree", "csp"})];
  for (const Options::Given& option : options.given()) {
    for (const Kind& other : kKinds) {
      if (common::lists_option(other.options, option.name) &&
          !common::lists_option(kind.options, option.name))
        throw BadInput(common::cat(option.name, " is for a ", other.name,
                                   ", not for a ", kind.name));
    }
  }
  if (options.has("--reopen") && options.has("--no-reopen"))
    throw BadInput("give --reopen or --no-reopen, not both");
  if (options.has("--count") + options.has("--all") + options.has("--dot") > 1)
    throw BadInput("give only one of --count, --all and --dot");
  if (options.has("--blank") && !options.has("--dot"))
    throw BadInput("--blank needs --dot");
  return kind.run(options, words[1], stats);
}

}  // namespace
}  // namespace trace

int main(int argc, char** argv) {
  std::string options = "--dot";
  for (const trace::Kind& kind : trace::kKinds)
    options += common::cat(' ', kind.options);
  const common::Mode mode = {"", options, 2, trace::run_trace};
  return common::run({"trace", trace::kHelp, {mode}}, argc, argv);
}
