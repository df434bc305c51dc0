#include "exercise.hpp"

namespace exercise {

CapsulePart nearest_part(Vec3 foot_normal, Vec3 head_normal) {
    if (foot_normal.y >= 0) return CapsulePart::Foot;  // going up the spine leads no nearer
    if (head_normal.y <= 0) return CapsulePart::Head;  // nor does going down it
    return CapsulePart::Side;
}

Vec3 closest_on_segment(const Segment& segment, Vec3 point) {
    const Vec3 along = segment.to - segment.from;
    const double length_squared = dot(along, along);
    if (length_squared == 0) return segment.from;
    const double share = dot(point - segment.from, along) / length_squared;
    return segment.from + std::clamp(share, 0.0, 1.0) * along;
}

bool has_headroom(Nearby& nearby, const Sphere& head, double rise) {
    const Sphere smaller{head.centre, head.radius - skin_of(head)};
    return !first_hit(nearby, smaller, rise * up);
}

}  // namespace exercise
