#include "chart.hpp"

#include <fmt/format.h>

#include <cmath>

#include "table.hpp"

namespace seamless::bench {

namespace {

constexpr std::string_view chart_head =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{0}" viewBox="0 0 720 {0}" role="img">
  <title>Jolt's time over ours, for a step, a ray and a sphere cast</title>
  <style>
    text {{ font: 14px "IBM Plex Sans", system-ui, sans-serif; fill: #222b36 }}
    .title {{ font-weight: 600; font-size: 15px; text-anchor: middle }} .end {{ text-anchor: end }}
    .note {{ fill: #5a6675; font-size: 13px; text-anchor: middle }}
    .card {{ fill: #fbf9f4; stroke: #d9d4c7 }} .axis {{ stroke: #8a94a2 }}
    .ours {{ fill: #f9dfa8; stroke: #b97400 }} .jolts {{ fill: #c9e4f5; stroke: #0072b2 }}
  </style>
  <rect class="card" x="0.5" y="0.5" width="719" height="{1}" rx="10"/>
)";

constexpr int first_row_y = 48;
constexpr int row_pitch = 24;
constexpr double tenfold = 70;  // pixels: the scale is logarithmic, and bars stop at this length

std::string svg_text(std::string_view style, double x, int y, std::string_view words) {
    return fmt::format("  <text class=\"{}\" x=\"{:.0f}\" y=\"{}\">{}</text>\n", style, x, y,
                       words);
}

std::string draw_panel(const Results& results, Job job, std::string_view title, int x) {
    std::string svg = svg_text("title", x, first_row_y - 16, title);
    int y = first_row_y;
    for (const LevelResult& level : results.levels) {
        const double lead = times_as_fast(level, job);
        const double length =
            std::isnormal(lead) ? tenfold * std::clamp(std::log10(lead), -1.0, 1.0) : 0;
        svg += fmt::format(R"(  <rect class="{}" x="{:.1f}" y="{}" width="{:.1f}" height="18"/>{})",
                           length > 0 ? "ours" : "jolts", x + std::min(length, 0.0), y,
                           std::abs(length), '\n');
        svg += length > 0 ? svg_text("end", x - 6, y + 14, ratio(lead))
                          : svg_text("", x + 6, y + 14, ratio(lead));
        y += row_pitch;
    }
    return svg +
           fmt::format("  <path class=\"axis\" d=\"M{} {}V{}\"/>\n", x, first_row_y - 4, y - 2);
}

}  // namespace

std::string chart_svg(const Results& results) {
    const int height = first_row_y + row_pitch * static_cast<int>(results.levels.size()) + 40;
    std::string svg = fmt::format(chart_head, height, height - 1);
    int y = first_row_y + 14;
    for (const LevelResult& level : results.levels) {
        svg += svg_text("end", 170, y, level.name);
        y += row_pitch;
    }
    svg += draw_panel(results, Step, "A step", 270) + draw_panel(results, Ray, "A ray", 445) +
           draw_panel(results, SphereCast, "A sphere cast", 620);
    return svg +
           svg_text(
               "note", 360, height - 16,
               "Jolt's time over ours. A bar to the right: we are faster. To the left: Jolt is.") +
           "</svg>\n";
}

}  // namespace seamless::bench
