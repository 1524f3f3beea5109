// Copyright 2026 The ai-course-solvers contributors.
#include "tests/support/disguise.h"

#include <string>

namespace tests {
namespace {

// For characters of up to three bytes.
std::string widen(std::string_view utf8, int unit, bool big_endian) {
  std::string bytes;
  for (size_t i = 0; i < utf8.size();) {
    uint32_t c = utf8[i++] & 0xFF;
    const int more = c >= 0xE0 ? 2 : c >= 0xC0 ? 1 : 0;
    if (more > 0) c &= 0x3F >> more;
    for (int k = 0; k < more; ++k) c = c << 6 | (utf8[i++] & 0x3F);
    for (int k = 0; k < unit; ++k) {
      bytes += static_cast<char>(c >> 8 * (big_endian ? unit - 1 - k : k));
    }
  }
  return bytes;
}

}  // namespace

std::string one_of(std::initializer_list<std::string_view> choices,
                   common::Random* random) {
  return std::string(choices.begin()[random->below(choices.size())]);
}

std::string resave(std::string_view text, common::Random* random) {
  const std::string end =
      one_of({"", " "}, random) + one_of({"\n", "\r\n", "\r"}, random);
  const std::string space = one_of({" ", " ", "\u00A0", "\u2009"}, random);
  std::string saved = one_of({"", "\uFEFF"}, random);
  if (random->below(4) == 0) saved += "# saved by a student" + end;
  if (random->below(4) == 0) saved += end;
  if (text.back() == '\n') text.remove_suffix(1);
  for (const char c : text) {
    saved += c == '\n' ? end : c == ' ' ? space : std::string(1, c);
  }
  for (int ends = random->below(3); ends > 0; --ends) saved += end;
  const int encoding = random->below(8);
  if (encoding >= 4) return saved;
  if (saved.rfind("\uFEFF", 0) != 0) saved.insert(0, "\uFEFF");
  return widen(saved, encoding < 2 ? 2 : 4, encoding % 2 == 1);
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
