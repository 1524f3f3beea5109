// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/check.h"

#include <string>
#include <vector>

#include "common/input.h"
#include "common/output.h"
#include "common/read/brackets.h"
#include "common/read/text.h"
#include "common/strings.h"

namespace common {
namespace {

// "ok", "wrong<TAB>fault" or "unreadable<TAB>cause".
std::string verdict_of(const std::string& path, const Judge& judge) {
  try {
    const Fault fault = judge(read_file(path));
    return fault ? cat("wrong\t", *fault) : "ok";
  } catch (const BadInput& error) {
    return cat("unreadable\t",
               error.line() > 0 ? cat("line ", error.line(), ": ") : "",
               error.what());
  } catch (const LimitReached& limit) {
    return cat("unreadable\tcannot judge it: ", limit.what());
  }
}

}  // namespace

Fault check_format(std::string_view bytes, std::string_view exact) {
  if (starts_with(bytes, "\uFEFF"))
    return "format: the file starts with a byte-order mark";
  const auto squeezed = [](std::string_view written) {
    std::string text;
    Brackets brackets;
    for (size_t i = 0; i < written.size(); ++i) {
      const char c = written[i];
      brackets.see(c, 0);
      if (written.substr(i, 2) != "\r\n" && (c != ' ' || brackets.depth() == 0))
        text += c == '\r' ? '\n' : c;
    }
    return text;
  };
  const std::string text = squeezed(bytes);
  const std::string wanted = squeezed(exact);
  if (text == wanted || text + '\n' == wanted || text == wanted + '\n')
    return std::nullopt;
  const std::vector<std::string_view> found = split(text, '\n');
  const std::vector<std::string_view> due = split(wanted, '\n');
  size_t i = 0;
  while (i + 1 < found.size() && i + 1 < due.size() && found[i] == due[i]) ++i;
  return cat("format: line ", i + 1, " is ",
             quote(split(plain_text(bytes), '\n')[i]), "; expected ",
             i + 1 == due.size() ? "the end of the file" : quote(due[i]));
}

std::string safe_name(const std::string& path) {
  return cat(is_one_of(path[0], "=+-@\"") ? "./" : "", escape(path));
}

Exit check_answers(const Settings& settings, const Judge& judge) {
  for (const std::string& path : settings.answer_files) refuse_writing_to(path);
  Exit exit = Exit::kAnswered;
  for (const std::string& path : settings.answer_files) {
    const std::string verdict = verdict_of(path, judge);
    if (verdict != "ok") exit = Exit::kNoSolution;
    write_file("-", cat(safe_name(path), '\t', verdict, '\n'));
  }
  return exit;
}

}  // namespace common
