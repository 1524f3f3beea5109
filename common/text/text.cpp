// Copyright 2026 The ai-course-solvers contributors.
#include "common/text/text.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/labels.h"
#include "common/text/strings.h"
#include "common/text/titles.h"

namespace common {
namespace {

struct Substitution {
  std::u32string_view from;
  std::string_view to;
};

// A horizontal box line becomes '=', because '-' can be a cell.
constexpr Substitution kSubstitutions[] = {
    {U"\uFEFF\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0F", ""},
    {U"\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069", ""},
    {U"\u00A0\u1680\u202F\u205F\u3000\u2000\u2001\u2002\u2003", " "},
    {U"\u2004\u2005\u2006\u2007\u2008\u2009\u200A", " "},
    {U"\v\f\x85\u2028\u2029", "\n"},
    {U"‘’‚‛′´`‹›", "'"},
    {U"“”„‟″«»", "\""},
    {U"‐‑‒–—―−﹣➖", "-"},
    {U"×✕✖⨯", "x"},
    {U"÷∕⁄➗", "/"},
    {U"∗⁎✱＊", "*"},
    {U"·•∙⋅・", "."},
    {U"…", "..."},
    {U"、", ","},
    {U"│┃║¦┆┇┊┋╎╏", "|"},
    {U"─━═┄┅┈┉╌╍", "="},
};

void append_plain(std::string* text, char32_t c) {
  for (const Substitution& substitution : kSubstitutions) {
    if (substitution.from.find(c) != kNowhere) {
      *text += substitution.to;
      return;
    }
  }
  if (c >= 0x2500 && c <= 0x257F) c = '+';      // corners and crossings
  if (c >= 0xFF01 && c <= 0xFF5E) c -= 0xFEE0;  // full-width ASCII
  *text += to_utf8({&c, 1});
}

bool needs_no_change(char c) {
  return (c >= ' ' && c <= '~' && c != '`') || c == '\t' || c == '\n';
}

// NumPy prints the number 4 as np.int64(4).
std::string without_numpy_types(std::string_view text) {
  std::string plain;
  for (size_t at; (at = text.find("np.")) != kNowhere;) {
    const std::string_view call = text.substr(at, 32);
    const size_t open = call.find('(');
    const size_t close = call.find(')');
    const bool is_number =
        open < close && close != kNowhere && is_digit(call[open - 1]);
    plain += text.substr(0, is_number ? at : at + 1);
    if (is_number) plain += call.substr(open + 1, close - open - 1);
    text.remove_prefix(at + (is_number ? close : 0) + 1);
  }
  return cat(plain, text);
}

bool is_python_banner(std::string_view line) {
  return starts_with(line, "Python ") && contains(line, ") [") &&
         contains(line, "] on ");
}

// A spreadsheet's error, such as #DIV/0!, is a bad cell and not a comment.
bool is_error_cell(std::string_view text) {
  const std::string_view cell = text.substr(0, text.find_first_of(",;\t\" "));
  return cell == "#N/A" || (is_one_of(cell.back(), "!?") && cell.size() > 3 &&
                            made_of(cell, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?"));
}

std::string_view without_comment(std::string_view line) {
  for (const std::string_view mark : {"#", "//"}) {
    for (size_t at = line.find(mark); at != kNowhere;
         at = line.find(mark, at + 1)) {
      if (is_error_cell(line.substr(at))) break;
      // A spreadsheet puts quotes around a comment that holds a comma.
      if (made_of(line.substr(0, at), " \t\"")) return line.substr(0, 0);
      if (is_one_of(line[at - 1], " \t")) return line.substr(0, at);
      if (!is_one_of(line[at - 1], ",;])")) break;
      if (is_word(line.substr(at))) return line.substr(0, at);
      break;
    }
  }
  return line;
}

}  // namespace

void refuse_documents(std::string_view bytes) {
  if (starts_with(bytes, "PK\3\4") || starts_with(bytes, "\xD0\xCF\x11\xE0")) {
    throw BadInput("this is a workbook or an archive; expected CSV or text");
  }
  if (starts_with(bytes, "%PDF-") || starts_with(bytes, "{\\rtf")) {
    throw BadInput("this is a PDF or RTF document; expected plain text");
  }
}

std::string normalize(std::string_view bytes) {
  refuse_documents(bytes);
  if (std::all_of(bytes.begin(), bytes.end(), needs_no_change))
    return without_numpy_types(bytes);
  const Encoding encoding = detect_encoding(bytes);
  if (!made_of(bytes.substr(bytes.size() / encoding.unit * encoding.unit),
               "\r\n")) {
    throw BadInput("the UTF-16 or UTF-32 text ends inside a character");
  }
  std::u32string characters = decode(bytes, encoding);
  // DOS programs mark the end of a file with control-Z.
  if (!characters.empty() && characters.back() == 0x1A) characters.pop_back();

  std::string text;
  for (size_t i = 0; i < characters.size(); ++i) {
    const char32_t c = characters[i];
    if (c < 0x80 && needs_no_change(c)) {
      text += static_cast<char>(c);
    } else if (c == '\r') {
      const size_t next = characters[i + 1] == '\r' ? i + 2 : i + 1;
      if (characters[next] != '\n') text += '\n';
    } else if (c == 0x1B &&
               (characters[i + 1] == '[' || characters[i + 1] == '(')) {
      // A terminal's code for a colour, such as ESC[1;31m, ends with a letter.
      i = std::min(characters.find_first_not_of(U"0123456789:;?", i + 2),
                   characters.size());
    } else if ((c < ' ' && c != '\v' && c != '\f') || c == 0x7F) {
      throw BadInput(cat("found the control character ",
                         escape(cat(static_cast<char>(c))), "; expected text"),
                     1 + std::count(text.begin(), text.end(), '\n'));
    } else {
      append_plain(&text, c);
    }
  }
  return without_numpy_types(text);
}

std::vector<Line> split_lines(std::string_view text, int64_t first) {
  std::vector<Line> lines;
  // Three dots are a prompt only after >>>. Elsewhere they may be cells.
  bool in_statement = false;
  int64_t typed_brackets = 0;
  for (std::string_view line : split(text, '\n')) {
    const std::string_view bare = trim(line);
    bool is_typed = true;
    if (starts_with(bare, ">>>")) {
      in_statement = true;
      typed_brackets = 0;
      line = bare.substr(3);
    } else if (in_statement && (bare == "..." || starts_with(bare, "... "))) {
      line = bare.substr(3);
    } else if (in_statement && bare == ". . .") {
      line = bare.substr(0, 0);
    } else {
      in_statement &= bare.empty() || is_one_of(line.front(), " \t");
      is_typed = (in_statement && typed_brackets > 0) ||
                 is_python_banner(bare) || starts_with(bare, "$ ") ||
                 (starts_with(bare, "In [") && contains(bare, "]:"));
      if (starts_with(bare, "Out[")) line = after_label(line);
    }
    lines.push_back({first++, without_comment(line), is_typed});
    if (is_typed) typed_brackets += bracket_balance(lines.back().text);
  }
  return lines;
}

std::string_view with_comment(const Line& line, std::string_view text) {
  const std::string_view rest = text.substr(line.text.data() - text.data());
  return line.is_typed ? "" : rest.substr(0, rest.find('\n'));
}

std::vector<Line> printed_lines(std::string_view text) {
  std::vector<Line> lines = split_lines(text);
  for (Line& line : lines) {
    if (line.is_typed) line.text = line.text.substr(0, 0);
    const std::string_view whole = trim(with_comment(line, text));
    // Some crashes show only by signs. Windows uses codes like 0xC0000005.
    bool has_crashed = mentions(whole, kCrashes);
    for (const char* report : {"what():", ": not found", "code -", "0xC0000"})
      has_crashed |= contains(whole, report);
    if (has_crashed)
      throw BadInput(cat("the program crashed: ", quote(whole)), line.number);
  }
  return lines;
}

bool is_rule(std::string_view line) {
  return made_of(line, "-=+|_~:.*' \t") &&
         (contains(line, "--") || contains(line, "==") ||
          contains(line, "__") || contains(line, "~~") ||
          contains(line, "-+") || contains(line, "=+"));
}

std::string_view after_label(std::string_view line) {
  const size_t end = line.find_first_of("=:");
  if (end == kNowhere) return line;
  const std::string_view label = trim(line.substr(0, end), " \t\"'{");
  const bool named = !label.empty() && is_letter(label.front());
  return named ? line.substr(end + 1) : line;
}

int64_t bracket_balance(std::string_view text) {
  return static_cast<int64_t>(count_of(text, kOpeningBrackets) -
                              count_of(text, kClosingBrackets));
}

void Brackets::see_title(const Line& line) {
  const std::string_view text = trim(line.text);
  if (depth() == 0 && count_of(text, "[{") == 0 && text.back() != '(') return;
  for (const char c : text) see(c, line.number);
}

void Brackets::see(char c, int64_t line) {
  if (is_one_of(c, kOpeningBrackets)) {
    if (depth() == kMaxBracketDepth) {
      throw BadInput(cat("brackets are nested deeper than the limit of ",
                         kMaxBracketDepth),
                     line);
    }
    open_.push_back({c, line});
  } else if (is_one_of(c, kClosingBrackets)) {
    if (open_.empty()) throw BadInput(cat('\'', c, "' closes nothing"), line);
    const char due =
        kClosingBrackets[kOpeningBrackets.find(open_.back().bracket)];
    if (c != due) {
      throw BadInput(cat("found '", c, "'; expected '", due, '\''), line);
    }
    open_.pop_back();
  }
}

void Brackets::expect_closed() const {
  if (open_.empty()) return;
  throw BadInput(cat('\'', open_.back().bracket, "' is never closed"),
                 open_.back().line);
}

}  // namespace common
