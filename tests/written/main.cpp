// Copyright 2026 The ai-course-solvers contributors.
// fill-page PAGE GRAPH TREE
//
// Prints a page of written answers with its computed parts filled in.
#include <string>
#include <vector>

#include "common/input.h"
#include "common/tools/program.h"
#include "tests/written/parts.h"

namespace written {
namespace {

using common::cat;

// The figures that we made up. A file may have been edited in place, so it
// counts as ours only if it still gives the same picture.
constexpr char kOurGraph[] =
    "A B 2\nA C 1\nB D 2\nC E 3\nD F 3\nE F 6\nh A 5 B 4 C 3 D 2 E 1\nstart "
    "A\ngoal F";
constexpr char kOurTree[] = "[[5, [7, 2], 6], [[1, 4], 8, 3], [6, [9, 0]]]";

trace::graph::Graph graph_in(std::string_view bytes) {
  return trace::graph::read_graph(bytes, true);
}

// The handout lets MAX move first.
trace::tree::Tree tree_in(std::string_view bytes) {
  return trace::tree::read_tree(bytes, common::Player::kMax);
}

std::string stand_in(bool is_ours, const char* figure) {
  if (!is_ours) return "";
  return cat(
      "The ", figure,
      " is missing from our copy of the handout, so this one is our own. ",
      "The method is the same for the real one.");
}

common::Exit fill_page(const common::Options& options,
                       common::Stats* /*stats*/) {
  const std::vector<std::string>& paths = options.arguments();
  if (paths.size() != 3) throw common::BadInput("expected PAGE GRAPH TREE");
  const trace::graph::Graph graph = common::parse_file(paths[1], graph_in);
  const trace::tree::Tree tree = common::parse_file(paths[2], tree_in);
  Parts parts = {
      {"whose graph",
       stand_in(picture(graph, {}, "") == picture(graph_in(kOurGraph), {}, ""),
                "graph")},
      {"whose tree",
       stand_in(picture(tree, nullptr) == picture(tree_in(kOurTree), nullptr),
                "game tree")}};
  add_graph_parts(graph, &parts);
  add_tree_parts(tree, &parts);
  add_csp_parts(paths[0].substr(0, paths[0].rfind('/') + 1), &parts);

  const std::string page = common::read_file(paths[0]);
  size_t done = 0;
  for (size_t at = 0; (at = page.find("{{", done)) != common::kNowhere;) {
    const std::string name = page.substr(at + 2, page.find("}}", at) - at - 2);
    if (parts.count(name) == 0)
      throw common::BadInput(
          cat(paths[0], ": no part is called ", common::quote(name)));
    common::print(page.substr(done, at - done) + parts[name]);
    done = at + name.size() + 4;
  }
  common::print(page.substr(done));
  return common::Exit::kAnswered;
}

}  // namespace

std::string literal(std::string_view text) {
  std::string escaped;
  for (const char c : text)
    escaped += common::is_one_of(c, "\\`*_[]<|&$~#:@") ? cat('\\', c) : cat(c);
  return escaped;
}

void add_row(const std::vector<std::string>& cells, std::string* table) {
  const bool is_header = table->empty();
  for (const std::string& cell : cells) *table += cat("| ", literal(cell), ' ');
  *table += "|\n";
  for (size_t i = 0; is_header && i < cells.size(); ++i)
    *table += i + 1 < cells.size() ? "|---" : "|---|\n";
}

}  // namespace written

int main(int argc, char** argv) {
  return common::run({"fill-page",
                      "Usage: fill-page PAGE GRAPH TREE\n",
                      {{"", "", 3, written::fill_page}}},
                     argc, argv);
}
