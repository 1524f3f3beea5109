// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/options.h"

#include <string>
#include <vector>

#include "common/error.h"
#include "common/strings.h"

namespace common {
namespace {

bool is_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && !is_digit(word[1]);
}

bool takes_value(std::string_view known, std::string_view name) {
  return contains(cat(' ', known), cat(' ', name, '='));
}

}  // namespace

bool lists_option(std::string_view known, std::string_view name) {
  for (const std::string_view option : tokens(known, " =")) {
    if (option == name) return true;
  }
  return false;
}

Options::Options(const std::vector<std::string>& words,
                 std::string_view known) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--") {
      while (++word != words.end()) arguments_.push_back(*word);
      return;
    }
    if (!is_option(*word)) {
      arguments_.push_back(*word);
      continue;
    }
    const size_t equals = word->find('=');
    Given option{word->substr(0, equals), ""};
    if (!lists_option(known, option.name)) {
      throw BadInput(cat("unknown option ", quote(*word), "; see --help"));
    }
    if (!takes_value(known, option.name)) {
      if (equals != kNowhere) throw BadInput(option.name + " takes no value");
    } else if (equals != kNowhere) {
      option.value = word->substr(equals + 1);
    } else if (++word == words.end() || lists_option(known, *word)) {
      throw BadInput(option.name + " needs a value; see --help");
    } else {
      option.value = *word;
    }
    given_.push_back(option);
    if (option.name == "--check") {
      while (++word != words.end()) answer_files_.push_back(*word);
      if (!answer_files_.empty()) return;
      throw BadInput("--check needs one or more answer files after it");
    }
  }
}

std::optional<std::string> Options::value(std::string_view name) const {
  return parsed(name, [](const std::string& text) { return text; });
}

std::optional<int64_t> Options::number(std::string_view name,
                                       Range range) const {
  return parsed(name, [&](std::string_view text) {
    return parse_integer(text, name, range);
  });
}

}  // namespace common
