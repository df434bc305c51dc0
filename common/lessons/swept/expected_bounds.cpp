#include <algorithm>

#include "lessons/swept/expected_bounds.hpp"

namespace seamless::lessons {

Bounds expected_bounds(const Body& body, double radius, double dt) {
    const double travel = std::min(length(body.velocity) * dt, 4 * radius);
    const double reach = 1.01 * radius + travel;
    const Vec3 half_size{reach, 2 * reach, reach};  // taller, for kerbs and the ground below
    return {body.position - half_size, body.position + half_size};
}

}  // namespace seamless::lessons
