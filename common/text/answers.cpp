// Copyright 2026 The ai-course-solvers contributors.
#include "common/text/answers.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/strings.h"
#include "common/text/titles.h"

namespace common {
namespace {

constexpr std::string_view kAroundItems = " \t\n\"'|,;:=[](){}";

bool names_a_crash(std::string_view line) {
  for (const std::string_view word : tokens(line, kAroundItems)) {
    for (const std::string_view end :
         {"Error", "Exception", "Interrupt", "Iteration"}) {
      const bool ends_so = word.size() >= end.size() &&
                           word.substr(word.size() - end.size()) == end;
      if (ends_so && (word != end || end == "Exception")) return true;
    }
  }
  return starts_with(trim(line), "Traceback") ||
         contains(line, "terminate called") ||
         contains(line, "Segmentation fault") || contains(line, "what():");
}

bool says_none(std::string_view text) {
  return lower_case(trim(text, " \t\"',;.!}")) == "none";
}

bool names_the_answer(std::string_view words) {
  const std::string lower = lower_case(words);
  for (const std::string_view word : tokens(lower, cat(kAroundItems, '_'))) {
    if (contains(" answer move path plays solution square ",
                 cat(' ', word, ' ')))
      return true;
  }
  return false;
}

bool is_worded(std::string_view line) {
  const std::vector<std::string_view> items = tokens(line, kAroundItems);
  const auto has_word = [](std::string_view item) { return is_word(item); };
  return after_label(line) != line || is_symbols(line) ||
         std::any_of(items.begin(), items.end(), has_word);
}

// The list that starts the text: up to its closing bracket, or while numbers
// last. Empty if there is none, as in (2 moves). Where a list `is_due`, a
// damaged one counts too.
std::string_view list_at(std::string_view text, bool is_due) {
  size_t end = 0;
  if (!is_one_of(text[0], "[(")) {
    for (size_t at = 0; at < text.size();
         at = text.find_first_not_of(" \t,;|/", end)) {
      std::string_view item =
          text.substr(at, text.find_first_of(kAroundItems, at) - at);
      item = item.substr(0, item.find_last_not_of(".!") + 1);
      if (!is_integer(item)) break;
      end = at + item.size();
    }
    return text.substr(0, end);
  }
  size_t depth = 0;
  do {
    depth += bracket_balance(text.substr(end++, 1));
  } while (end < text.size() && depth > 0 && depth <= kMaxBracketDepth);
  const std::string_view list = text.substr(0, end);
  const std::vector<std::string_view> items = tokens(list, kAroundItems);
  if (items.empty()) return list[0] == '[' || is_due ? list : "";
  const bool is_damaged = is_due && is_digit(items[0][0]) &&
                          count_of(list, "[(") == 1 && contains(list, ",");
  return is_damaged || std::all_of(items.begin(), items.end(), is_integer)
             ? list
             : "";
}

class AnswerReader {
 public:
  explicit AnswerReader(const ListShape& shape) : shape_(shape) {}

  void read(const Line& line) {
    if (says_none(line.text)) return add(line.number, std::nullopt, true);
    // In a path of any length, `up,3` may be a row with a bad item.
    const std::vector<std::string_view> fields = split(line.text, ',');
    const bool is_row =
        shape_.size == 0 &&
        fields.size() == tokens(line.text, kAroundItems).size() &&
        is_integer(trim(fields.back()));
    if (!is_row && is_worded(line.text)) return read_title(line);
    for (std::string_view rest = line.text; !made_of(rest, " \t\n,;|\"'{}");) {
      rest = trim(rest);
      const std::string_view list =
          is_one_of(rest[0], "[(") ? list_at(rest, true) : "";
      const std::string_view part = list.empty() ? rest : list;
      add(line.number, numbers_of(part, line.number, shape_.width),
          count_of(part, "[(") > 0);
      rest = rest.substr(
          std::min(rest.find_first_not_of(" \t,;", part.size()), rest.size()));
    }
  }

  // A number in a title counts only where there is no other answer, and no
  // doubt about which is meant.
  std::vector<Answer<Numbers>> finish() {
    if (!answers_.empty()) return answers_;
    int named = 0;
    bool offered = false;
    const Mention* other = nullptr;
    for (const Mention& mention : mentions_) {
      named += mention.is_named;
      offered |= mention.is_labelled || (mention.is_named && shape_.size == 1);
      if (mention.answer.value != mentions_.back().answer.value)
        other = &mention;
    }
    if (!offered) throw BadInput("the file holds no answer");
    const Mention& last = mentions_.back();
    if (other == nullptr || (named == 1 && last.is_named && last.is_labelled))
      return {last.answer};
    throw BadInput(cat("cannot tell whether the answer is here or on line ",
                       other->answer.line, "; expected it alone on a line"),
                   last.answer.line);
  }

 private:
  struct Mention {
    Answer<Numbers> answer;
    bool is_labelled;  // it follows : or =
    bool is_named;     // it follows a word such as "move"
  };

  Numbers numbers_of(std::string_view text, int64_t line, size_t width) const {
    return read_list(split_lines(text, line), shape_.item, width);
  }

  // An answer may go on over several lines: a grid until it is full, and a path
  // without brackets unless the line only repeats it.
  void add(int64_t line, const std::optional<Numbers>& numbers,
           bool is_closed) {
    const bool joins =
        numbers && !numbers->empty() && (!is_closed || shape_.width > 1);
    if (!joins || !is_open_ ||
        (shape_.size == 0 && numbers == answers_.back().value)) {
      answers_.push_back({line, numbers});
    } else {
      Numbers& earlier = answers_.back().value.value();
      earlier.insert(earlier.end(), numbers->begin(), numbers->end());
    }
    is_open_ = joins && (shape_.size == 0 ||
                         answers_.back().value->size() < shape_.size);
  }

  void read_title(const Line& line) {
    is_open_ &= shape_.width > 1;
    const std::string_view text = line.text;
    bool is_labelled = starts_with(trim(text), "[");
    for (size_t words = 0, at = 0; at < text.size();) {
      const std::string_view rest = text.substr(at);
      const bool is_none = rest.size() < 12 && says_none(rest);
      const std::string_view list = is_none ? rest : list_at(rest, is_labelled);
      const bool is_index = at > 0 && is_letter(text[at - 1]) &&
                            rest[0] == '[' && list.size() == 3;  // Out[1]
      if (list.empty() || is_index) {
        if (!is_one_of(rest[0], " \t\"'"))
          is_labelled = is_one_of(rest[0], ":=");
        at += is_index ? 3
                       : std::clamp<size_t>(rest.find_first_of(kAroundItems), 1,
                                            rest.size());
        continue;
      }
      Mention mention{{line.number, {}},
                      std::exchange(is_labelled, false),
                      names_the_answer(text.substr(words, at - words))};
      if (!is_none)
        mention.answer.value = numbers_of(
            list, line.number, list.size() > shape_.width ? shape_.width : 0);
      if (has_answers_shape(mention, list)) {
        add(line.number, mention.answer.value, count_of(list, "[(") > 0);
      } else {
        mentions_.push_back(mention);
      }
      words = at += list.size();
    }
  }

  bool has_answers_shape(const Mention& mention, std::string_view list) const {
    if (shape_.size == 1) return false;
    if (!mention.answer.value) return true;
    const Numbers& numbers = *mention.answer.value;
    const bool is_set_off = mention.is_labelled || count_of(list, "[(") > 0;
    if (!is_set_off && *std::max_element(numbers.begin(), numbers.end()) > 1900)
      return false;  // a year
    if (!mention.is_named &&
        std::count(shape_.problem.begin(), shape_.problem.end(), numbers) > 0)
      return false;
    if (shape_.size == 0) return numbers.size() > 1 || contains(list, "[");
    return numbers.size() == shape_.size ||
           (shape_.width > 1 && is_set_off && numbers.size() >= shape_.width);
  }

  const ListShape& shape_;
  std::vector<Answer<Numbers>> answers_;
  bool is_open_ = false;  // whether the last answer may go on
  std::vector<Mention> mentions_;
};

}  // namespace

std::vector<Line> printed_lines(std::string_view text) {
  std::vector<Line> printed;
  for (const Line& line : split_lines(text)) {
    if (line.is_typed) continue;
    if (names_a_crash(line.text)) {
      throw BadInput(cat("the program crashed: ", quote(trim(line.text))),
                     line.number);
    }
    printed.push_back(line);
  }
  return printed;
}

std::vector<Answer<Numbers>> read_answers(std::string_view bytes,
                                          const ListShape& shape) {
  const std::string text = normalize(bytes);
  AnswerReader reader(shape);
  // A list that is broken over lines is read as one line.
  std::string joined;
  int64_t first = 0;
  int64_t depth = 0;
  for (const Line& line : printed_lines(text)) {
    if (is_rule(line.text)) continue;
    if (depth <= 0) {
      reader.read({first, std::exchange(joined, line.text)});
      first = line.number;
      const bool may_go_on =
          contains(line.text, "[") || starts_with(trim(line.text), "(");
      depth = may_go_on ? bracket_balance(line.text) : 0;
    } else {
      joined += cat('\n', line.text);
      depth += bracket_balance(line.text);
    }
  }
  reader.read({first, joined});
  return reader.finish();
}

}  // namespace common
