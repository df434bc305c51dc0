#include <algorithm>

#include "lessons/swept/advance.hpp"
#include "lessons/swept/ledge.hpp"
#include "lessons/swept/margins.hpp"
#include "lessons/swept/stride.hpp"

namespace seamless::lessons {

namespace {

// The scout's stride, in radii. Too long, and it takes two small stairs for one big drop. Too
// short only costs time.
constexpr double scout_stride = 0.125;

// How many it takes. Too few, and it is still on the edge when it reports. Too many, and a ledge
// is blamed on the stairs that lead to it.
constexpr int scout_strides = 16;

// [finds_way_down]
// The top of a stair and the top of a cliff are the same. So a copy of the walker goes on ahead.
bool finds_way_down(Walker scout, Tread tread) {
    const Vec3 wish = scout.velocity;
    const double time =
        scout_stride * scout.sphere.radius / std::max(length(wish), touch_tolerance);
    const double kerb = scout.settings.step_height + kerb_leeway * scout.sphere.radius;
    for (int i = 0; i < scout_strides; ++i) {
        scout.velocity = wish;
        const auto next = stride(scout, tread, time);
        if (!next || tread.point.y - height_at(*next, tread.point) > kerb) return false;
        if (tread.on_edge && !next->on_edge) break;
        tread = *next;
    }
    return true;
}
// [/finds_way_down]

}  // namespace

// [stride_or_fall]
std::optional<Tread> stride_or_fall(Walker& walker, const Tread& tread, double time) {
    const Walker before = walker;
    const auto next = stride(walker, tread, time);
    const double risen = walker.foot() - before.foot();
    const double falling = std::min(walker.climb, 0.0) - walker.gravity * time;
    const double dragged = falling * time - risen;  // how much lower it is than a fall would be

    const bool in_doubt =
        next && (tread.on_edge || next->on_edge) && dragged > skin_of(walker.sphere);
    if (!next || (in_doubt && !finds_way_down(before, tread))) {
        if (dragged > 0) advance_sphere(walker.nearby, walker.sphere, dragged * up);
        walker.velocity.y = falling;
        return std::nullopt;
    }
    // Neither a stair down nor a kerb up is a speed to leave the ground with.
    const double uphill = walker.parts.along_ground(walker.velocity, next->normal).y;
    if (time > 0) walker.climb = std::clamp(risen / time, falling, std::max(uphill, 0.0));
    return next;
}
// [/stride_or_fall]

}  // namespace seamless::lessons
