// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/settings.h"

#include <cstdlib>
#include <string>
#include <vector>

#include "common/strings.h"

namespace grade {
namespace {

using common::BadInput;
using common::cat;

double positive_number(const std::string& text, const char* option,
                       const char* unit) {
  char* rest = nullptr;
  const double number = std::strtod(text.c_str(), &rest);
  if (*rest == '\0' && number > 0 && number <= 1e12) return number;
  throw BadInput(cat(option, " is ", common::quote(text), "; expected ", unit,
                     ", above 0"));
}

double read_timeout(const std::string& text) {
  return positive_number(text, "--timeout", "seconds");
}

std::vector<double> read_points(const std::string& list) {
  std::vector<double> points;
  for (const std::string_view text : common::split(list, ','))
    points.push_back(positive_number(std::string(text), "--points", "points"));
  return points;
}

// Each value of an option that may be repeated.
Words values_of(const common::Options& options, std::string_view name) {
  Words values;
  for (const common::Options::Given& option : options.given()) {
    if (option.name == name) values.push_back(option.value);
  }
  return values;
}

}  // namespace

Settings::Settings(const common::Options& options)
    : choices(options),
      download(options.value("--class")),
      only(values_of(options, "--only")),
      python(options.value("--python")),
      jobs(options.number("--jobs", {1, 1024})),
      lint(options.has("--lint")),
      is_confined(!options.has("--unconfined")),
      gradebook(options.value("--gradebook")),
      report(options.value("--report")),
      has_points(options.has("--points")),
      writes_zeros(options.has("--zeros")) {
  const Words& words = options.arguments();
  if (words.empty() || (words.size() > 1) == download.has_value())
    throw BadInput(
        "expected an ASSIGNMENT, and either submissions or --class; see "
        "--help");
  title = words[0];
  submissions.assign(words.begin() + 1, words.end());
  if (common::contains(title, ",") && !download)
    throw BadInput("a list of assignments needs --class");

  const double seconds = options.parsed("--timeout", read_timeout).value_or(10);
  limits = {seconds, seconds,
            options.number("--memory", {1, 1 << 30}).value_or(2048), 64};
  for (const std::string& starter : values_of(options, "--starter")) {
    if (!fs::is_directory(starter))
      throw BadInput(cat(starter, ": --starter expects a folder"));
    starters.push_back(fs::absolute(starter));
  }

  const std::vector<double> points =
      options.parsed("--points", read_points).value_or(std::vector{100.});
  for (const Assignment& assignment : assignments_named(title, choices))
    parts.push_back({assignment, points[parts.size() % points.size()]});
  if (points.size() != 1 && points.size() != parts.size())
    throw BadInput(cat("--points has ", points.size(),
                       " numbers; expected one, or one for each assignment"));
}

double Settings::total_points() const {
  double total = 0;
  for (const Part& part : parts) total += part.points;
  return total;
}

}  // namespace grade
