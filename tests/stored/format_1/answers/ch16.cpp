#include "exercise.hpp"

namespace exercise {

Bounds enclose(const Bounds& a, const Bounds& b) {
    return {min(a.low, b.low), max(a.high, b.high)};
}

int longest_axis(const Bounds& bounds) {
    const Vec3 size = bounds.high - bounds.low;
    if (size.x >= size.y && size.x >= size.z) return 0;
    return size.y >= size.z ? 1 : 2;
}

Bounds travel_bounds(const Piece& piece) {
    const auto [velocity, period, spin] = piece.motion;
    Bounds start = world_bounds(piece.box);
    if (spin != 0) {
        Vec3 reach = start.high - piece.box.centre;
        reach.x = reach.z = std::hypot(reach.x, reach.z);
        start = {piece.box.centre - reach, piece.box.centre + reach};
    }
    const Vec3 trip = velocity * (period == 0 ? 1e9 : period / 2);
    return enclose(start, {start.low + trip, start.high + trip});
}

}  // namespace exercise
