// Copyright 2026 The ai-course-solvers contributors.
// The variables and values of a domain.
//
//   names  = NAME, {[","], NAME}
//   values = "{", item, {[","], item}, "}"
//   item   = NAME | "false" | "true" | NUMBER
//          | NUMBER, (".." | "-"), NUMBER
//          | NUMBER, [","], "...", [","], NUMBER
//
// A list has commas between all of its items, or between none.
#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "common/numbers.h"
#include "common/strings.h"
#include "tests/tools/trace/csp/grammar.h"

namespace trace::csp {
namespace {

using common::cat;
using common::quote;

constexpr size_t kMaxVariables = 1000;
constexpr size_t kMaxValues = 1000;

// Reads a list's items for as long as `is_over` is false. In {Mon AM, Tue PM}
// a space may be part of an item, so a list cannot mix its separators.
template <typename ReadItem, typename IsOver>
void read_list(Tokens* in, ReadItem read_item, IsOver is_over) {
  const int start = in->place();
  std::optional<bool> has_commas;
  while (true) {
    read_item();
    bool has_comma = false;
    while (in->take(",")) has_comma = true;
    if (is_over()) return;
    if (has_commas.value_or(has_comma) != has_comma) {
      read_item();
      throw in->error(cat("found ", quote(in->text_from(start)),
                          ", which has both commas and bare spaces; expected "
                          "one word for each item, as in Mon_AM, Tue_PM"));
    }
    has_commas = has_comma;
  }
}

// One value, or all those of a range.
struct Item {
  Type type;
  Value first;
  Value last;
};

Value read_signed_number(Tokens* in) {
  const Value sign = in->take("-") ? -1 : 1;
  if (!in->is_number())
    throw in->unexpected(
        "whole numbers or names in braces, such as {1..3} or {red, blue}");
  return sign * read_number(in);
}

// Moves past the sign of a range, if one is next. The dash of {1 -1} is none.
bool take_range_sign(Tokens* in) {
  const bool is_minus = in->follows_space() && !in->follows_space(1);
  return in->take("..") || (!is_minus && in->take("-"));
}

// Moves past the dots of {1, 2, ..., 9} and their commas, if they are next.
bool take_dots(Tokens* in) {
  if (in->peek() == "," && common::starts_with(in->peek(1), "..")) in->next();
  if (!in->take("...") && !(in->peek(-1) == "," && in->take("..")))
    return false;
  in->take(",");
  return true;
}

Item read_numbers(const std::optional<Item>& before, Tokens* in) {
  const Value first = read_signed_number(in);
  const bool has_dots = take_dots(in);
  if (!has_dots && !take_range_sign(in)) return {Type::kNumber, first, first};
  const Value last = read_signed_number(in);
  if (has_dots && before && before->type == Type::kNumber &&
      before->first == before->last && before->last + 1 != first)
    throw in->error(cat("the dots after ", before->last, " and ", first,
                        " could skip values; expected each value, or a range "
                        "that counts up by one, such as {1, 2, ..., 9}"));
  if (last < first)
    throw in->error(cat("the range from ", first, " to ", last,
                        " is empty; expected the lower end first, as in 1..9"));
  return {Type::kNumber, first, last};
}

// A name has the same number in every domain.
Value read_named_value(Tokens* in, Draft* draft) {
  const std::string name = in->next();
  if (draft->has_variable(name))
    throw in->error(in->quoted(-1) + " is both a variable and a value");
  const std::string& spelling =
      draft->spellings.emplace(common::lower_case(name), name).first->second;
  if (spelling != name)
    throw in->error(cat("the values ", quote(spelling), " and ", in->quoted(-1),
                        " differ only in letter case; expected one spelling, "
                        "or else two different names"));
  if (!draft->knows(name)) {
    const Value index = draft->problem.names.size();
    draft->meanings[name] = {Type::kName, {Op::kConstant, index}};
    draft->problem.names.push_back(name);
  }
  return draft->meanings[name].step.operand;
}

Item read_item(const std::optional<Item>& before, Tokens* in, Draft* draft) {
  if (in->take("false")) return {Type::kTruth, 0, 0};
  if (in->take("true")) return {Type::kTruth, 1, 1};
  if (!in->is_name()) return read_numbers(before, in);
  const Value value = read_named_value(in, draft);
  return {Type::kName, value, value};
}

// A variable that has no name yet.
Variable read_values(Tokens* in, Draft* draft) {
  Variable variable = {};
  Values& all = variable.domain;
  std::optional<Item> before;
  const auto add_item = [&] {
    const int start = in->place();
    const Item item = read_item(before, in, draft);
    if (before && before->type != item.type)
      throw in->error(cat("the domain has both ", type_name(before->type),
                          " and ", type_name(item.type)));
    for (Value value = item.first; value <= item.last; ++value) {
      if (all.size() == kMaxValues)
        throw in->error(
            cat("the domain passes the limit of ", kMaxValues, " values"));
      if (std::count(all.begin(), all.end(), value) > 0)
        throw in->error(cat("with ", quote(in->text_from(start)),
                            ", the domain has a value twice"));
      all.push_back(value);
    }
    variable.type = item.type;
    before = item;
  };
  in->expect("{");
  read_list(in, add_item, [&] { return in->take("}"); });
  return variable;
}

}  // namespace

std::string domain_for(const std::vector<std::string>& names, bool is_logic) {
  return cat(common::escape(common::join(names, ", "), 50), " = ",
             is_logic ? "{false, true}" : "{1..3}");
}

int length_of_names(const Tokens& in, int ahead) {
  int length = 0;
  while (in.is_name(ahead + length) ||
         (length > 0 && in.peek(ahead + length) == ","))
    ++length;
  return length;
}

bool is_domain(const Tokens& in, int ahead) {
  const int length = length_of_names(in, ahead);
  const std::string& sign = in.peek(ahead + length);
  return length > 0 && (sign == "=" || sign == "∈" || sign == ":") &&
         in.peek(ahead + length + 1) == "{";
}

std::vector<std::string> read_names(Tokens* in) {
  std::vector<std::string> names;
  read_list(
      in, [&] { names.push_back(in->next()); }, [&] { return !in->is_name(); });
  return names;
}

void read_domain(const std::vector<std::string>& names, Tokens* in,
                 Draft* draft) {
  Variable variable = read_values(in, draft);
  double size = 0;
  for (const Value value : variable.domain)
    size = std::max<double>(size, std::abs(value));
  std::vector<Variable>& variables = draft->problem.variables;
  for (const std::string& name : names) {
    if (variables.size() == kMaxVariables)
      throw in->error(
          cat("the file passes the limit of ", kMaxVariables, " variables"));
    if (draft->knows(name))
      throw in->error(cat(quote(name), " is already a ",
                          draft->has_variable(name) ? "variable" : "value",
                          "; expected one domain for each variable, and then "
                          "constraints such as X = 1 or X = 2"));
    const Value index = variables.size();
    draft->meanings[name] = {variable.type, {Op::kVariable, index}, size};
    variable.name = name;
    variables.push_back(variable);
  }
}

Value read_number(Tokens* in) {
  const std::string& digits = in->peek();
  if (digits.size() > 9 || (digits.size() == 3 && digits[0] == '0'))
    throw in->unexpected(
        "a number of up to nine digits, without thousands separators");
  return common::parse_integer(in->next(), "a number");
}

}  // namespace trace::csp
