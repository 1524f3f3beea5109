// Copyright 2026 The ai-course-solvers contributors.
#include "nim/tools/agent.h"

#include "nim/tools/nimsum.h"

namespace nim {

Rules rules_of(const common::Options& options) {
  return options.has("--misere") ? Rules::kMisere : Rules::kNormal;
}

Agent::Agent(const Piles& largest, Kind usual, const common::Options& options,
             common::Stats* stats)
    : rules_(rules_of(options)),
      explain_(options.has("--explain")),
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
  game_.emplace(largest, rules_, memo, algorithm);
  watcher_.emplace(Watcher{{*game_, options, prunes}, 0});
  search_.emplace(*game_, algorithm, memo, &*watcher_);
}

Agent::~Agent() {
  if (watcher_) watcher_->report(stats_);
}

std::optional<Move> Agent::choose(const Piles& piles) {
  if (search_) {
    watcher_->steps_left = game_->max_steps();
    return search_->best_move(game_->state_of(piles));
  }
  if (explain_) explain_nimsum(piles, rules_);
  return nimsum(piles, rules_);
}

bool Agent::wins(const Piles& piles) {
  if (search_) {
    watcher_->steps_left = game_->max_steps();
    return search_->value(game_->state_of(piles)) > 0;
  }
  if (explain_) explain_nimsum(piles, rules_);
  return is_winning(piles, rules_);
}

}  // namespace nim
