// Copyright 2026 The ai-course-solvers contributors.
#include "common/encoding.h"

#include <cstdint>
#include <cstdio>
#include <string>

#include "common/strings.h"

namespace common {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

// Bytes 0x80 to 0x9F. The rest of Windows-1252 equals Unicode.
constexpr std::u32string_view kWindows1252 =
    U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

char32_t code_unit(Encoding encoding, std::string_view bytes) {
  char32_t value = 0;
  for (size_t i = 0; i < encoding.unit; ++i) {
    const size_t at = encoding.big_endian ? i : encoding.unit - 1 - i;
    value = value << 8 | static_cast<uint8_t>(bytes[at]);
  }
  return value;
}

bool is_surrogate(char32_t c) { return c >= 0xD800 && c <= 0xDFFF; }

// C0 and C1 controls, line separators, and marks that reorder text.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

Encoding detect_encoding(std::string_view start) {
  for (const size_t unit : {4, 2}) {
    for (const bool big_endian : {false, true}) {
      if (start.size() < unit) continue;
      const Encoding encoding{unit, big_endian};
      if (code_unit(encoding, start) == 0xFEFF) return encoding;
      // Without a mark, the first few characters must all be ASCII.
      bool ascii = true;
      for (size_t at = 0; at + unit <= start.size() && at < 16; at += unit) {
        const char32_t c = code_unit(encoding, start.substr(at));
        ascii = ascii && c >= '\t' && c < 0x7F;
      }
      if (ascii) return encoding;
    }
  }
  return {};
}

void convert_to_utf8(Encoding encoding, std::string_view* bytes,
                     std::string* utf8) {
  while (bytes->size() >= encoding.unit) {
    char32_t c = code_unit(encoding, *bytes);
    if (encoding.unit == 2 && c >= 0xD800 && c < 0xDC00) {
      if (bytes->size() < 4) return;
      const char32_t low = code_unit(encoding, bytes->substr(2));
      if (low >= 0xDC00 && low <= 0xDFFF) {
        c = 0x10000 + ((c - 0xD800) << 10) + (low - 0xDC00);
        bytes->remove_prefix(2);
      }
    }
    bytes->remove_prefix(encoding.unit);
    append_utf8(utf8, is_surrogate(c) || c > 0x10FFFF ? kReplacement : c);
  }
}

char32_t take_character(std::string_view* text) {
  const auto lead = static_cast<uint8_t>(text->front());
  text->remove_prefix(1);
  if (lead < 0x80) return lead;
  const size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  bool valid = lead >= 0xC2 && lead <= 0xF4 && text->size() >= more;
  char32_t c = lead & (0x3F >> more);
  for (size_t i = 0; valid && i < more; ++i) {
    valid = ((*text)[i] & 0xC0) == 0x80;
    c = c << 6 | ((*text)[i] & 0x3F);
  }
  const char32_t least = more == 3 ? 0x10000 : more == 2 ? 0x800 : 0x80;
  if (!valid || c < least || c > 0x10FFFF || is_surrogate(c)) {
    return lead < 0xA0 ? kWindows1252[lead - 0x80] : lead;
  }
  text->remove_prefix(more);
  return c;
}

void append_utf8(std::string* text, char32_t character) {
  if (character < 0x80) {
    *text += static_cast<char>(character);
    return;
  }
  int more = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  *text += static_cast<char>(0xFF80 >> more | character >> (6 * more));
  while (more-- > 0) {
    *text += static_cast<char>(0x80 | (character >> (6 * more) & 0x3F));
  }
}

std::string escape(std::string_view text) { return shorten(text, kNowhere); }

std::string shorten(std::string_view text, size_t length) {
  std::string shown;
  for (; !text.empty() && length > 0; --length) {
    const char32_t c = take_character(&text);
    if (!is_control(c)) {
      append_utf8(&shown, c);
    } else if (c == '\n' || c == '\t' || c == '\r') {
      shown += c == '\n' ? "\\n" : c == '\t' ? "\\t" : "\\r";
    } else {
      char code[16];
      std::snprintf(code, sizeof code, c < 0x100 ? "\\x%02x" : "\\u%04x",
                    static_cast<unsigned>(c));
      shown += code;
    }
  }
  return text.empty() ? shown : shown + "...";
}

std::string quote(std::string_view text) {
  return cat('\'', shorten(text, 32), '\'');
}

}  // namespace common
