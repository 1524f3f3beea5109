// Copyright 2026 The ai-course-solvers contributors.
// Building messages, and taking text apart.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace common {

constexpr size_t kNowhere = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";

constexpr bool is_ascii(char c) { return (c & 0x80) == 0; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool is_one_of(char c, std::string_view set) {
  for (char member : set) {
    if (member == c) return true;
  }
  return false;
}

// A table is far quicker to ask than the list of characters itself.
class CharSet {
 public:
  constexpr explicit CharSet(std::string_view characters) {
    for (const unsigned char c : characters) table_[c] = true;
  }
  constexpr bool has(char c) const { return table_[c & 0xFF]; }

  // Takes the next piece that has none of these characters from the front of a
  // text. It is empty only when no piece is left.
  std::string_view next_piece(std::string_view* text) const {
    const auto is_in = [this](char c) { return has(c); };
    const char* stop = text->data() + text->size();
    const char* start = std::find_if_not(text->data(), stop, is_in);
    const char* end = std::find_if(start, stop, is_in);
    text->remove_prefix(end - text->data());
    return {start, static_cast<size_t>(end - start)};
  }

 private:
  std::array<bool, 256> table_{};
};

// A string, character or integer on its way into a message. It does not copy a
// string, so use it only as an argument.
class Part {
 public:
  template <typename T>
  explicit Part(const T& value) {
    if constexpr (std::is_same_v<T, char>) {
      text_ = std::string_view(&value, 1);
    } else if constexpr (std::is_integral_v<T>) {
      number_ = static_cast<int64_t>(value);
      is_number_ = true;
    } else {
      text_ = value;
    }
  }

  void append_to(std::string* text) const;

 private:
  std::string_view text_;
  int64_t number_ = 0;
  bool is_number_ = false;
};

std::string concatenate(std::initializer_list<Part> parts);

// Strings, characters and integers in a row: cat("cell ", 4, '\n').
template <typename... Values>
std::string cat(const Values&... values) {
  return concatenate({Part(values)...});
}

// "1,2,3"
template <typename Items>
std::string join(const Items& items, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text += before;
    Part(item).append_to(&text);
    before = separator;
  }
  return text;
}

// "1, 2 or 3"
template <typename Items>
std::string in_words(const Items& items, std::string_view conjunction) {
  std::string text;
  size_t left = items.size();
  for (const auto& item : items) {
    Part(item).append_to(&text);
    if (--left > 0) text += left > 1 ? ", " : cat(' ', conjunction, ' ');
  }
  return text;
}

// "1 cell", "2 cells"
std::string counted(int64_t count, std::string_view noun);

// Input as a message may echo it: cut to `length` characters, and with control
// characters written as \n, \t, \x1b and so on.
std::string escape(std::string_view text, size_t length = kNowhere);
// The same, cut short and put in quotes.
std::string quote(std::string_view text);

// The bytes of the first UTF-8 character, or else the first byte.
std::string_view first_character(std::string_view text);

bool starts_with(std::string_view text, std::string_view prefix);
bool contains(std::string_view text, std::string_view part);
// Whether a text has only these characters. An empty text does.
bool made_of(std::string_view text, std::string_view characters);
size_t count_of(std::string_view text, std::string_view characters);
// Whether a text is decimal digits, perhaps after a sign.
bool is_integer(std::string_view text);
std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text, std::string_view padding = " \t");

// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
// The non-empty pieces between any of the separators.
std::vector<std::string_view> tokens(std::string_view text,
                                     std::string_view separators);

}  // namespace common
