#include "draw/piece_under.hpp"

#include <cmath>
#include <limits>

#include "geometry/faces.hpp"

namespace seamless {

std::optional<int> piece_under(Vec2 pixel, const Lens& lens, std::span<const Piece> pieces) {
    const Vec3 sight = lens.to_world(pixel, lens.eye + lens.axes.z) - lens.eye;
    double nearest = std::numeric_limits<double>::infinity();
    std::optional<int> found;
    for (int index = 0; index < std::ssize(pieces); ++index) {
        for (const Face& face : faces_of(pieces[index].box)) {
            const double closing = dot(sight, face.normal);
            if (closing >= 0) continue;
            const double range = dot(face.centre - lens.eye, face.normal) / closing;
            const Vec3 offset = lens.eye + range * sight - face.centre;
            const bool on_face = std::abs(dot(offset, face.u)) <= face.half_size.x &&
                                 std::abs(dot(offset, face.v)) <= face.half_size.y;
            if (on_face && range > 0 && range < nearest) {
                nearest = range;
                found = index;
            }
        }
    }
    return found;
}

}  // namespace seamless
