// Copyright 2026 The ai-course-solvers contributors.
#include "nim/tools/settings.h"

namespace nim {

Settings::Settings(const common::Options& options)
    : GameSettings(options),
      rules(options.has("--misere") ? Rules::kMisere : Rules::kNormal),
      agent(options.choice<AgentKind>("--agent",
                                      {"minimax", "alphabeta", "nimsum"})),
      table(options.number("--table", {0, kMaxTokens}).value_or(0)) {
  if (agent == AgentKind::kNimSum && view.draws)
    throw common::BadInput("--dot draws a search, and nimsum does not search");
}

}  // namespace nim
