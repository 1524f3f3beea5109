// Copyright 2026 The ai-course-solvers contributors.
// What the words in a program's output say about the numbers beside them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/text/strings.h"

namespace common {

// NOLINTBEGIN(whitespace/indent_namespace)
// In these lists, a hyphen joins two words that must stand together. A word
// with only a hyphen before it must be the first of its line.
constexpr std::string_view kAnswerWords =
    " action alpha-beta alphabeta ans answer best choice chooses chose chosen "
    "cityblock decision got kksolve minimax move moves output path picks pile "
    "play plays result returned returns route solution square take tilesout "
    "tokens ";
constexpr std::string_view kMeasures =
    " backtracks board bound calls code cost count cutoffs date depth distance "
    "elapsed enter expanded expansions explored f fringe frontier g generated "
    "goal h id iterations left len length limit memory misplaced n nodes "
    "num-moves number-of passed piles process-returned pruned queue runtime "
    "score seconds seed size sizes state states steps sum time total "
    "total-moves total-tokens utility value version visited xor ";
constexpr std::string_view kHeadings =
    " assignment case example exercise game homework hw lab level part player "
    "problem puzzle question round row run step task test trial turn week ";
constexpr std::string_view kUnits =
    " cutoffs move moves ms node nodes piles positions puzzle s sec seconds "
    "solution solutions states step steps tests us ";
constexpr std::string_view kRemarks =
    " correct draw found loss ok pass passed same success true win wins ";
constexpr std::string_view kGivingUp =
    " -failed -false cannot-be failure impossible nan nil no-answer no-move "
    "no-path no-solution no-solutions not-found not-solvable null nullopt "
    "object-at search-failed undefined unreachable unsolvable ";
constexpr std::string_view kCrashes =
    " -terminated -timeout abi-terminating abort aborted access-violation "
    "alarm-clock "
    "assertion bad-alloc bpt-trap breakpoint-trap broken-pipe command-not "
    "core-dumped "
    "corrupted double-free dumped-core error exception fatal hangup "
    "illegal-instruction invalid-next invalid-pointer keyboard-interrupt "
    "killed limit-exceeded line-terminated no-such of-memory panicked "
    "permission-denied pure-virtual py-line sanitizer segfault "
    "segmentation-fault sigabrt sigsegv stack-overflow stack-smashing "
    "stop-iteration system-exit terminate-called terminated-by "
    "terminating-due terminating-with timed-out traceback zsh-terminated ";
// NOLINTEND

// The words of a text in lower case. Both best_move and bestMove are two words.
inline std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  for (size_t i = 0; i < text.size(); ++i) {
    if (!is_letter(text[i])) continue;
    if (i == 0 || !is_letter(text[i - 1]) ||
        (text[i] <= 'Z' && text[i - 1] >= 'a'))
      words.emplace_back();
    words.back() += lower_case(text.substr(i, 1));
  }
  return words;
}

// Whether the list has words[i], alone or joined to the word before it.
inline bool is_listed(const std::vector<std::string>& words, size_t i,
                      std::string_view list) {
  const std::string pair = cat(i > 0 ? words[i - 1] : "", '-', words[i]);
  return contains(list, cat(' ', words[i], ' ')) ||
         contains(list, cat(' ', pair, ' '));
}

inline bool mentions(std::string_view text, std::string_view list) {
  const std::vector<std::string> words = words_in(text);
  for (size_t i = 0; i < words.size(); ++i) {
    if (is_listed(words, i, list)) return true;
  }
  return false;
}

enum class Label { kUnknown, kAnswer, kMeasure };

// The last known word says what a label is about: "path length" is a measure,
// and "lowest cost path" is an answer. What follows a word such as "of" only
// adds detail, as in "length of the path".
inline Label label_of(std::string_view text) {
  Label label = Label::kUnknown;
  for (const std::string_view phrase : tokens(text, ",;.!")) {
    const auto words = words_in(join(split(phrase, '('), " with "));
    bool is_known = false;
    for (size_t i = 0; i < words.size(); ++i) {
      const bool is_measure = is_listed(words, i, kMeasures);
      if (is_measure || is_listed(words, i, kAnswerWords)) {
        label = is_measure ? Label::kMeasure : Label::kAnswer;
        is_known = true;
      }
      if (is_known && is_listed(words, i, " at by enter for in of with "))
        break;
    }
  }
  return label;
}

inline bool ends_in(std::string_view text, std::string_view characters) {
  return !trim(text).empty() && is_one_of(trim(text).back(), characters);
}

// Whether the number between these texts is like the 3 in "Problem 3", "at
// depth 3", "1 of 3" or "3 moves".
inline bool is_count(std::string_view before, std::string_view after) {
  const std::vector<std::string> left = words_in(before);
  if (trim(before) == "of") return true;
  if (!left.empty() && is_letter(trim(before, " #-").back()) &&
      mentions(left.back(), cat(kHeadings, kMeasures)))
    return true;
  // In "move: 3 nodes: 17", the unit belongs to the next number.
  const std::string_view phrase = after.substr(0, after.find_first_of(",;(["));
  if (ends_in(before, ":=") && count_of(phrase, ":=") > 0) return false;
  const std::vector<std::string_view> right = tokens(phrase, " -");
  return !right.empty() && is_letter(right[0][0]) &&
         mentions(right[0], kUnits) &&
         (right.size() == 1 || !is_digit(right[1][0]));
}

// Whether it is like the 3 in "Solution 3:", "Solution #3" or "3. Solution".
inline bool is_ordinal(std::string_view before, std::string_view after) {
  if (trim(before).empty() && !trim(after, " .)").empty() &&
      (starts_with(after, ". ") || starts_with(after, ") ")))
    return true;
  return starts_with(after, ":") || (!before.empty() && before.back() == '#');
}

// Whether a line is like "path: up left", and not like "result: correct".
inline bool promises_answer(std::string_view line) {
  const size_t colon = line.find_first_of(":=");
  if (colon == kNowhere) return false;
  const std::string_view value = line.substr(colon + 1);
  return label_of(line.substr(0, colon)) == Label::kAnswer &&
         (!words_in(value).empty() || contains(value, "?")) &&
         !contains(value, "[") && !mentions(value, cat(kRemarks, kUnits));
}

}  // namespace common
