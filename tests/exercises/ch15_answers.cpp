#include "exercise.hpp"
#include "lessons/warm_ups/answers.hpp"
#include "mistake.hpp"

namespace exercise {

// drive carry_point: --set trial=turntable
Vec3 carry_point(Vec3 point, const Box& before, const Box& after) {
    if (mistake("carry_point", "ignores the rotation")) return point + after.centre - before.centre;
    if (mistake("carry_point", "swaps the poses")) return to_world(before, to_local(after, point));
    if (mistake("carry_point", "ignores the old axes")) {
        return to_world(after, point - before.centre);
    }
    return seamless::carry_point(point, before, after);
}

// drive head_start: --set trial=pushed
Vec3 head_start(Vec3 velocity, Vec3 push) {
    const double share = dot(velocity, push) / dot(push, push);
    if (mistake("head_start", "is always the whole push")) return push;
    if (mistake("head_start", "divides by zero")) return push * std::clamp(share, 0.0, 1.0);
    if (push == Vec3{0}) return push;
    if (mistake("head_start", "has no upper limit")) return push * std::max(share, 0.0);
    if (mistake("head_start", "has no lower limit")) return push * std::min(share, 1.0);
    if (mistake("head_start", "divides by the length only once")) {
        return push * std::clamp(share * length(push), 0.0, 1.0);
    }
    return seamless::head_start(velocity, push);
}

}  // namespace exercise
