// Copyright 2026 The ai-course-solvers contributors.
#include "common/grids/svg.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/strings.h"

namespace common {
namespace {

constexpr int kSide = 56;
constexpr int kMargin = 4;

std::string text_in(const PictureCell& cell, int x, int y, bool lowered) {
  std::string svg;
  if (!cell.clue.empty()) {
    const int font = std::min<int>(14, 84 / cell.clue.size());
    svg += cat("<text x=\"", x + 5, "\" y=\"", y + 16, "\" font-size=\"",
               std::max(font, 4), "\">", cell.clue, "</text>\n");
  }
  if (cell.digit != 0) {
    svg += cat("<text x=\"", x + kSide / 2, "\" y=\"", y + (lowered ? 45 : 39),
               "\" font-size=\"30\" text-anchor=\"middle\" ",
               cell.is_given ? "font-weight=\"bold\">" : "fill=\"#1d56a5\">",
               cell.digit, "</text>\n");
  }
  return svg;
}

}  // namespace

std::string write_svg(int size, const std::vector<PictureCell>& cells) {
  bool has_clues = false;
  for (const PictureCell& cell : cells) has_clues |= !cell.clue.empty();
  std::string thin;
  std::string thick;
  std::string texts;
  for (int i = 0; i < size * size; ++i) {
    const int x = kMargin + i % size * kSide;
    const int y = kMargin + i / size * kSide;
    const int region = cells[i].region;
    if (i % size > 0) {
      (cells[i - 1].region == region ? thin : thick) +=
          cat('M', x, ' ', y, 'v', kSide);
    }
    if (i >= size) {
      (cells[i - size].region == region ? thin : thick) +=
          cat('M', x, ' ', y, 'h', kSide);
    }
    texts += text_in(cells[i], x, y, has_clues);
  }
  const int inner = size * kSide;
  const int outer = inner + 2 * kMargin;
  thick +=
      cat('M', kMargin, ' ', kMargin, 'h', inner, 'v', inner, 'h', -inner, 'z');
  return cat("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", outer,
             "\" height=\"", outer, "\" viewBox=\"0 0 ", outer, ' ', outer,
             "\" font-family=\"Helvetica, Arial, sans-serif\">\n",
             "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n",
             "<path fill=\"none\" stroke=\"#999\" d=\"", thin, "\"/>\n",
             "<path fill=\"none\" stroke=\"black\" stroke-width=\"3\" ",
             "stroke-linecap=\"square\" d=\"", thick, "\"/>\n", texts,
             "</svg>\n");
}

}  // namespace common
