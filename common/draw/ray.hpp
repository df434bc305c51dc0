#pragma once

#include <cmath>
#include <optional>

#include "seamless/shapes/box_frame.hpp"

namespace seamless {

// How many times `direction` must be added to `origin` to reach the front of the face, if it does.
inline std::optional<double> range_to(const Face& face, Vec3 origin, Vec3 direction) {
    const double closing = dot(direction, face.normal);
    if (closing >= 0) return std::nullopt;
    const double range = dot(face.centre - origin, face.normal) / closing;
    const Vec3 offset = origin + range * direction - face.centre;
    const bool on_face = std::abs(dot(offset, face.u)) <= face.half_size.x &&
                         std::abs(dot(offset, face.v)) <= face.half_size.y;
    return on_face && range > 0 ? std::optional(range) : std::nullopt;
}

}  // namespace seamless
