#include "exercise.hpp"

namespace exercise {

Axes axes_from_rot(Vec3 rot) {
    const auto turned = [&](Vec3 v) {
        return turn_about_y(turn_about_x(turn_about_z(v, rot.z), rot.x), rot.y);
    };
    return {turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1})};
}

std::optional<Vec3> parse_vector(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view part : split(text, ',')) {
        const std::optional<double> number = parse_number(part);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    if (numbers.size() != 3) return std::nullopt;
    return Vec3{numbers[0], numbers[1], numbers[2]};
}

}  // namespace exercise
