#include "report/plot_parts.h"

#include "report/markup.h"

namespace crosscheck {

std::string PowerText(int exponent, std::span<const std::string_view> units) {
  const size_t unit = std::min<size_t>(exponent / 3, units.size() - 1);
  return Cat(WithCommas(std::llround(std::pow(10, exponent - 3 * static_cast<int>(unit)))), " ",
             units[unit]);
}

std::string Stroke(std::string_view kind, int x1, int y1, int x2, int y2) {
  return Cat("<path class=", kind, " d=\"M", x1, " ", y1, "L", x2, " ", y2, "\"/>");
}

std::string Caption(int x, int y, std::string_view anchor, std::string_view text) {
  return Cat("<text x=", x, " y=", y, " text-anchor=", anchor, ">", Escaped(text), "</text>");
}

std::string Figure(std::string_view label, int height, std::string_view svg,
                   std::string_view caption) {
  return Cat("<figure class=plot><svg role=img aria-label=\"", Escaped(label), "\" viewBox=\"0 0 ",
             kPlotWidth, " ", height, "\">", svg, "</svg>", Element("figcaption", caption),
             "</figure>\n");
}

}  // namespace crosscheck
