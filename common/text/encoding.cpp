// Copyright 2026 The ai-course-solvers contributors.
#include "common/text/encoding.h"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <locale>
#include <string>

#include "common/text/strings.h"

namespace common {
namespace {

// The standard library's UTF-8. Unlike iconv, it works in a static executable.
struct Utf8 : std::codecvt<char32_t, char, std::mbstate_t> {};

// Bytes 0x80 to 0x9F. The rest of Windows-1252 equals Unicode.
constexpr char32_t k1252[] = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

char32_t code_unit(std::string_view bytes, Encoding encoding) {
  char32_t value = 0;
  for (size_t i = 0; i < encoding.unit; ++i) {
    const size_t at = encoding.big_endian ? i : encoding.unit - 1 - i;
    value = value << 8 | static_cast<uint8_t>(bytes[at]);
  }
  return value;
}

// C0 and C1 controls, line separators, and marks that reorder text.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

Encoding detect_encoding(std::string_view start) {
  for (const Encoding wide :
       {Encoding{4, false}, {4, true}, {2, false}, {2, true}}) {
    const std::u32string text = decode(start.substr(0, 16), wide);
    const auto is_ascii = [](char32_t c) { return c >= '\t' && c < 0x7F; };
    if (text.empty()) continue;
    if (text[0] == 0xFEFF || std::all_of(text.begin(), text.end(), is_ascii))
      return wide;
  }
  return {};
}

std::u32string decode(std::string_view bytes, Encoding encoding) {
  std::u32string text(bytes.size() / encoding.unit, 0);
  char32_t* to = text.data();
  const char* from = bytes.data();
  for (const char* end = from + text.size() * encoding.unit; from < end;
       from += encoding.unit) {
    std::mbstate_t state{};
    if (encoding.unit == 1)
      Utf8().in(state, from, end, from, to, &text[text.size()], to);
    if (from == end) break;
    // UTF-16 writes a character past U+FFFF as two units. Our readers use no
    // such character, so we do not join the two.
    const char32_t c = code_unit({from, encoding.unit}, encoding);
    *to++ = encoding.unit == 1 && c < 0xA0 ? k1252[c - 0x80] : c;
  }
  text.resize(to - text.data());
  std::replace_if(
      text.begin(), text.end(),
      [](char32_t c) { return (c >= 0xD800 && c <= 0xDFFF) || c > 0x10FFFF; },
      U'\uFFFD');
  return text;
}

std::string to_utf8(std::u32string_view characters) {
  std::string text(4 * characters.size(), 0);
  const char32_t* from = characters.data();
  char* to = text.data();
  std::mbstate_t state{};
  Utf8().out(state, from, from + characters.size(), from, to, to + text.size(),
             to);
  text.resize(to - text.data());
  return text;
}

std::string escape(std::string_view text, size_t length) {
  const std::u32string characters = decode(text);
  std::string shown;
  for (const char32_t c : characters.substr(0, length)) {
    if (!is_control(c)) {
      shown += to_utf8({&c, 1});
    } else if (c == '\n' || c == '\t' || c == '\r') {
      shown += c == '\n' ? "\\n" : c == '\t' ? "\\t" : "\\r";
    } else {
      char code[16];
      std::snprintf(code, sizeof code, c < 0x100 ? "\\x%02x" : "\\u%04x",
                    static_cast<unsigned>(c));
      shown += code;
    }
  }
  return characters.size() > length ? shown + "..." : shown;
}

std::string quote(std::string_view text) {
  return cat('\'', escape(text, 32), '\'');
}

}  // namespace common
