#include <glm/trigonometric.hpp>

#include <cstdlib>

#include "exercise.hpp"
#include "lessons/sphere/point_on_box.hpp"
#include "mistake.hpp"
#include "seamless/shapes/rotation.hpp"
#include "seamless/stage/game_stage.hpp"

namespace exercise {

std::optional<Vec3> parse_vector(std::string_view text) {
    const auto parts = split(text, ',');
    if (mistake("parse_vector", "ignores what follows the third number") && parts.size() > 3) {
        return seamless::parse_vector(text.substr(0, parts[3].data() - text.data() - 1));
    }
    if (parts.size() != 3) return std::nullopt;

    Vec3 lenient{0};
    for (int axis = 0; axis < 3; ++axis) lenient[axis] = parse_number(parts[axis]).value_or(0);
    if (mistake("parse_vector", "reads a bad number as 0")) return lenient;
    if (mistake("parse_vector", "swaps y and z")) return Vec3{lenient.x, lenient.z, lenient.y};
    if (mistake("parse_vector", "takes a 0 for a failure") && lenient.x == 0) return std::nullopt;
    if (mistake("parse_vector", "uses strtod")) {
        const auto read = [&](int i) {
            return std::strtod(std::string(parts[i]).c_str(), nullptr);
        };
        return Vec3{read(0), read(1), read(2)};
    }
    return seamless::parse_vector(text);
}

Axes axes_from_rot(Vec3 rot) {
    if (mistake("axes_from_rot", "rotates about x, then y, then z")) {
        const auto rotated = [&](Vec3 v) {
            return turn_about_z(turn_about_y(turn_about_x(v, rot.x), rot.y), rot.z);
        };
        return {rotated({1, 0, 0}), rotated({0, 1, 0}), rotated({0, 0, 1})};
    }
    if (mistake("axes_from_rot", "takes the angles for degrees")) rot = radians(rot);
    if (mistake("axes_from_rot", "rotates the other way")) rot = -rot;

    Axes axes = seamless::axes_from_rot(rot);
    if (mistake("axes_from_rot", "rotates each axis about itself only")) axes = {};
    if (mistake("axes_from_rot", "swaps rows and columns")) {
        const auto [x, y, z] = axes;
        axes = {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}};
    }
    return axes;
}

// drive point_on_box: --set side_x=1 --set side_y=1 --set side_z=-1
Vec3 point_on_box(const Box& box, Vec3 sides) {
    Box used = box;
    if (mistake("point_on_box", "goes along the world's axes")) used.axes = {};
    if (mistake("point_on_box", "forgets the centre")) used.centre = Vec3{0};
    if (mistake("point_on_box", "halves the half size")) used.half_size /= 2.0;
    if (mistake("point_on_box", "always goes the positive way")) sides = abs(sides);
    if (mistake("point_on_box", "takes dot products with the axes")) {
        const auto [x, y, z] = box.axes;
        used.axes = {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}};
    }
    return seamless::point_on_box(used, sides);
}

}  // namespace exercise
