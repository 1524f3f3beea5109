// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/trace/statement.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "tests/tools/trace/graph.h"

namespace trace {
namespace {

using common::cat;
using common::is_one_of;
using common::kNowhere;
using Kind = Statement::Kind;

constexpr std::string_view kSeparators = " \t,;:=|()[]{}";
constexpr std::string_view kArrowSigns = "-<>=";

std::string replaced(std::string_view text, std::string_view from,
                     std::string_view to) {
  std::string result;
  for (size_t at = 0; (at = text.find(from)) != kNowhere;) {
    result += cat(text.substr(0, at), to);
    text.remove_prefix(at + from.size());
  }
  return cat(result, text);
}

// The length of the name or number that the text starts with. A dash belongs
// to it in Cluj-Napoca and in -1, but not in A->B or A- B.
size_t word_length(std::string_view text) {
  const auto is_inside = [&](size_t at) {
    return at < text.size() && !is_one_of(text[at], kSeparators) &&
           !is_one_of(text[at], kArrowSigns) && text[at] != '"';
  };
  size_t end = 0;
  while (is_inside(end) || (is_inside(end + 1) && text[end] == '-' &&
                            (end > 0 || common::is_digit(text[1]))))
    ++end;
  return end;
}

// Every way to draw an edge becomes ->, <- or --.
std::string plain_arrow(std::string_view signs) {
  const bool forward = common::contains(signs, ">");
  const bool backward = common::contains(signs, "<");
  return forward == backward ? "--" : forward ? "->" : "<-";
}

bool is_name(std::string_view word) {
  return !word.empty() && !is_one_of(word[0], "-<\"");
}

bool is_cost(std::string_view word) { return read_cost(word).has_value(); }

// Reads the statements of one line from left to right. Each take_ function
// says whether it found its kind of statement next.
class LineParser {
 public:
  explicit LineParser(const common::Line& line)
      : line_(line), words_(typed_words(line.text)) {}

  std::vector<Statement> parse() {
    if (is_bare_edge())
      return {{Kind::kBareEdge, {word(0), word(1)}, word(2), line_.number}};
    while (next_ < words_.size()) {
      if (!take_edge() && !take_keyword_statement()) return {};
    }
    return statements_;
  }

 private:
  // A word that is still to be read. It is empty past the end of the line.
  std::string word(size_t ahead) const {
    return next_ + ahead < words_.size() ? words_[next_ + ahead] : "";
  }

  bool add(Kind kind, Words names, std::string number, size_t words_used) {
    if (!std::all_of(names.begin(), names.end(), is_name)) return false;
    statements_.push_back(
        {kind, std::move(names), std::move(number), line_.number});
    next_ += words_used;
    return true;
  }

  // The second word of "Initial state: A" or "Goal - F" adds nothing.
  bool is_filler(size_t ahead) const {
    return is_among(word(ahead), "state states node nodes is are --") &&
           !word(ahead + 1).empty();
  }

  // A-B 3 has its two names in one word.
  bool is_joined_edge() const {
    return common::count_of(word(0), "-") == 1 && is_cost(word(1));
  }

  bool is_bare_edge() const {
    if (words_.size() != 3 || !is_name(word(0)) || !is_name(word(1)) ||
        !is_cost(word(2)) || is_joined_edge())
      return false;
    if (!keyword(word(0))) return true;
    // A keyword with capitals may be a node, but not in H(A) = 8 or Goal: 5 7.
    const std::string_view rest = common::trim(
        line_.text.substr(line_.text.find(word(0)) + word(0).size()));
    return word(0) != common::lower_case(word(0)) && !is_filler(1) &&
           !is_one_of(rest.front(), "([:=");
  }

  bool take_edge() {
    if (is_joined_edge()) {
      const size_t dash = word(0).find('-');
      return add(Kind::kEdge,
                 {word(0).substr(0, dash), word(0).substr(dash + 1)}, word(1),
                 2);
    }
    if (!is_among(word(1), "-> <- --") || !is_cost(word(3))) return false;
    Words ends = {word(0), word(2)};
    if (word(1) == "<-") std::swap(ends[0], ends[1]);
    return add(word(1) == "--" ? Kind::kEdge : Kind::kOneWay, ends, word(3), 4);
  }

  bool take_keyword_statement() {
    const std::optional<Kind> kind = keyword(word(0));
    if (!kind) return false;
    ++next_;
    if (kind == Kind::kEstimate) return take_estimates();
    while (is_filler(0)) ++next_;
    return kind == Kind::kStart ? add(Kind::kStart, {word(0)}, "", 1)
                                : take_goals();
  }

  // One h may serve several nodes, as in h: A=8, B=6. The later names cannot be
  // numbers, or h A 1,000,000 would be read as two estimates.
  bool take_estimates() {
    do {
      if (!is_cost(word(1)) || !add(Kind::kEstimate, {word(0)}, word(1), 2))
        return false;
    } while (is_cost(word(1)) && !is_cost(word(0)) && !is_reserved(word(0)));
    return true;
  }

  // The goals run to the end of the line, or to a start that follows them.
  bool take_goals() {
    // The s of "Goal(s): F" is not a node.
    if (word(0) == "s" && !word(1).empty() &&
        common::contains(line_.text, "(s)"))
      ++next_;
    Words goals;
    do {
      if (is_among(word(0), "and or &") && !goals.empty()) ++next_;
      goals.push_back(word(0));
      ++next_;
    } while (next_ < words_.size() &&
             (keyword(word(0)) != Kind::kStart || word(1).empty()));
    return add(Kind::kGoals, goals, "", 0);
  }

  common::Line line_;
  Words words_;
  size_t next_ = 0;
  std::vector<Statement> statements_;
};

}  // namespace

bool is_among(std::string_view word, std::string_view list) {
  const std::vector<std::string_view> entries = common::tokens(list, " ");
  return std::count(entries.begin(), entries.end(), common::lower_case(word)) >
         0;
}

bool is_reserved(std::string_view word) {
  return word == "h" || word == "start" || word == "goal";
}

std::optional<Kind> keyword(std::string_view word) {
  if (is_among(word, "h heuristic")) return Kind::kEstimate;
  if (is_among(word, "start initial")) return Kind::kStart;
  if (is_among(word, "goal goals")) return Kind::kGoals;
  return std::nullopt;
}

Words typed_words(std::string_view line) {
  line = common::trim(line);
  // A spreadsheet puts a whole line in quotes, and doubles the quotes in it.
  const std::string_view cell = common::trim(line, " \t,;");
  if (cell.size() > 1 && cell.front() == '"' && cell.back() == '"') {
    const std::string_view inside = cell.substr(1, cell.size() - 2);
    if (!common::contains(replaced(inside, "\"\"", ""), "\""))
      return typed_words(replaced(inside, "\"\"", "\""));
  }
  if (!line.empty() && line.back() == '.') line.remove_suffix(1);
  const std::string text =
      replaced(replaced(replaced(line, "→", "->"), "←", "<-"), "↔", "--");
  Words words;
  for (std::string_view rest = text; !rest.empty();) {
    size_t length = word_length(rest);
    const size_t closing_quote =
        is_one_of(rest[0], "\"'") ? rest.find(rest[0], 1) : kNowhere;
    if (closing_quote != kNowhere) {
      length = closing_quote + 1;
      const std::string name = common::join(
          common::tokens(rest.substr(1, closing_quote - 1), " \t"), " ");
      if (!name.empty()) words.push_back(name);
    } else if (length > 0) {
      words.emplace_back(rest.substr(0, length));
    } else if (is_one_of(rest[0], "-<>")) {
      length = std::min(rest.find_first_not_of(kArrowSigns), rest.size());
      words.push_back(plain_arrow(rest.substr(0, length)));
    } else {
      length = 1;
      // A quote that is never closed stays, so that the line is refused.
      if (rest[0] == '"') words.emplace_back("\"");
    }
    rest.remove_prefix(length);
  }
  return words;
}

std::vector<Statement> typed_statements(const common::Line& line) {
  return LineParser(line).parse();
}

std::optional<Statement> plain_statement(const common::Line& line) {
  const std::string text =
      replaced(replaced(line.text, "→", "->"), "->", " -> ");
  const std::vector<std::string_view> parts = common::tokens(text, " \t,;\"");
  const Words words(parts.begin(), parts.end());
  const auto statement = [&](Kind kind, const Words& names, const Name& cost) {
    return Statement{kind, names, cost, line.number};
  };
  if (words.size() == 2 && words[0] == "start")
    return statement(Kind::kStart, {words[1]}, "");
  if (words.size() == 2 && words[0] == "goal")
    return statement(Kind::kGoals, {words[1]}, "");
  if (words.size() < 3 || !is_cost(words.back())) return std::nullopt;
  if (words.size() == 3 && words[0] == "h")
    return statement(Kind::kEstimate, {words[1]}, words[2]);
  if (words.size() == 3)
    return statement(Kind::kBareEdge, {words[0], words[1]}, words[2]);
  if (words.size() == 4 && words[1] == "->")
    return statement(Kind::kOneWay, {words[0], words[2]}, words[3]);
  return std::nullopt;
}

}  // namespace trace
