#include "exercise.hpp"

namespace exercise {

static Vec3 turned(Vec3 v, Vec3 rot) {
    v = turn_about_z(v, rot.z);
    v = turn_about_x(v, rot.x);
    return turn_about_y(v, rot.y);
}

Axes axes_from_rot(Vec3 rot) {
    return {turned({1, 0, 0}, rot), turned({0, 1, 0}, rot), turned({0, 0, 1}, rot)};
}

std::optional<Vec3> parse_vector(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 3) return std::nullopt;

    const std::optional<double> x = parse_number(parts[0]);
    const std::optional<double> y = parse_number(parts[1]);
    const std::optional<double> z = parse_number(parts[2]);
    if (!x || !y || !z) return std::nullopt;
    return Vec3{*x, *y, *z};
}

Vec3 point_on_box(const Box& box, Vec3 sides) {
    const Vec3 along_x = sides.x * box.half_size.x * box.axes.x;
    const Vec3 along_y = sides.y * box.half_size.y * box.axes.y;
    const Vec3 along_z = sides.z * box.half_size.z * box.axes.z;
    return box.centre + along_x + along_y + along_z;
}

}  // namespace exercise
