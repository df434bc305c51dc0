#pragma once

#include <optional>

#include "draw/camera.hpp"

namespace seamless {

// Maps between the world and the window's pixels, for one camera in one viewport.
class Lens {
public:
    Lens(const Viewport& viewport, const Camera& camera);

    // Nothing, if the point is behind the camera.
    std::optional<Vec2> to_window(Vec3 point) const;

    // How many pixels long a metre looks at that point.
    double pixels_per_metre(Vec3 point) const;

    // The point under a pixel that is as far in front of the camera as `like` is: for dragging.
    Vec3 to_world(Vec2 pixel, Vec3 like) const;

    Vec3 eye;
    Axes axes;
    double focal_length;  // in pixels
    double nearest;       // metres; anything closer is not drawn

private:
    Vec2 middle_;
};

}  // namespace seamless
