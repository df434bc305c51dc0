#include "seamless/shapes/capsule_shape.hpp"
#include "seamless/shapes/nearest.hpp"
#include "seamless/shapes/triangle_normal.hpp"

namespace seamless {

namespace {

// The shape is measured in the frame.
template <class Shape>
std::optional<Contact> contact_in(const Box& frame, const Shape& shape, const Capsule& capsule) {
    const double radius = capsule.foot.radius;
    const Spine spine = spine_in(frame, capsule.foot.centre, capsule.stretch);
    Separation gap;
    if (!separation(shape, spine, radius + touch_tolerance, gap)) return std::nullopt;
    const Vec3 normal = gap.normal == Vec3{0} ? up : direction_to_world(frame, gap.normal);
    return Contact{to_world(frame, gap.point), normal, std::max(radius - gap.distance, 0.0)};
}

template <class Shape>
std::optional<double> sweep_in(const Box& frame, const Shape& shape, const Capsule& capsule,
                               Vec3 motion) {
    const double whole = length(motion);
    const Vec3 way = whole > 0 ? direction_to_local(frame, motion / whole) : Vec3{0};
    const Spine spine = spine_in(frame, capsule.foot.centre, capsule.stretch);
    double gone = 0;
    Separation gap;
    if (!advance_to(shape, spine, capsule.foot.radius, way, whole, gone, gap)) return std::nullopt;
    return gone > 0 ? gone / whole : 0;
}

// A triangle with no face is its longest edge, which is a box with only a length.
Box box_in_place_of(const Triangle& triangle) {
    const auto size_of = [](const Segment& edge) { return distance(edge.from, edge.to); };
    const auto [from, to] = std::ranges::max(edges_of(triangle), {}, size_of);
    if (distance(from, to) < touch_tolerance) return {from};
    const Vec3 x = normalize(to - from);
    const Vec3 y = normalize(cross(x, std::abs(x.y) < 0.5 ? up : Vec3{1, 0, 0}));
    return {(from + to) / 2.0, {distance(from, to) / 2, 0, 0}, {x, y, cross(x, y)}};
}

}  // namespace

std::optional<Contact> capsule_contact(const Capsule& capsule, const Box& box) {
    return contact_in(box, CentredBox{box.half_size}, capsule);
}

std::optional<Contact> capsule_contact(const Capsule& capsule, const Triangle& triangle) {
    if (normal_of(triangle) == Vec3{0}) return capsule_contact(capsule, box_in_place_of(triangle));
    return contact_in(Box{}, triangle, capsule);
}

std::optional<double> sweep_capsule(const Capsule& capsule, Vec3 motion, const Box& box) {
    return sweep_in(box, CentredBox{box.half_size}, capsule, motion);
}

std::optional<double> sweep_capsule(const Capsule& capsule, Vec3 motion, const Triangle& triangle) {
    if (normal_of(triangle) == Vec3{0})
        return sweep_capsule(capsule, motion, box_in_place_of(triangle));
    return sweep_in(Box{}, triangle, capsule, motion);
}

}  // namespace seamless
