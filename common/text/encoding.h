// Copyright 2026 The ai-course-solvers contributors.
// From bytes to characters, and back to text that is safe to echo.
#pragma once

#include <string>
#include <string_view>

namespace common {

struct Encoding {
  size_t unit = 1;  // bytes in a code unit: 1, 2 (UTF-16) or 4 (UTF-32)
  bool big_endian = false;
};

// Tells the encoding by the byte-order mark, or by the places of zero bytes.
Encoding detect_encoding(std::string_view start);

// Bytes that are not UTF-8 are read as Windows-1252, which older Windows
// programs save. Half a code unit at the end is left out.
std::u32string decode(std::string_view bytes, Encoding encoding = {});
std::string to_utf8(std::u32string_view characters);

// Input as a message echoes it: cut to `length` characters, and with control
// characters written as \n, \t, \x1b and so on.
std::string escape(std::string_view text, size_t length = std::string::npos);

// The text for a message: escaped, cut short and put in quotes.
std::string quote(std::string_view text);

}  // namespace common
