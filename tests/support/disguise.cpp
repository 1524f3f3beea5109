// Copyright 2026 The ai-course-solvers contributors.
#include "tests/support/disguise.h"

#include <string>

namespace tests {

std::string one_of(std::initializer_list<std::string_view> choices,
                   common::Random* random) {
  return std::string(choices.begin()[random->below(choices.size())]);
}

std::string resave(std::string_view text, common::Random* random) {
  const std::string end =
      one_of({"", " "}, random) + one_of({"\n", "\r\n", "\r"}, random);
  const std::string space = one_of({" ", " ", "\u00A0", "\u2009"}, random);
  std::string saved = one_of({"", "\uFEFF"}, random);
  if (random->below(4) == 0) saved += end;
  if (text.back() == '\n') text.remove_suffix(1);
  for (const char c : text) {
    saved += c == '\n' ? end : c == ' ' ? space : std::string(1, c);
  }
  for (int ends = random->below(3); ends > 0; --ends) saved += end;
  return saved;
}

std::string damage(std::string text, common::Random* random) {
  for (int blows = 1 + random->below(4); blows > 0 && !text.empty(); --blows) {
    const size_t at = random->below(text.size());
    const size_t length = 1 + random->below(12);
    switch (random->below(5)) {
      case 0:
        text[at] = static_cast<char>(random->below(256));
        break;
      case 1:
        text[at] = text[random->below(text.size())];
        break;
      case 2:
        text.erase(at, length);
        break;
      case 3:
        text.insert(random->below(text.size()), text.substr(at, length));
        break;
      default:
        text.insert(at, one_of({"\n", "[", ")", ",", "\"", "-", ":", ">>> ",
                                "99999999999999999999"},
                               random));
    }
  }
  return text;
}

}  // namespace tests
