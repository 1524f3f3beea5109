// Copyright 2026 The ai-course-solvers contributors.
// The parts of the written answers that trace works out, in Markdown.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tests/tools/trace/graph/graph.h"
#include "tests/tools/trace/tree/tree.h"

namespace written {

// A page has {{name}} where the part of that name belongs.
using Parts = std::map<std::string, std::string>;

void add_graph_parts(const trace::graph::Graph& graph, Parts* parts);
void add_tree_parts(const trace::tree::Tree& tree, Parts* parts);
// The handouts' constraint problems are files in this `folder`.
void add_csp_parts(const std::string& folder, Parts* all);

// Text that Markdown shows as it is.
std::string literal(std::string_view text);
// Adds a row of such text to a table. The first row is its header.
void add_row(const std::vector<std::string>& cells, std::string* table);

}  // namespace written
