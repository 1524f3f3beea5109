// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/graph.h"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace trace {
namespace {

using common::cat;

constexpr size_t kDecimals = 6;
constexpr Cost kOne = 1'000'000;

}  // namespace

std::optional<Name> node_without_h(const Graph& graph) {
  for (const auto& [name, edges] : graph.edges) {
    if (graph.h.count(name) == 0) return name;
  }
  return std::nullopt;
}

std::optional<Cost> read_cost(std::string_view text, size_t max_digits) {
  const size_t point = std::min(text.find('.'), text.size());
  std::string decimals(text.substr(std::min(point + 1, text.size())));
  if (point == 0 && decimals.empty()) return std::nullopt;
  decimals.erase(decimals.find_last_not_of('0') + 1);
  if (point > max_digits || decimals.size() > kDecimals) return std::nullopt;
  decimals.resize(kDecimals, '0');
  const std::string digits = cat(text.substr(0, point), decimals);
  if (!common::made_of(digits, common::kDigits)) return std::nullopt;
  return std::stoll(digits);
}

std::string write_cost(Cost cost) {
  std::string decimals = cat(kOne + std::abs(cost) % kOne);
  decimals[0] = '.';
  return cat(cost < 0 ? "-" : "", std::abs(cost) / kOne,
             decimals.substr(0, decimals.find_last_not_of(".0") + 1));
}

std::string write_name(const Name& name) {
  return common::contains(name, " ") ? cat('"', name, '"') : name;
}

std::string write_names(const Names& names) {
  std::string text;
  for (const Name& name : names)
    text += cat(text.empty() ? "" : " ", write_name(name));
  return text;
}

}  // namespace trace
