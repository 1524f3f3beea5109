// Copyright 2026 The ai-course-solvers contributors.
// The two halves of `trace`. Each reads a file's bytes and prints its key. They
// throw common::BadInput.
#pragma once

#include <string_view>

#include "common/error.h"
#include "common/game_search.h"

namespace trace {

enum class Search { kAStar, kGreedy };

common::Exit trace_graph(std::string_view bytes, Search search);
common::Exit trace_tree(std::string_view bytes, common::GameAlgorithm algorithm,
                        bool as_dot);

}  // namespace trace
