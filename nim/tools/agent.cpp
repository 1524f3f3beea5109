// Copyright 2026 The ai-course-solvers contributors.
#include "nim/tools/agent.h"

#include "nim/agents.h"
#include "nim/tools/nimsum.h"

namespace nim {

Rules rules_of(const common::Options& options) {
  return options.has("--misere") ? Rules::kMisere : Rules::kNormal;
}

Agent::Agent(const Piles& largest, Rules rules, Kind usual,
             const common::Options& options, common::Stats* stats)
    : rules_(rules), explain_(options.has("--explain")), stats_(stats) {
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
  if (!search_) {
    if (explain_) explain_nimsum(piles, rules_);
    return nimsum(piles, rules_);
  }
  watcher_->steps_left = game_->max_steps();
  std::optional<Move> move;
  with_stack_for(piles,
                 [&] { move = search_->best_move(game_->state_of(piles)); });
  return move;
}

bool Agent::wins(const Piles& piles) {
  if (!search_) {
    if (explain_) explain_nimsum(piles, rules_);
    return is_winning(piles, rules_);
  }
  watcher_->steps_left = game_->max_steps();
  int value = 0;
  with_stack_for(piles,
                 [&] { value = search_->value(game_->state_of(piles)); });
  return value > 0;
}

// The handout's functions are the agent that the program itself uses.
static std::optional<Move> ask_agent(Agent::Kind kind, const Piles& piles,
                                     Rules rules) {
  common::Stats unused;
  return Agent(piles, rules, kind, common::Options({}, ""), &unused)
      .choose(piles);
}

std::optional<Move> minimax(const Piles& piles, Rules rules) {
  return ask_agent(Agent::Kind::kMinimax, piles, rules);
}

std::optional<Move> alphabeta(const Piles& piles, Rules rules) {
  return ask_agent(Agent::Kind::kAlphaBeta, piles, rules);
}

}  // namespace nim
