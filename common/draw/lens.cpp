#include "draw/lens.hpp"

#include <algorithm>

namespace seamless {

Lens::Lens(const Viewport& viewport, const Camera& camera)
    : eye(eye_of(camera)),
      axes(axes_of(camera)),
      focal_length(1.2 * viewport.size.y),  // a view about 45° high
      nearest(camera.distance / 20),
      middle_(viewport.corner + viewport.size / 2.0) {}

std::optional<Vec2> Lens::to_window(Vec3 point) const {
    const Vec3 offset = point - eye;
    if (!(dot(offset, axes.z) > nearest)) return std::nullopt;
    return middle_ + pixels_per_metre(point) * Vec2{dot(offset, axes.x), -dot(offset, axes.y)};
}

double Lens::pixels_per_metre(Vec3 point) const {
    return focal_length / std::max(dot(point - eye, axes.z), nearest);
}

Vec3 Lens::to_world(Vec2 pixel, Vec3 like) const {
    const Vec2 across = (pixel - middle_) / focal_length;
    return eye + dot(like - eye, axes.z) * (axes.z + across.x * axes.x - across.y * axes.y);
}

}  // namespace seamless
