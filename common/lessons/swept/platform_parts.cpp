#include <algorithm>

#include "lessons/swept/platform_parts.hpp"
#include "seamless/shapes/box_frame.hpp"

namespace seamless::lessons {

// [carry_point]
Vec3 carry_point(Vec3 point, const Box& before, const Box& after) {
    return to_world(after, to_local(before, point));
}
// [/carry_point]

// [head_start]
Vec3 head_start(Vec3 velocity, Vec3 push) {
    const double push_squared = dot(push, push);
    if (push_squared == 0) return Vec3{0};
    return push * std::clamp(dot(velocity, push) / push_squared, 0.0, 1.0);
}
// [/head_start]

}  // namespace seamless::lessons
