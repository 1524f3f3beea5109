// Copyright 2026 The ai-course-solvers contributors.
#include "common/read/batch_rules.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/read/text.h"
#include "common/strings.h"

namespace common {
namespace {

// How many separators a text has outside quotes. Several spaces count as one.
size_t separators_in(std::string_view text, char separator) {
  size_t count = 0;
  bool in_quotes = false;
  char before = ' ';
  for (const char c : text) {
    in_quotes = in_quotes != (c == '"');
    count += c == separator && !in_quotes && (c != ' ' || before != ' ');
    before = c;
  }
  return count;
}

size_t offset_of(std::string_view part, std::string_view line) {
  return part.data() - line.data();
}

// A header may count the columns: 0,1,...,80. Fewer numbers could be a board.
bool counts_columns(std::string_view line) {
  const std::vector<std::string_view> columns = tokens(line, " \t,;\"");
  for (size_t i = 0; i < columns.size(); ++i) {
    if (columns[i] != cat(columns[0] == "0" ? i : i + 1)) return false;
  }
  return columns.size() > 16;
}

}  // namespace

bool is_blank(std::string_view line) {
  // Most lines show at once that they are not.
  if (line.empty()) return true;
  if (is_digit(line[0]) || is_letter(line[0]) || is_one_of(line[0], ".*["))
    return false;
  return line.size() <= kMaxLineBytes &&
         made_of(split_lines(plain_text(line))[0].text, " \t,;\"");
}

void Titles::add(const Line& line) {
  if (++count_ > 10) return;
  first_few_.push_back(
      cat("line ", line.number, " (", quote(trim(line.text, " ")), ')'));
}

std::string Titles::words() const {
  std::vector<std::string> parts = first_few_;
  if (count_ > 10) parts.push_back(cat(count_ - 10, " more"));
  return in_words(parts, "and");
}

bool BatchRules::is_title(std::string_view line) const {
  if (line.size() > kMaxLineBytes) return false;
  LineCleaner cleaner(form_.has_cells);
  line = cleaner.clean(line);
  const auto is_in_name = [](char c) {
    return is_letter(c) && !is_one_of(c, "xX");
  };
  const std::string_view bare = trim(line, " \t,;\"");
  const bool is_numbered =
      is_integer(trim(bare, "()")) && bare.size() <= 4 && bare.back() == ')';
  return counts_columns(line) ||
         ((has_word(line) || is_numbered ||
           std::any_of(line.begin(), line.end(), is_in_name)) &&
          !form_.has_cells(line) && !has_data_column(line));
}

void BatchRules::start(Block* block, bool at_end) {
  if (first_line_ == INT64_MAX) pass_titles(block->lines);
  if (lines_to_look_at_ > 0) learn_column(block, at_end);
}

Titles BatchRules::take_titles() {
  return first_line_ == INT64_MAX ? Titles() : std::exchange(titles_, {});
}

void BatchRules::pass_titles(const Lines& lines) {
  LineCleaner cleaner(form_.has_cells);
  for (const Line& line : lines) {
    const std::string_view text = cleaner.clean(line.text);
    if (is_blank(line.text) || (line.text.size() <= kMaxLineBytes &&
                                is_ornament(text) && !form_.has_cells(text)))
      continue;
    if (!is_title(line.text)) {
      first_line_ = line.number;
      return;
    }
    titles_.add({line.number, text});
  }
}

// A solution after other columns may stand beside a puzzle that was lost. So
// from such a line on, the lines wait until an unsolved problem shows its
// place.
void BatchRules::learn_column(Block* block, bool at_end) {
  for (const Line& line : block->lines) {
    if (lines_to_look_at_ == 0) break;
    if (line.number < first_line_) continue;
    --lines_to_look_at_;
    LineCleaner cleaner(form_.has_cells);
    const std::string_view text = trim(cleaner.clean(line.text), " ");
    const std::optional<Match> match = form_.first_problem(text);
    if (!match) continue;
    Column here = {form_.separators[0], 0, 0};
    for (const char separator : form_.separators) {
      if (here.count == 0)
        here = {separator, 0, separators_in(text, separator)};
    }
    here.index = separators_in(text.substr(0, offset_of(match->text, text)),
                               here.separator);
    const bool is_sure = !match->is_solved || here.index == 0;
    if (is_sure || !column_) column_ = here;
    if (is_sure) lines_to_look_at_ = 0;
  }
  if (at_end) lines_to_look_at_ = 0;
  if (lines_to_look_at_ > 0 && column_) {
    for (const auto& [number, text] : std::exchange(block->lines, {}))
      held_.push_back({number, std::string(text)});
    return;
  }
  for (; !held_.empty(); held_.pop_back()) {
    const std::string& text = block->texts.emplace_front(held_.back().text);
    block->lines.insert(block->lines.begin(), {held_.back().number, text});
  }
}

void BatchRules::check(std::string_view line) const {
  if (line.size() > kMaxLineBytes)
    throw BadInput("the line is longer than the limit of 64 KiB");
  LineCleaner cleaner(form_.has_cells);
  line = trim(cleaner.clean(line), " ");
  const std::optional<Match> first = form_.first_problem(line);
  if (!first) return;
  if (column_) {
    const auto [separator, index, count] = *column_;
    const size_t found =
        separators_in(line.substr(0, offset_of(first->text, line)), separator);
    if (found != index && separators_in(line, separator) == count) {
      throw BadInput(cat("expected the problem in column ", index + 1,
                         ", like the first one, and not in column ",
                         found + 1));
    }
  }
  int unsolved = 0;
  for (std::optional<Match> match = first; match;
       match = form_.first_problem(line)) {
    if (!match->is_solved && ++unsolved == 2)
      throw BadInput(cat("found a second problem; ", form_.advice));
    line.remove_prefix(offset_of(match->text, line) + match->text.size());
  }
}

BadInput BatchRules::with_advice(const BadInput& error,
                                 std::string_view line) const {
  if (!is_title(line)) return error;
  return BadInput(cat(error.what(), "; if it is a title, put # before it"));
}

}  // namespace common
