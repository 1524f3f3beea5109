// Copyright 2026 The ai-course-solvers contributors.
// A square grid with thick lines around its regions, as an SVG picture.
#pragma once

#include <string>
#include <vector>

namespace common {

struct PictureCell {
  int region = 0;    // its cage or block
  std::string clue;  // small text in the corner; not escaped
  int digit = 0;     // 0 for none
  bool is_given = false;
};

// `cells` holds size * size cells in row order.
std::string write_svg(int size, const std::vector<PictureCell>& cells);

}  // namespace common
