// Copyright 2026 The ai-course-solvers contributors.
// The first step of every reader: it turns the bytes of a file, however they
// were saved, into plain numbered lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace common {

constexpr std::string_view kOpeningBrackets = "[({";
constexpr std::string_view kClosingBrackets = "])}";
constexpr size_t kMaxBracketDepth = 16;

struct Line {
  int64_t number;  // counted from 1
  std::string_view text;
  bool is_typed = false;  // at a Python or shell prompt
};

// Throws BadInput if a file starts as a workbook, a PDF or the like does.
void refuse_documents(std::string_view bytes);

// Gives UTF-8 with LF line ends and without invisible characters or colour
// codes. Odd spaces, typographic signs and box drawing become ASCII, and
// np.int64(4) becomes 4. Throws BadInput if the bytes are not text.
std::string normalize(std::string_view bytes);

// The lines of normalized text, which they point into. Comments (# and //) and
// Python prompts are cut away. Blank lines stay, as tabs alone can be a row.
std::vector<Line> split_lines(std::string_view text, int64_t first = 1);

// A line of normalized text together with its comment.
std::string_view with_comment(const Line& line, std::string_view text);

// The lines of a program's output, in which those typed at a prompt are empty.
// Throws BadInput if the program crashed.
std::vector<Line> printed_lines(std::string_view text);

// Whether a line only draws a rule, as +---+---+ does.
bool is_rule(std::string_view line);

// What follows `name =` or `Some label:`; the whole line if it has neither.
std::string_view after_label(std::string_view line);

// How many more brackets the text opens than it closes.
int64_t bracket_balance(std::string_view text);

// Follows brackets through a text. Throws BadInput if they do not pair up or
// nest too deeply.
class Brackets {
 public:
  void see(char c, int64_t line);
  // A title may open or close a list, as in `grid = [`, but :) does not.
  void see_title(const Line& line);
  void expect_closed() const;
  size_t depth() const { return open_.size(); }

 private:
  struct Open {
    char bracket;
    int64_t line;
  };
  std::vector<Open> open_;
};

}  // namespace common
