// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/verdict.h"

#include <string>
#include <vector>

#include "common/text/encoding.h"
#include "common/tools/input.h"
#include "common/tools/output.h"

namespace common {

Fault check_format(std::string_view bytes, std::string_view exact) {
  std::string text;
  int64_t depth = 0;
  for (size_t i = 0; i < bytes.size(); ++i) {
    depth += bracket_balance(bytes.substr(i, 1));
    if (bytes.substr(i, 2) != "\r\n" && (bytes[i] != ' ' || depth <= 0))
      text += bytes[i] == '\r' ? '\n' : bytes[i];
  }
  if (text == exact || text + '\n' == exact || text == cat(exact, '\n'))
    return std::nullopt;
  if (starts_with(text, "\xEF\xBB\xBF"))
    return "format: the file starts with a byte-order mark";
  const std::vector<std::string_view> found = split(text, '\n');
  const std::vector<std::string_view> due = split(exact, '\n');
  size_t i = 0;
  while (i + 1 < found.size() && i + 1 < due.size() && found[i] == due[i]) ++i;
  return cat("format: line ", i + 1, " is ", quote(found[i]), "; expected ",
             i + 1 == due.size() ? "the end of the file" : quote(due[i]));
}

Fault check_lists(
    std::string_view bytes, const ListShape& shape, bool strict,
    const std::function<Fault(const std::optional<Numbers>&)>& check) {
  const std::vector<Answer<Numbers>> answers = read_answers(bytes, shape);
  Fault fault = first_fault(answers, check);
  if (fault || !strict) return fault;
  const std::optional<Numbers>& list = answers[0].value;
  if (!list) return check_format(bytes, "None\n");
  // A single number stands bare, a pair is a tuple, and the rest are lists.
  const std::string items = join(*list, ",");
  return check_format(bytes, shape.size == 1 && shape.width == 0 ? items + '\n'
                             : shape.size == 2 ? cat('(', items, ")\n")
                                               : cat('[', items, "]\n"));
}

std::string verdict_of(const std::function<Fault()>& judge) {
  try {
    const Fault fault = judge();
    return fault ? cat("wrong\t", *fault) : "ok";
  } catch (const BadInput& error) {
    return cat("unreadable\t",
               error.line() > 0 ? cat("line ", error.line(), ": ") : "",
               error.what());
  } catch (const LimitReached& limit) {
    return cat("unreadable\tcannot judge it: ", limit.what());
  }
}

std::string safe_name(const std::string& path) {
  return cat(is_one_of(path[0], "=+-@\"") ? "./" : "", escape(path));
}

Exit check_answers(const Options& options, const Judge& judge) {
  Exit exit = Exit::kAnswered;
  for (const std::string& path : options.answer_files()) {
    const std::string verdict =
        verdict_of([&] { return judge(read_file(path)); });
    if (verdict != "ok") exit = Exit::kNoSolution;
    write_file("-", cat(safe_name(path), '\t', verdict, '\n'));
  }
  return exit;
}

}  // namespace common
