// Copyright 2026 The ai-course-solvers contributors.
#include "nim/tools/agent.h"

#include "nim/nimsum.h"
#include "nim/tools/explain_nimsum.h"

namespace nim {

Agent::Agent(const Piles& largest, AgentKind usual, const Settings& settings,
             common::Stats* stats)
    : rules_(settings.rules), explains_(settings.view.explains), stats_(stats) {
  const AgentKind kind =
      settings.agent.value_or(settings.memo ? usual : AgentKind::kAlphaBeta);
  if (kind == AgentKind::kNimSum) return;
  const bool prunes = kind == AgentKind::kAlphaBeta;
  const auto algorithm = prunes ? common::GameAlgorithm::kAlphaBeta
                                : common::GameAlgorithm::kMinimax;
  const NamedGame game = {Game(largest, rules_, settings.memo, algorithm)};
  searcher_.emplace(game, algorithm, settings.memo,
                    common::GameWatcher(game, settings.view, prunes));
}

Agent::~Agent() {
  if (searcher_) searcher_->observer().report(stats_);
}

std::optional<Move> Agent::choose(const Piles& piles, int most) {
  if (searcher_) return searcher_->best_move(piles, most);
  if (explains_) explain_nimsum(piles, rules_);
  return nimsum(piles, rules_);
}

bool Agent::wins(const Piles& piles) {
  if (searcher_) return searcher_->value(piles) > 0;
  if (explains_) explain_nimsum(piles, rules_);
  return is_winning(piles, rules_);
}

}  // namespace nim
