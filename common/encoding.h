// Copyright 2026 The ai-course-solvers contributors.
// Unicode encodings: telling them apart, converting them, echoing them safely.
#pragma once

#include <string>
#include <string_view>

namespace common {

struct Encoding {
  size_t unit = 1;  // bytes in a code unit: 1, 2 (UTF-16) or 4 (UTF-32)
  bool big_endian = false;
};

// Judges by the byte-order mark, or by where the zero bytes stand.
Encoding detect_encoding(std::string_view start);

// Moves the whole characters at the front of UTF-16 or UTF-32 `bytes` to the
// end of `utf8`. A character that is cut short stays in `bytes`.
void convert_to_utf8(Encoding encoding, std::string_view* bytes,
                     std::string* utf8);

// Takes one character off the front of non-empty `text`. A byte that is not
// UTF-8 is read as Windows-1252, which is what older Windows programs save.
char32_t take_character(std::string_view* text);

void append_utf8(std::string* text, char32_t character);

// `text` with control characters written as \n, \t, \x1b and so on.
std::string escape(std::string_view text);

// Input as a message echoes it: escaped and cut to `length` characters.
std::string shorten(std::string_view text, size_t length);

// Shortened and put in quotes.
std::string quote(std::string_view text);

}  // namespace common
