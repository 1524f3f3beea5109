// Copyright 2026 The ai-course-solvers contributors.
#include "common/strings.h"

#include <algorithm>
#include <string>
#include <vector>

namespace common {

void Part::append_to(std::string* text) const {
  if (!is_number_) {
    *text += text_;
  } else if (number_ >= 0 && number_ <= 9) {
    *text += static_cast<char>('0' + number_);
  } else {
    *text += std::to_string(number_);
  }
}

std::string concatenate(std::initializer_list<Part> parts) {
  std::string text;
  for (const Part& part : parts) part.append_to(&text);
  return text;
}

std::string counted(int64_t count, std::string_view noun) {
  return cat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string escape(std::string_view text, size_t length) {
  std::string shown;
  for (; !text.empty() && length > 0; --length) {
    const std::string_view c = first_character(text);
    text.remove_prefix(c.size());
    // The later ranges are more controls, line ends, and marks that reorder
    // text.
    const bool is_harmless =
        c.size() == 1 ? c >= " " && c <= "~"
                      : c >= "\u00A0" && (c < "\u2028" || c >= "\u202F") &&
                            (c < "\u2065" || c >= "\u206A");
    if (is_harmless) {
      shown += c;
    } else if (const size_t at = std::string_view("\n\t\r").find(c);
               at != kNowhere) {
      shown += {'\\', "ntr"[at]};
    } else {
      constexpr char kHex[] = "0123456789abcdef";
      for (const unsigned char byte : c)
        shown += {'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
    }
  }
  return text.empty() ? shown : shown + "...";
}

std::string quote(std::string_view text) {
  return cat('\'', escape(text, 32), '\'');
}

std::string_view first_character(std::string_view text) {
  const unsigned char lead = text.empty() ? 0 : text[0];
  const size_t length = lead < 0xC2 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  for (size_t i = 1; i < length; ++i) {
    if (i == text.size() || (text[i] & 0xC0) != 0x80) return text.substr(0, 1);
  }
  return text.substr(0, length);
}

bool starts_with(std::string_view text, std::string_view prefix) {
  return text.substr(0, prefix.size()) == prefix;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != kNowhere;
}

bool made_of(std::string_view text, std::string_view characters) {
  const CharSet set(characters);
  return std::all_of(text.begin(), text.end(),
                     [&](char c) { return set.has(c); });
}

size_t count_of(std::string_view text, std::string_view characters) {
  const CharSet set(characters);
  return std::count_if(text.begin(), text.end(),
                       [&](char c) { return set.has(c); });
}

bool is_integer(std::string_view text) {
  if (text.size() > 1 && is_one_of(text[0], "+-")) text.remove_prefix(1);
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

std::string_view trim(std::string_view text, std::string_view padding) {
  while (!text.empty() && is_one_of(text.front(), padding))
    text.remove_prefix(1);
  while (!text.empty() && is_one_of(text.back(), padding))
    text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (true) {
    const size_t end = text.find(separator);
    pieces.push_back(text.substr(0, end));
    if (end == kNowhere) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> tokens(std::string_view text,
                                     std::string_view separators) {
  std::vector<std::string_view> pieces;
  const CharSet between(separators);
  for (std::string_view piece; !(piece = between.next_piece(&text)).empty();)
    pieces.push_back(piece);
  return pieces;
}

}  // namespace common
