#include "report/time_plot.h"

#include <cmath>

#include "report/markup.h"
#include "report/plot_parts.h"

namespace crosscheck {
namespace {

constexpr int kPlotHeight = 320;

}  // namespace

std::string TimePlot(const Graded& graded) {
  if (graded.timings.empty()) return "";
  const std::vector<Timing> growth = graded.growth ? graded.growth->timings : std::vector<Timing>();
  std::vector<Timing> all = graded.timings;
  Extend(all, growth);
  const auto limit = static_cast<double>(graded.time_limit_ms);
  std::vector<double> times = Mapped(all, &Timing::time_ms);
  times.push_back(1.3 * limit);
  const auto bytes = [](const Timing& timing) { return static_cast<double>(timing.bytes); };
  const Axis x = Axis::Over(Mapped(all, bytes), 60, kPlotWidth - 30);
  const Axis y = Axis::Over(times, kPlotHeight - 30, 10);

  std::string svg;
  for (int exponent = x.first; exponent <= x.last; ++exponent) {
    const int at = x.At(std::pow(10, exponent));
    Append(svg, Stroke("grid", at, y.from, at, y.to),
           Caption(at, y.from + 20, "middle", PowerText(exponent, Words("B kB MB"))));
  }
  for (int exponent = y.first; exponent <= y.last; ++exponent) {
    const int at = y.At(std::pow(10, exponent));
    Append(svg, Stroke("grid", x.from, at, x.to, at),
           Caption(x.from - 8, at + 4, "end", PowerText(exponent, Words("ms s"))));
  }
  Append(svg, Stroke("limit", x.from, y.At(limit), x.to, y.At(limit)),
         Caption(x.from + 6, y.At(limit) + 16, "start", "time limit"));
  for (size_t i = 1; i < growth.size(); ++i)
    svg += Stroke("growth", x.At(bytes(growth[i - 1])), y.At(growth[i - 1].time_ms),
                  x.At(bytes(growth[i])), y.At(growth[i].time_ms));
  for (const Timing& timing : all) {
    Append(svg, "<circle r=3 cx=", x.At(bytes(timing)), " cy=", y.At(timing.time_ms), ">",
           Element("title", Cat(Count(timing.bytes, "byte"), ", ",
                                WithCommas(std::llround(timing.time_ms)), " ms")),
           "</circle>");
  }
  return Figure("Time against input size", kPlotHeight, svg,
                Cat("CPU time against input size. Each dot is one run.",
                    growth.empty() ? "" : " The line follows the slowest recipe."));
}

}  // namespace crosscheck
