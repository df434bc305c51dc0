#pragma once

#include <array>
#include <string>

#include "draw/scene.hpp"

namespace seamless {

// x, y and z are always drawn in these colours.
inline constexpr std::array axis_colours{palette::orange, palette::sky, palette::green};

// Three labelled arrows from the box's centre, each reaching `beyond` metres past its face.
inline void draw_axes(Scene& scene, const Box& box, double beyond) {
    const std::array axes{box.axes.x, box.axes.y, box.axes.z};
    for (int index = 0; index < 3; ++index) {
        const Vec3 tip = box.centre + (box.half_size[index] + beyond) * axes[index];
        scene.arrow(box.centre, tip, axis_colours[index]);
        scene.label(tip + 0.25 * beyond * axes[index], std::string(1, "xyz"[index]),
                    axis_colours[index], Side::Centre);
    }
}

// The world's own axes, in the bottom left corner of the viewport.
inline void draw_compass(Scene& scene, const Viewport& viewport) {
    const double size = 44 * viewport.ui_scale;
    const Vec2 hub = viewport.corner + Vec2{1.6 * size, viewport.size.y - 1.6 * size};
    for (int index = 0; index < 3; ++index) {
        const Vec2 reach = size * Vec2{scene.lens.axes.x[index], -scene.lens.axes.y[index]};
        scene.pen.arrow(hub, hub + reach, axis_colours[index], 1.5);
        scene.pen.text(hub + 1.3 * reach, std::string(1, "xyz"[index]), axis_colours[index]);
    }
}

}  // namespace seamless
