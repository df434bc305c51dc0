#include "ramps.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

using namespace seamless;

double degrees_from_up(Vec3 normal) {
    return glm::degrees(std::acos(std::clamp(normal.y, -1.0, 1.0)));
}

bool is_ramp(const Piece& piece) {
    const double degrees = degrees_from_up(piece.box.axes.y);
    return degrees > 1 && degrees < 89;
}

void label_ramp(Scene& scene, const Piece& piece, const Sphere& player, double range) {
    const Box& box = piece.box;
    const Vec3 middle = box.centre + box.half_size.y * box.axes.y;
    const bool faces_us = dot(scene.lens.eye - middle, box.axes.y) > 0;
    if (!is_ramp(piece) || !faces_us) return;
    // Nothing hides a label, so keep it off the player, and leave out those of far ramps.
    const double away = distance(middle, player.centre);
    if (away < 3 * player.radius || away > range) return;
    scene.label(middle, fmt::format("{:.0f}°", degrees_from_up(box.axes.y)), palette::text,
                Side::Centre);
}
