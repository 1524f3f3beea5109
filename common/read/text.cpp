// Copyright 2026 The ai-course-solvers contributors.
#include "common/read/text.h"

#include <algorithm>
#include <string>

#include "common/error.h"
#include "common/strings.h"

namespace common {
namespace {

struct Replacement {
  std::string_view plain;
  std::string_view signs;
};

// A horizontal box line becomes '=', because '-' can be a cell.
constexpr Replacement kReplacements[] = {
    {"", "\uFEFF\u200B"},  // a byte-order mark, and a space with no width
    {" ", "\u00A0\u2002\u2003\u2007\u2009\u202F\u3000"},
    {"'", "‘’′´"},
    {"\"", "“”„″"},
    {"-", "‐‑‒–—−－"},
    {"x", "×"},
    {"/", "÷"},
    {"*", "∗＊"},
    {".", "·•"},
    {"...", "…"},
    {",", "，"},
    {":", "："},
    {"(", "（"},
    {")", "）"},
    {"[", "［【"},
    {"]", "］】"},
    {"{", "｛"},
    {"}", "｝"},
    {"|", "│┃║"},
    {"=", "─━═"},
    {"+", "┌┬┐├┼┤└┴┘┏┳┓┣╋┫┗┻┛╔╦╗╠╬╣╚╩╝╤╧╟╢╪╫"},
    {"0", "０"},
    {"1", "１"},
    {"2", "２"},
    {"3", "３"},
    {"4", "４"},
    {"5", "５"},
    {"6", "６"},
    {"7", "７"},
    {"8", "８"},
    {"9", "９"}};

std::string_view replaced(std::string_view character) {
  if (character.size() == 1) return character == "\r" ? "\n" : character;
  for (const auto& [plain, signs] : kReplacements) {
    if (contains(signs, character)) return plain;
  }
  return character;
}

}  // namespace

void refuse_zero_bytes(std::string_view bytes) {
  if (bytes.find('\0') == kNowhere) return;
  throw BadInput(
      "this is not UTF-8 text, and may be UTF-16 or a workbook; save it as "
      "UTF-8 (in Excel, choose 'CSV UTF-8')");
}

std::string plain_text(std::string_view bytes) {
  refuse_zero_bytes(bytes);
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    // Copy up to the next byte that may need a change.
    size_t end = 0;
    while (end < bytes.size() && is_ascii(bytes[end]) && bytes[end] != '\r')
      ++end;
    text += bytes.substr(0, end);
    bytes.remove_prefix(end + (bytes.substr(end, 2) == "\r\n" ? 1 : 0));
    const std::string_view character = first_character(bytes);
    text += character.empty() ? character : replaced(character);
    bytes.remove_prefix(character.size());
  }
  return text;
}

std::string uncoloured_text(std::string_view bytes) {
  std::string text = plain_text(bytes);
  size_t kept = std::min(text.find('\x1B'), text.size());
  for (size_t at = kept; at < text.size(); ++at) {
    if (text[at] != '\x1B' || !is_one_of(text[at + 1], "[(")) {
      text[kept++] = text[at];
    } else {
      // A code such as ESC[1;31m ends with a letter.
      at = std::min(text.find_first_not_of("0123456789:;?", at + 2),
                    text.size());
    }
  }
  text.resize(kept);
  return text;
}

}  // namespace common
