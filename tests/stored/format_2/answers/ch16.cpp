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
    const auto& [velocity, period, spin] = piece.motion;
    Bounds start = world_bounds(piece.box);
    if (spin != 0) {
        // Turning about y changes no height, and takes no corner further from the centre.
        const Vec3 half = (start.high - start.low) / 2.0;
        const double swing = std::hypot(half.x, half.z);
        const Vec3 reach{swing, half.y, swing};
        start = {piece.box.centre - reach, piece.box.centre + reach};
    }
    constexpr double for_ever = 1e9;  // seconds
    const Vec3 trip = velocity * (period > 0 ? period / 2 : for_ever);
    return enclose(start, {start.low + trip, start.high + trip});
}

}  // namespace exercise
