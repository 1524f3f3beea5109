// Copyright 2026 The ai-course-solvers contributors.
// A parsed command line.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.h"
#include "common/numbers.h"
#include "common/strings.h"

namespace common {

using Names = std::initializer_list<std::string_view>;

// Turns an option's text into an enum. `names` must be in the enum's order.
template <typename Enum>
Enum chosen(std::string_view option, std::string_view text, Names names) {
  for (size_t i = 0; i < names.size(); ++i) {
    if (names.begin()[i] == text) return static_cast<Enum>(i);
  }
  throw BadInput(
      cat(option, " is ", quote(text), "; expected ", in_words(names, "or")));
}

// We do not use getopt_long. It would take the seed -7 for an option, and would
// accept abbreviations that a later option could make ambiguous.
class Options {
 public:
  struct Given {
    std::string name;
    std::string value;
  };

  // `known` lists the options, with '=' after those that take a value:
  // "--stats --depth= -o=". Throws BadInput, as do the accessors.
  Options(const std::vector<std::string>& words, std::string_view known);

  const std::vector<Given>& given() const { return given_; }
  const std::vector<std::string>& arguments() const { return arguments_; }
  // Everything after --check.
  const std::vector<std::string>& answer_files() const { return answer_files_; }

  // Takes over the other's options, unless they are given here too.
  void add_defaults(const Options& other) {
    given_.insert(given_.begin(), other.given_.begin(), other.given_.end());
  }

  bool has(std::string_view name) const { return value(name).has_value(); }

  // What `parse` makes of the option's value. If the option is given twice the
  // last value counts, but both must be good.
  template <typename Parser>
  auto parsed(std::string_view name, Parser parse) const {
    std::optional<decltype(parse(""))> result;
    for (const Given& option : given_) {
      if (option.name == name) result = parse(option.value);
    }
    return result;
  }
  std::optional<std::string> value(std::string_view name) const;
  std::optional<int64_t> number(std::string_view name, Range range) const;
  template <typename Enum>
  std::optional<Enum> choice(std::string_view name, Names names) const {
    return parsed(name, [&](std::string_view text) {
      return chosen<Enum>(name, text, names);
    });
  }

 private:
  std::vector<Given> given_;
  std::vector<std::string> arguments_;
  std::vector<std::string> answer_files_;
};

// Whether a list in the form of `known` has the option.
bool lists_option(std::string_view known, std::string_view name);

}  // namespace common
