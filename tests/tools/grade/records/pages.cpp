// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/records/pages.h"

#include <string>

#include "common/output.h"
#include "common/strings.h"
#include "common/tools/generate.h"

namespace grade {

Pages::Pages(const fs::path& folder, const std::string& title)
    : list_(folder / common::cat('.', title, ".pages")) {
  const std::string text = file_start(list_).value_or("");
  for (const std::string_view line : common::tokens(text, "\r\n")) {
    const size_t space = line.find(' ');
    prints_[std::string(line.substr(space + 1))] = line.substr(0, space);
  }
}

bool Pages::write(const fs::path& path, const std::string& text) {
  const auto print_of = [](std::string_view page) {
    return std::to_string(common::fingerprint(page));
  };
  const std::string name = path.filename();
  const std::string old = file_part(path, 0, size_of(path));
  const auto known = prints_.find(name);
  const bool is_ours = known != prints_.end() && known->second == print_of(old);
  if (!old.empty() && old != text && !is_ours) return false;
  std::error_code shown_by_the_write;
  fs::create_directories(path.parent_path(), shown_by_the_write);
  common::write_file(path, text);
  prints_[name] = print_of(text);
  return true;
}

void Pages::write_fingerprints() const {
  std::string text;
  for (const auto& [name, print] : prints_)
    text += common::cat(print, ' ', name, '\n');
  if (!text.empty()) common::write_file(list_, text);
}

}  // namespace grade
