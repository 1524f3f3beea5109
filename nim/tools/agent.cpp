// Copyright 2026 The ai-course-solvers contributors.
#include "nim/tools/agent.h"

#include "nim/nimsum.h"
#include "nim/tools/explain_nimsum.h"

namespace nim {

Rules rules_of(const common::Options& options) {
  return options.has("--misere") ? Rules::kMisere : Rules::kNormal;
}

Agent::Agent(const Piles& largest, Kind usual, const common::Options& options,
             common::Stats* stats)
    : rules_(rules_of(options)),
      explains_(options.has("--explain")),
      stats_(stats) {
  const bool memo = !options.has("--no-memo");
  const Kind kind =
      options.choice<Kind>("--agent", {"minimax", "alphabeta", "nimsum"})
          .value_or(memo ? usual : Kind::kAlphaBeta);
  if (kind == Kind::kNimSum) {
    if (!options.has("--dot")) return;
    throw common::BadInput("--dot draws a search, and nimsum does not search");
  }
  const bool prunes = kind == Kind::kAlphaBeta;
  const auto algorithm = prunes ? common::GameAlgorithm::kAlphaBeta
                                : common::GameAlgorithm::kMinimax;
  const NamedGame game = {Game(largest, rules_, memo, algorithm)};
  searcher_.emplace(
      game, algorithm, memo,
      common::GameWatcher(game, common::tree_view(options), prunes));
}

Agent::~Agent() {
  if (searcher_) searcher_->observer().report(stats_);
}

std::optional<Move> Agent::choose(const Piles& piles) {
  if (searcher_) return searcher_->best_move(piles);
  if (explains_) explain_nimsum(piles, rules_);
  return nimsum(piles, rules_);
}

bool Agent::wins(const Piles& piles) {
  if (searcher_) return searcher_->value(piles) > 0;
  if (explains_) explain_nimsum(piles, rules_);
  return is_winning(piles, rules_);
}

}  // namespace nim
