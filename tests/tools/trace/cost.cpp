// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/cost.h"

#include <algorithm>
#include <string>

#include "common/strings.h"

namespace trace {
namespace {

constexpr size_t kDecimals = 6;
constexpr Cost kOne = 1'000'000;

}  // namespace

std::optional<Cost> read_cost(std::string_view text, size_t max_digits) {
  if (text == "∞" || (text.size() == 3 && common::lower_case(text) == "inf"))
    return kInfinite;
  const size_t point = std::min(text.find('.'), text.size());
  std::string_view decimals = text.substr(std::min(point + 1, text.size()));
  if (point == 0 && decimals.empty()) return std::nullopt;
  decimals = decimals.substr(0, decimals.find_last_not_of('0') + 1);
  if (point > max_digits || decimals.size() > kDecimals) return std::nullopt;
  Cost cost = 0;
  for (size_t i = 0; i < point + kDecimals; ++i) {
    const char digit = i < point                     ? text[i]
                       : i - point < decimals.size() ? decimals[i - point]
                                                     : '0';
    if (!common::is_digit(digit)) return std::nullopt;
    cost = 10 * cost + (digit - '0');
  }
  return cost;
}

std::string write_cost(Cost cost) {
  if (cost < 0) return '-' + write_cost(-cost);
  if (cost == kInfinite) return "inf";
  std::string decimals = std::to_string(kOne + cost % kOne);
  decimals[0] = '.';
  return std::to_string(cost / kOne) +
         decimals.substr(0, decimals.find_last_not_of(".0") + 1);
}

}  // namespace trace
