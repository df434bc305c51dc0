// Getting out of the solid, for an actor that a game has put in it.

#include <cmath>
#include <numbers>

#include "seamless/character/surroundings.hpp"

namespace seamless {

namespace {

using controller::push_clear;

// The places to try lie in rings, a stride apart. Past these they spread out, and may be on the far
// side of a roof, or of the solid that it is buried in.
constexpr int near_rings = 32;
constexpr int all_rings = 160;

// The first call tries this many. Too few, and one whose feet are in the floor is seen there.
// Too many, and one with no room stalls a frame.
constexpr int rings_at_once = 8;

constexpr double diagonal = 1 / std::numbers::sqrt2;
constexpr double headings[][2]{{1, 0},  {0, 1},  {diagonal, diagonal},   {diagonal, -diagonal},
                               {-1, 0}, {0, -1}, {-diagonal, -diagonal}, {-diagonal, diagonal}};

// A wall shuts a way, but not for one who is inside it already.
bool is_open(const World& world, Vec3 from, Vec3 offset, Filter filter) {
    const auto hit = cast_ray(world, from, from + offset, filter);
    return !hit || hit->distance == 0;
}

std::optional<Vec3> try_ring(const Collider& me, const World& world, Vec3 foot, Filter filter,
                             int ring) {
    const bool is_near = ring <= near_rings;
    // The far rings begin again from the middle.
    const double strides = is_near ? ring : 10 * (std::pow(1.1, ring - near_rings) - 1);
    const double far = strides * controller::stride_of(me);
    const auto clear_place = [&](Vec3 offset) -> std::optional<Vec3> {
        const auto push = push_clear(me, foot + offset, 0.99 * me.radius);
        if (!push || offset.y + push->y < -me.radius / 2) return std::nullopt;
        return foot + offset + *push;
    };

    const Vec3 brow = foot + (me.spine + me.radius / 2) * up;
    if (const auto place = clear_place(far * up)) {
        if (!is_near || is_open(world, brow, *place - foot, filter)) return place;
    }
    const Vec3 middle = foot + me.spine / 2 * up;
    for (const auto& [x, z] : headings) {
        const auto place = clear_place(far * Vec3{x, 0, z});
        if (place && is_open(world, middle, *place - foot, filter)) return place;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Vec3> find_way_out(const Collider& me, const World& world, Vec3 foot, Filter filter,
                                 int& rings_tried) {
    // A long push downwards means that its middle is under a floor.
    const auto push = push_clear(me, foot, 0.99 * me.radius);
    if (push && push->y > -me.radius / 2) return foot + *push;

    for (int rings = rings_tried == 0 ? rings_at_once : 1; rings > 0; --rings) {
        rings_tried = rings_tried % all_rings + 1;
        if (const auto place = try_ring(me, world, foot, filter, rings_tried)) return place;
    }
    return std::nullopt;
}

}  // namespace seamless
