// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/gac/segments.h"

#include <algorithm>
#include <list>
#include <set>
#include <utility>
#include <vector>

namespace kenken::gac {

Segments::Segments(const Puzzle& puzzle, Listener* listener)
    : puzzle_(puzzle), listener_(listener) {
  const int size = puzzle.size();
  const int all = DigitSet::up_to(size).bits();
  for (int set = 0; set <= all; ++set) lacking_[all - set] = bits_[set] = set;
  weigh({0, Op::kAdd, {}}, size, &sums_);

  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell)
    lists_.push_back({{cell}});
  std::vector<std::vector<int>> in_line(2 * size);
  std::vector<std::vector<int>> in_cage(2 * puzzle.cages().size());
  for (Line line = 0; line < 2 * size; ++line) {
    std::vector<std::vector<Cell>> segments(puzzle.cages().size());
    for (int place = 0; place < size; ++place) {
      const Cell cell = puzzle.cell_in(line, place);
      segments[puzzle.cage_index(cell)].push_back(cell);
    }
    for (size_t cage = 0; cage < segments.size(); ++cage) {
      std::vector<Cell>& cells = segments[cage];
      if (cells.empty()) continue;
      const int list = cells.size() == 1 ? cells[0] : lists_.size();
      in_line[line].push_back(list);
      in_cage[2 * cage + line / size].push_back(list);
      if (cells.size() == 1) continue;
      lists_.push_back({cells});
      cells.push_back(list);
      add_rule({cells, &bits_, {all}, {line, line}, &lacking_});
    }
  }
  for (size_t i = 0; i < puzzle.cages().size(); ++i) {
    const Cage& cage = puzzle.cages()[i];
    Weights* weights = &cage_weights_.emplace_back();
    const std::vector<int> goals = weigh(cage, size, weights);
    for (const int way : {0, 1})
      add_rule({in_cage[2 * i + way], weights, goals, {0, 0, &cage}});
  }
  for (Line line = 0; line < 2 * size; ++line)
    add_rule({in_line[line], &bits_, {all}, {line, line}});
  for (const Line edge : {0, size}) {
    for (int cut = 1; cut < size; ++cut) {
      add_totals(edge, edge + cut, in_line);
      if (cut < size - 1) add_totals(edge + cut, edge + size - 1, in_line);
    }
  }
  std::array<std::vector<Set>, kMaxSize + 1> of_size;
  for (int set = 1; set <= all; ++set)
    of_size[DigitSet::from_bits(set).size()].push_back(set);
  for (List& list : lists_) list.sets = of_size[list.cells.size()];
  blame_.fill(next_blame_);
}

void Segments::add_rule(Rule rule) {
  for (const int list : rule.lists)
    lists_[list].rules[rules_.size() / 64] |= uint64_t{1} << rules_.size() % 64;
  rules_.push_back(std::move(rule));
}

void Segments::add_totals(Line first, Line last,
                          const std::vector<std::vector<int>>& in_line) {
  const int size = puzzle_.size();
  const auto is_known = [&](const Cage& cage) {
    const auto is_inside = [&](Cell cell) {
      const Line line = puzzle_.lines_of(cell)[first / size];
      return line >= first && line <= last;
    };
    return (cage.op == Op::kAdd || cage.op == Op::kNone) &&
           std::all_of(cage.cells.begin(), cage.cells.end(), is_inside);
  };
  const int lines = last - first + 1;
  int rest = lines * size * (size + 1) / 2;
  int cells = lines * size;
  for (const Cage& cage : puzzle_.cages()) {
    if (!is_known(cage)) continue;
    rest -= std::clamp<int64_t>(cage.target, 0, kUnusable);
    cells -= cage.cells.size();
  }
  // A rule about many cells is slow to check, and rules out little until late
  // in the search. So we keep such a rule only if it is about the whole grid.
  if (cells == lines * size || (cells > 3 * size && lines < size)) return;
  Rule rule = {{}, &sums_, {rest}, {first, last}};
  for (Line line = first; line <= last; ++line) {
    for (const int list : in_line[line]) {
      if (!is_known(puzzle_.cage_of(lists_[list].cells[0])))
        rule.lists.push_back(list);
    }
  }
  add_rule(rule);
}

bool Segments::start(Known* known) {
  for (size_t list = 0; list < lists_.size(); ++list)
    known[list] = lists_[list].sets.size();
  for (size_t rule = 0; rule < rules_.size(); ++rule)
    awake_[rule / 64] |= uint64_t{1} << rule % 64;
  return propagate(known);
}

// Finds the list with the least (sets left) / blame, and picks a set at random.
std::optional<Segments::Choice> Segments::choose(const Known* known,
                                                 bool /*restarted*/) {
  int best = -1;
  int64_t best_blame = 0;
  int64_t best_count = 1;
  for (size_t list = 0; list < lists_.size(); ++list) {
    if (known[list] == 1) continue;
    int64_t blame = 0;
    for (const Cell cell : lists_[list].cells) blame += blame_[cell];
    if (blame * best_count <= best_blame * known[list]) continue;
    best = list;
    best_blame = blame;
    best_count = known[list];
  }
  listener_->work += lists_.size();
  if (best < 0) return std::nullopt;
  return Choice{best, lists_[best].sets[random_.below(known[best])]};
}

bool Segments::take(Known* known, Choice choice) {
  List& list = lists_[choice.list];
  listener_->assign_set(list.cells, DigitSet::from_bits(choice.set));
  std::swap(*std::find(list.sets.begin(), list.sets.end(), choice.set),
            list.sets[0]);
  known[choice.list] = 1;
  wake(choice.list);
  return propagate(known);
}

bool Segments::refuse(Known* known, Choice choice) {
  List& list = lists_[choice.list];
  listener_->retract_set(list.cells, DigitSet::from_bits(choice.set));
  std::swap(*std::find(list.sets.begin(), list.sets.end(), choice.set),
            list.sets[--known[choice.list]]);
  wake(choice.list);
  return propagate(known);
}

void Segments::wake(int list) {
  for (size_t i = 0; i < awake_.size(); ++i) awake_[i] |= lists_[list].rules[i];
}

bool Segments::propagate(Known* known) {
  for (size_t word = 0; word < awake_.size();) {
    if (awake_[word] == 0) {
      ++word;
      continue;
    }
    const int bit = __builtin_ctzll(awake_[word]);
    const Rule& rule = rules_[64 * word + bit];
    if (!revise(rule, known)) {
      blame(rule);
      awake_ = {};
      return false;
    }
    awake_[word] &= ~(uint64_t{1} << bit);
    word = 0;
  }
  return true;
}

// Removes the sets that cannot satisfy the rule, and is false if none can. A
// list with one set left offers no choice, so its weight goes into `spent`.
bool Segments::revise(const Rule& rule, Known* known) {
  std::array<Link, kMaxCells + 1> links;
  std::array<int, kMaxCells + 1> lists;
  int count = 0;
  int spent = 0;
  int work = 10;
  for (const int& list : rule.lists) {
    const Weights* weights =
        &list == &rule.lists.back() ? rule.last_weights : rule.weights;
    links[count] = {lists_[list].sets.data(), known[list], weights};
    lists[count] = list;
    spent += known[list] > 1 ? 0 : (*weights)[lists_[list].sets[0]];
    count += known[list] > 1;
    work += known[list];
  }
  listener_->work += work;
  Set nothing = 0;
  if (count == 0) links[0] = {&nothing, 1, &bits_};
  if (count > 1 ? !chain_.revise(links.data(), count, rule.goals, spent,
                                 rule.weights != &bits_)
                : !finish(rule, known, spent, links.data())) {
    return false;
  }
  int open = 0;
  for (int i = 0; i < count; ++i) {
    open += links[i].count > 1;
    if (links[i].count == known[lists[i]]) continue;
    known[lists[i]] = links[i].count;
    wake(lists[i]);
    if (!listener_->follows_prunings || links[i].count > 1) continue;
    listener_->settle(lists_[lists[i]].cells,
                      DigitSet::from_bits(links[i].sets[0]), rule.reason);
  }
  return rule.reason.cage == nullptr || count <= 1 || open > 1 ||
         revise(rule, known);
}

// Revises a rule that has at most one undecided list. A cage is then tested
// with its real operation, since its weights let some wrong fillings pass.
bool Segments::finish(const Rule& rule, const Known* known, int spent,
                      Link* link) const {
  const auto with = [](Tally digits, Set set) {
    for (const int digit : DigitSet::from_bits(set)) digits.add(digit);
    return digits;
  };
  const Cage* cage = rule.reason.cage;
  Tally closed;
  for (const int list : rule.lists) {
    if (cage != nullptr && known[list] == 1)
      closed = with(closed, lists_[list].sets[0]);
  }
  keep_sets(link, [&](Set set) {
    return cage != nullptr ? makes_target(*cage, with(closed, set))
                           : spent + (*link->weights)[set] == rule.goals[0];
  });
  return link->count > 0;
}

void Segments::blame(const Rule& rule) {
  listener_->dead_end(rule.reason);
  for (const int list : rule.lists) {
    for (const Cell cell : lists_[list].cells) blame_[cell] += next_blame_;
  }
  next_blame_ += next_blame_ / 256;
  if (next_blame_ < int64_t{1} << 40) return;
  for (int64_t& blame : blame_) blame = 1 + (blame >> 20);
  next_blame_ >>= 20;
}

}  // namespace kenken::gac
