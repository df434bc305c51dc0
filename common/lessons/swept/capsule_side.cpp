#include <algorithm>
#include <cmath>

#include "lessons/swept/capsule_side.hpp"
#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/sphere_box.hpp"
#include "seamless/shapes/sphere_sweep.hpp"

namespace seamless::lessons {

namespace {

using Wires = Few<Segment, 12>;

// 0 for a segment that is too short to have a direction.
Vec3 heading_of(const Segment& segment) {
    const double size = distance(segment.from, segment.to);
    return size < touch_tolerance ? Vec3{0} : (segment.to - segment.from) / size;
}

// [segment_contact]
// As for a box, a centre that is beyond the end by less than the tolerance is still alongside.
ShapeContact segment_contact(const Sphere& sphere, const Segment& segment, Vec3 closest) {
    Vec3 offset = sphere.centre - closest;
    Vec3 along = heading_of(segment);
    if (std::abs(dot(offset, along)) >= touch_tolerance) along = Vec3{0};
    offset -= dot(offset, along) * along;

    const double separation = length(offset);
    if (separation < touch_tolerance) return {{{closest, up, sphere.radius}, Feature::Inside}};
    const Contact contact{sphere.centre - offset, offset / separation, sphere.radius - separation};
    return {{contact, along == Vec3{0} ? Feature::Corner : Feature::Edge}, along};
}
// [/segment_contact]

// [seen_from_above]
// The edges, squashed flat at one height. An upright edge becomes a point.
Wires seen_from_above(const Wires& wires, double y) {
    Wires flat;
    for (const auto& [from, to] : wires) flat.add({{from.x, y, from.z}, {to.x, y, to.z}});
    return flat;
}
// [/seen_from_above]

// The spine is outside the shape's outline only if all of that is behind the nearest point.
bool is_within_outline(const ShapeContact& nearest, const Wires& flat) {
    const auto is_in_front = [&](Vec3 corner) {
        // Rounding tilts a short edge's normal, which matters more the further off the corner is.
        const Vec3 offset = corner - nearest.point;
        return dot(offset, nearest.normal) > 1e-6 * length(offset) + touch_tolerance;
    };
    return std::ranges::any_of(
        flat, [&](const Segment& edge) { return is_in_front(edge.from) || is_in_front(edge.to); });
}

// The height of the point of an edge that, seen from above, is at `place`.
double height_on(const Segment& edge, const Segment& flat, Vec3 place) {
    const double size = distance(flat.from, flat.to);
    if (size < touch_tolerance) return edge.from.y;
    return std::lerp(edge.from.y, edge.to.y, distance(flat.from, place) / size);
}

Wires wires_of(const Box& box) {
    Wires wires;
    for (int axis = 0; axis < 3; ++axis) {
        for (const Vec2 sides : {Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}}) {
            Vec3 to = box.half_size;
            to[(axis + 1) % 3] *= sides.x;
            to[(axis + 2) % 3] *= sides.y;
            Vec3 from = to;
            from[axis] = -to[axis];
            wires.add({to_world(box, from), to_world(box, to)});
        }
    }
    return wires;
}

// [side_contact]
ShapeContact side_contact(const Capsule& capsule, const Wires& wires,
                          const Part<closest_on_segment>& closest) {
    const Wires flat = seen_from_above(wires, capsule.foot.centre.y);
    SegmentContact contact = nearest_segment(capsule.foot, flat, closest);
    if (contact.feature == Feature::Inside || is_within_outline(contact, flat)) {
        return {{{capsule.foot.centre, up, capsule.foot.radius}, Feature::Inside}};
    }
    // Stretching makes a face of an edge, and an upright edge of a corner.
    const bool on_face = contact.feature == Feature::Edge;
    contact.feature = on_face ? Feature::Face : Feature::Edge;
    contact.along = on_face ? Vec3{0} : up;
    contact.rise =
        height_on(wires[contact.index], flat[contact.index], contact.point) - contact.point.y;
    return contact;
}
// [/side_contact]

// When an endless upright tube as wide as the capsule would first touch one of the edges.
std::optional<double> sweep_tube(const Capsule& capsule, Vec3 motion, const Wires& wires) {
    return sweep_segments(capsule.foot, {motion.x, 0, motion.z},
                          seen_from_above(wires, capsule.foot.centre.y));
}

std::optional<ShapeContact> sphere_contact(const Sphere& sphere, const Box& box) {
    const auto contact = find_feature_contact(sphere, box);
    if (!contact) return std::nullopt;
    return ShapeContact{*contact, edge_direction(*contact, box)};
}

// How one end of the capsule meets the box, even across a gap. Nothing, if the gap is so wide
// that no other part of the capsule could reach.
std::optional<ShapeContact> end_contact(const Sphere& end, double stretch, const Box& box) {
    auto contact = sphere_contact({end.centre, end.radius + stretch}, box);
    if (contact) contact->depth -= stretch;
    return contact;
}

}  // namespace

SegmentContact nearest_segment(const Sphere& sphere, std::span<const Segment> segments,
                               const Part<closest_on_segment>& closest) {
    // In a tie, the side of one segment beats the end of the next.
    const auto rank = [](const ShapeContact& contact) {
        return contact.depth - touch_tolerance * static_cast<int>(contact.feature);
    };
    SegmentContact nearest;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const ShapeContact contact =
            segment_contact(sphere, segments[i], closest(segments[i], sphere.centre));
        if (i == 0 || rank(contact) > rank(nearest)) nearest = {contact, i};
    }
    return nearest;
}

// [nearest_part]
CapsulePart nearest_part(Vec3 foot_normal, Vec3 head_normal) {
    if (foot_normal.y >= 0) return CapsulePart::Foot;  // going up the spine leads no nearer
    if (head_normal.y <= 0) return CapsulePart::Head;  // nor does going down it
    return CapsulePart::Side;
}
// [/nearest_part]

// [capsule_contact]
std::optional<ShapeContact> stretched_contact(const Capsule& capsule, const Box& box,
                                              const ShapeParts& parts) {
    const bool only_foot = capsule.stretch == 0 || world_bounds(box).high.y < capsule.foot.centre.y;
    if (only_foot) return sphere_contact(capsule.foot, box);

    const auto foot = end_contact(capsule.foot, capsule.stretch, box);
    if (!foot || foot->feature == Feature::Inside) return foot;
    auto head = end_contact(capsule.head(), capsule.stretch, box);
    if (!head) return std::nullopt;
    head->point -= capsule.stretch * up;  // to where the foot meets the stretched box
    head->rise = capsule.stretch;
    if (head->feature == Feature::Inside) return head;

    const CapsulePart part = parts.nearest_part(foot->normal, head->normal);
    ShapeContact contact = part == CapsulePart::Foot ? *foot : *head;
    if (part == CapsulePart::Side) {
        contact = side_contact(capsule, wires_of(box), parts.closest_on_segment);
    }
    return contact.depth >= -touch_tolerance ? std::optional(contact) : std::nullopt;
}
// [/capsule_contact]

// [sweep_capsule]
std::optional<double> stretched_sweep(const Capsule& capsule, Vec3 motion, const Box& box,
                                      const ShapeParts& parts) {
    const auto foot = sweep_sphere(capsule.foot, motion, box);
    const double lowest = capsule.foot.centre.y + std::min(motion.y, 0.0);
    if (capsule.stretch == 0 || world_bounds(box).high.y < lowest) return foot;

    const auto touches_at = [&](double time) {
        const Sphere moved{capsule.foot.centre + time * motion, capsule.foot.radius};
        return stretched_contact({moved, capsule.stretch}, box, parts).has_value();
    };
    if (touches_at(0)) return 0.0;

    // The side can only come first at the moment when an endless tube would touch.
    const auto tube = sweep_tube(capsule, motion, wires_of(box));
    const auto side = tube && touches_at(*tube) ? tube : std::nullopt;
    return earlier_of(side, earlier_of(foot, sweep_sphere(capsule.head(), motion, box)));
}
// [/sweep_capsule]

}  // namespace seamless::lessons
