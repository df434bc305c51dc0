#include "exercise.hpp"
#include "lessons/index/bounds_tree.hpp"
#include "mistake.hpp"

namespace exercise {

Bounds enclose(const Bounds& a, const Bounds& b) {
    if (mistake("enclose", "takes a to come before b")) return {a.low, b.high};
    if (mistake("enclose", "returns the shared part"))
        return {max(a.low, b.low), min(a.high, b.high)};
    if (mistake("enclose", "grows from the origin")) {
        return seamless::enclose(seamless::enclose({}, a), b);
    }
    if (mistake("enclose", "chooses whole corners by x")) {
        return {a.low.x < b.low.x ? a.low : b.low, a.high.x > b.high.x ? a.high : b.high};
    }
    return seamless::enclose(a, b);
}

int longest_axis(const Bounds& bounds) {
    const Vec3 size = bounds.high - bounds.low;
    if (mistake("longest_axis", "counts from 1")) return seamless::longest_axis(bounds) + 1;
    if (mistake("longest_axis", "looks only at the high corner")) {
        return seamless::longest_axis({Vec3{0}, bounds.high});
    }
    if (mistake("longest_axis", "never compares x with z") && size.x >= size.y) return 0;
    if (mistake("longest_axis", "gives a tie to the highest")) {
        if (size.x > size.y && size.x > size.z) return 0;
        return size.y > size.z ? 1 : 2;
    }
    return seamless::longest_axis(bounds);
}

Bounds travel_bounds(const Piece& piece) {
    Piece as_seen = piece;
    PieceMotion& motion = as_seen.motion;
    if (mistake("travel_bounds", "forgets that pieces move")) motion = {};
    if (mistake("travel_bounds", "goes out for the whole period")) motion.period *= 2;
    if (mistake("travel_bounds", "takes no period for no trip") && motion.period == 0) {
        motion.velocity = Vec3{0};
    }
    if (mistake("travel_bounds", "forgets the spin")) motion.spin = 0;
    if (mistake("travel_bounds", "forgets a backward spin") && motion.spin < 0) motion.spin = 0;
    if (mistake("travel_bounds", "stands a spinning piece upright") && motion.spin != 0) {
        as_seen.box.axes = {};
    }
    return seamless::travel_bounds(as_seen);
}

}  // namespace exercise
