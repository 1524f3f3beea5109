// Copyright 2026 The ai-course-solvers contributors.
#pragma once

#include <string>
#include <string_view>

namespace common {

// Makes `text` the whole of the file, or throws std::runtime_error.
void write_file(const std::string& path, std::string_view text);

}  // namespace common
