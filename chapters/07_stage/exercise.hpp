#pragma once

// What chapter 7's exercises are, and what they may use.

#include <optional>
#include <string_view>

#include "seamless/shapes/shapes.hpp"
#include "seamless/shapes/turn.hpp"
#include "seamless/stage/text.hpp"
#include "sim/not_written.hpp"

namespace exercise {

using namespace seamless;

Axes axes_from_rot(Vec3 rot);
std::optional<Vec3> parse_vector(std::string_view text);
Vec3 point_on_box(const Box& box, Vec3 sides);

}  // namespace exercise
