// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/records/record.h"

#include <optional>
#include <string>
#include <vector>

#include "common/output.h"
#include "common/strings.h"
#include "common/tools/generate.h"

namespace grade {
namespace {

using common::cat;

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

}  // namespace

Paths record_paths(const common::Options& options) {
  Paths paths;
  if (!options.has("--class") || options.arguments().empty()) return paths;
  const fs::path book = options.value("--gradebook").value_or("-");
  if (!common::is_standard_output(book) && fs::is_regular_file(book))
    paths.push_back(book.parent_path() /
                    cat('.', book.filename().string(), ".settings"));
  const fs::path pages = options.value("--report").value_or("");
  if (fs::is_directory(pages) && !fs::is_empty(pages))
    paths.push_back(pages / cat('.', options.arguments()[0], ".settings"));
  return paths;
}

std::string record_text(const common::Options& options,
                        const Settings& settings) {
  std::string text = fingerprint_of(settings) + '\n';
  for (const std::string_view name : common::tokens(kRecorded, " =")) {
    std::optional<std::string> value = options.value(name);
    if (value && name == "--from" && value != "-") value = fs::absolute(*value);
    if (value) text += cat(name, value->empty() ? "" : "=", *value, '\n');
  }
  return text;
}

Settings settings_as_recorded(common::Options* options) {
  std::vector<Words> records;
  for (const fs::path& path :
       options->has("--only") ? record_paths(*options) : Paths()) {
    const std::string text = file_start(path).value_or("");
    const std::vector<std::string_view> lines = common::tokens(text, "\r\n");
    if (!lines.empty()) {
      records.emplace_back(lines.begin(), lines.end());
      options->add_defaults({{lines.begin() + 1, lines.end()}, kRecorded});
    } else if (!options->has("--points")) {
      throw common::BadInput(
          "the earlier results do not say what they were worth; give --only "
          "the --points and the other options of that run");
    }
  }
  Settings settings(*options);
  for (Words& record : records) {
    if (record[0] == fingerprint_of(settings)) continue;
    record[0] = record.size() == 1 ? "no option for them" : "the options";
    throw common::BadInput(
        cat("--only must keep the points and the problems of the earlier run, "
            "which had ",
            common::join(record, " "),
            "; leave out what differs, or grade the whole class again"));
  }
  return settings;
}

}  // namespace grade
