#include "gap_view.hpp"

#include <fmt/format.h>

#include "seamless/shapes/sphere_box.hpp"

using namespace seamless;

void draw_widths(Scene& scene, std::span<const Piece> pieces, const Sphere& player) {
    if (pieces.size() < 2) return;
    const Box& first = pieces[pieces.size() - 2].box;
    const Box& second = pieces.back().box;
    const Vec3 from = closest_point(first, closest_point(second, player.centre));
    const Vec3 to = closest_point(second, from);
    if (from == to) return;

    const auto measure = [&](Vec3 one_end, Vec3 other_end, Colour colour) {
        const Vec3 middle = (one_end + other_end) / 2.0;
        scene.arrow(middle, one_end, colour);
        scene.arrow(middle, other_end, colour);
        scene.label(middle, fmt::format("{:.2f} m", distance(one_end, other_end)), colour,
                    Side::Centre);
    };
    const Vec3 across = player.radius * normalize(to - from);
    const Vec3 beside = player.centre + 1.6 * player.radius * scene.lens.axes.x;
    measure(from, to, palette::text);
    measure(beside - across, beside + across, palette::orange);
    for (const Vec3 side : {across, -across}) {
        scene.dashed(player.centre + side, beside + side, palette::orange);
    }
}
