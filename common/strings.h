// Copyright 2026 The ai-course-solvers contributors.
// Building messages and taking ASCII text apart.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace common {

constexpr size_t kNowhere = std::string_view::npos;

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

void append(std::string* text, std::string_view part);
void append(std::string* text, char part);
void append_number(std::string* text, int64_t number);
template <typename T, typename = std::enable_if_t<std::is_integral_v<T>>>
void append(std::string* text, T number) {
  append_number(text, static_cast<int64_t>(number));
}

// Strings, characters and integers in a row: cat("cell ", 4, '\n').
template <typename... Parts>
std::string cat(const Parts&... parts) {
  std::string text;
  (append(&text, parts), ...);
  return text;
}

// "1,2,3"
template <typename Items>
std::string join(const Items& items, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    append(&text, before);
    append(&text, item);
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
    append(&text, item);
    if (--left > 0) text += left > 1 ? ", " : cat(' ', conjunction, ' ');
  }
  return text;
}

// "1 cell", "2 cells"
std::string counted(int64_t count, std::string_view noun);

bool starts_with(std::string_view text, std::string_view prefix);
bool contains(std::string_view text, std::string_view part);
// True of the empty text too.
bool made_of(std::string_view text, std::string_view characters);
std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text, std::string_view padding = " \t");

// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
// The non-empty pieces between any of the separators.
std::vector<std::string_view> tokens(std::string_view text,
                                     std::string_view separators);

}  // namespace common
