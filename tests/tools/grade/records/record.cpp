// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/records/record.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "common/input.h"
#include "common/output.h"
#include "common/strings.h"
#include "common/tools/generate.h"
#include "common/tools/program.h"

namespace grade {
namespace {

using common::BadInput;
using common::cat;
using common::Options;

constexpr std::string_view kRecorded =
    "--points= --problems= --seed= --from= --strict --needs= --rand= "
    "--timeout= --memory=";

std::string fingerprint_of(const Settings& settings) {
  const std::optional<tictactoe::Library>& library = settings.choices.library;
  std::string all = cat(settings.choices.strict, ' ',
                        library ? static_cast<int>(*library) : -1);
  for (const auto& [assignment, points] : settings.parts) {
    all += cat(' ', assignment.name, ' ', std::to_string(points));
    for (const Problem& problem : assignment.problems)
      all += cat('\n', common::join(problem.arguments, " "), problem.input);
  }
  return std::to_string(common::fingerprint(all));
}

std::string fingerprint_of(const Gradebook& gradebook) {
  return std::to_string(common::fingerprint(gradebook.text()));
}

bool has_gradebook(const Options& options) {
  const fs::path book = options.value("--gradebook").value_or("-");
  return !common::is_standard_output(book) && fs::is_regular_file(book);
}

// Where the records of the results that exist belong. The gradebook's is first.
Paths record_paths(const Options& options) {
  Paths paths;
  if (!options.has("--class") || options.arguments().empty()) return paths;
  const fs::path book = options.value("--gradebook").value_or("");
  if (has_gradebook(options))
    paths.push_back(book.parent_path() /
                    cat('.', book.filename().string(), ".settings"));
  const fs::path pages = options.value("--report").value_or("");
  if (fs::is_directory(pages) && !fs::is_empty(pages))
    paths.push_back(pages / cat('.', options.arguments()[0], ".settings"));
  return paths;
}

struct Record {
  bool exists() const { return !of_problems.empty(); }

  std::string of_problems;
  std::string of_gradebook;
  Words options;
};

Record read_record(const fs::path& path) {
  const std::string text = file_start(path).value_or("");
  const std::vector<std::string_view> lines = common::tokens(text, "\r\n");
  if (lines.empty()) return {};
  std::vector<std::string_view> prints = common::split(lines[0], ' ');
  prints.resize(2);
  return {cat(prints[0]), cat(prints[1]), {lines.begin() + 1, lines.end()}};
}

// The same options may have set other problems in another version of grade. We
// cannot set those again, so then it is enough that the options agree.
void demand_same_problems(const Record& record, const Settings& settings) {
  if (record.of_problems == fingerprint_of(settings)) return;
  Words words = record.options;
  words.insert(words.end(), {"--class=.", settings.title});
  if (!settings.choices.from &&
      fingerprint_of(Settings({words, cat(kRecorded, " --class=")})) ==
          fingerprint_of(settings))
    return common::remark(
        "some problems have changed since the version of grade that gave the "
        "earlier marks");
  throw BadInput(cat("the marks that stay were given with ",
                     record.options.empty() ? "the default options"
                                            : common::join(record.options, " "),
                     "; keep their points and problems, or start afresh with a "
                     "new gradebook"));
}

}  // namespace

Gradebook kept_rows(const Options& options) {
  const std::string title = common::join(options.arguments(), " ");
  if (options.arguments().size() != 1 || !has_gradebook(options))
    return Gradebook(title);
  const Gradebook book = common::parse_file(
      options.value("--gradebook").value_or(""),
      [&](std::string_view bytes) { return Gradebook(title, bytes); });
  const bool is_as_left = read_record(record_paths(options)[0]).of_gradebook ==
                          fingerprint_of(book);
  return is_as_left && !options.has("--only") ? Gradebook(title) : book;
}

Settings settings_as_recorded(Options* options, bool keeps_results) {
  const Paths paths = record_paths(*options);
  // The pages' record serves only if the gradebook has none.
  Record record;
  for (const fs::path& path : paths) {
    if (!record.exists()) record = read_record(path);
  }
  for (const std::string& option : record.options) {
    if (keeps_results || common::starts_with(option, "--points="))
      options->add_defaults({{option}, kRecorded});
  }
  if (keeps_results && !paths.empty() && !record.exists() &&
      !options->has("--points"))
    throw BadInput(
        "the earlier results do not say what they were worth; give the "
        "--points and the other options of that run");
  Settings settings(*options);
  if (keeps_results && record.exists()) demand_same_problems(record, settings);
  return settings;
}

void write_with_records(const Options& options, const Settings& settings,
                        const Gradebook& gradebook, bool keeps_results) {
  std::string text = cat(fingerprint_of(settings), ' ',
                         keeps_results ? "" : fingerprint_of(gradebook), '\n');
  for (const std::string_view name : common::tokens(kRecorded, " =")) {
    std::optional<std::string> value = options.value(name);
    if (value && name == "--from" && value != "-") value = fs::absolute(*value);
    if (value) text += cat(name, value->empty() ? "" : "=", *value, '\n');
  }
  const Paths kept = keeps_results ? record_paths(options) : Paths();
  if (settings.gradebook)
    common::write_file(*settings.gradebook, gradebook.text());
  for (const fs::path& path : record_paths(options)) {
    if (std::count(kept.begin(), kept.end(), path) == 0 || !fs::exists(path))
      common::write_file(path, text);
  }
}

}  // namespace grade
