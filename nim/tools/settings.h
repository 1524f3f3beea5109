// Copyright 2026 The ai-course-solvers contributors.
// The command line of nim, as typed values.
#pragma once

#include <cstdint>
#include <optional>

#include "common/games/tree.h"
#include "nim/piles.h"

namespace nim {

enum class AgentKind { kMinimax, kAlphaBeta, kNimSum };

struct Settings : common::GameSettings {
  explicit Settings(const common::Options& options);

  Rules rules;
  std::optional<AgentKind> agent;
  int64_t table;  // the largest pile of --table
};

}  // namespace nim
