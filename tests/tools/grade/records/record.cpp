// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/records/record.h"

#include <algorithm>
#include <optional>
#include <stdexcept>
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

bool has_gradebook(const Options& options) {
  const fs::path book = options.value("--gradebook").value_or("-");
  return !common::is_standard_output(book) && fs::is_regular_file(book);
}

fs::path record_of(const fs::path& book) {
  return book.parent_path() / cat('.', book.filename().string(), ".settings");
}

// It is there only while the gradebook is being written, or if that has failed.
fs::path copy_of(const fs::path& book) { return book.string() + ".before"; }

// Where the records of the results that exist belong. The gradebook's is first.
Paths record_paths(const Options& options) {
  Paths paths;
  if (!options.has("--class") || options.arguments().empty()) return paths;
  const fs::path book = options.value("--gradebook").value_or("");
  if (has_gradebook(options)) paths.push_back(record_of(book));
  const fs::path pages = options.value("--report").value_or("");
  if (fs::is_directory(pages) && !fs::is_empty(pages))
    paths.push_back(pages / cat('.', options.arguments()[0], ".settings"));
  return paths;
}

struct Record {
  bool exists() const { return !of_problems.empty(); }

  std::string of_problems;
  Words options;
  Words students;
};

Record read_record(const fs::path& path) {
  const std::string text = file_part(path, 0, size_of(path));
  Record record;
  for (const std::string_view line : common::tokens(text, "\r\n")) {
    if (!record.exists()) {
      record.of_problems = line.substr(0, line.find(' '));
    } else {
      (line[0] == '-' ? record.options : record.students).emplace_back(line);
    }
  }
  return record;
}

Record record_for(const Options& options, const Settings& settings) {
  Record record = {fingerprint_of(settings), {}, {}};
  for (const std::string_view name : common::tokens(kRecorded, " =")) {
    std::optional<std::string> value = options.value(name);
    if (value && name == "--from" && value != "-") value = fs::absolute(*value);
    if (value)
      record.options.push_back(cat(name, value->empty() ? "" : "=", *value));
  }
  return record;
}

// Writing a file empties it first, so a copy keeps the rows meanwhile.
void write_gradebook(const fs::path& path, const std::string& text) {
  const std::string old =
      common::is_standard_output(path) ? "" : file_start(path).value_or("");
  if (old == text) return;
  if (old.empty()) return common::write_file(path, text);
  try {
    put_file(copy_of(path), old);
    common::write_file(path, text);
  } catch (const std::exception& fault) {
    if (file_start(path) != old) {
      throw std::runtime_error(cat(fault.what(), "; its earlier rows are in ",
                                   copy_of(path).string()));
    }
    std::error_code was_not_made;
    fs::remove(copy_of(path), was_not_made);
    throw;
  }
  fs::remove(copy_of(path));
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
  const std::string path = options.value("--gradebook").value_or("");
  if (fs::exists(copy_of(path))) {
    throw BadInput(cat(path,
                       ": an earlier run could not finish writing it; "
                       "put back the rows that are in ",
                       copy_of(path).string(), ", and remove that copy"));
  }
  return common::parse_file(
      path, [&](std::string_view bytes) { return Gradebook(title, bytes); });
}

Uploads recorded_uploads(const Options& options, const Gradebook& kept) {
  const fs::path book = options.value("--gradebook").value_or("");
  return {
      has_gradebook(options) ? read_record(record_of(book)).students : Words(),
      kept};
}

Settings settings_as_recorded(Options* options, bool keeps_results) {
  const Paths paths = record_paths(*options);
  // The pages' record serves only if the gradebook has none.
  Record record;
  for (const fs::path& path : paths) {
    if (!record.exists()) record = read_record(path);
  }
  // Held marks are written as they stand, even if nobody has a row yet.
  const bool goes_on =
      keeps_results || (options->has("--zeros") && has_gradebook(*options));
  for (const std::string& option : record.options) {
    if (goes_on || common::starts_with(option, "--points="))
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
                        const Gradebook& gradebook, const Uploads& uploads,
                        bool keeps_results) {
  const Paths kept = keeps_results ? record_paths(options) : Paths();
  if (settings.gradebook)
    write_gradebook(*settings.gradebook, gradebook.text());
  for (const fs::path& path : record_paths(options)) {
    Record record = read_record(path);
    if (std::count(kept.begin(), kept.end(), path) == 0 || !record.exists())
      record = record_for(options, settings);
    std::string text = record.of_problems + '\n';
    for (const std::string& option : record.options) text += option + '\n';
    if (path == record_of(settings.gradebook.value_or("")))
      text += uploads.text();
    common::write_file(path, text);
  }
}

}  // namespace grade
