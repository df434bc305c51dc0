#include "exercise.hpp"
#include "lessons/warm_ups/answers.hpp"
#include "mistake.hpp"

// drive nearest_part: --steps 60 --set trial=rail
// drive closest_on_segment: --steps 60 --set trial=rail

namespace exercise {

CapsulePart nearest_part(Vec3 foot_normal, Vec3 head_normal) {
    const CapsulePart part = seamless::nearest_part(foot_normal, head_normal);
    if (mistake("nearest_part", "forgets the side") && part == CapsulePart::Side) {
        return CapsulePart::Head;
    }
    if (mistake("nearest_part", "takes the normals to point at the shape")) {
        return seamless::nearest_part(-foot_normal, -head_normal);
    }
    if (mistake("nearest_part", "gives a tie to the side") && foot_normal.y == 0) {
        return CapsulePart::Side;
    }
    return part;
}

Vec3 closest_on_segment(const Segment& segment, Vec3 point) {
    const Vec3 along = segment.to - segment.from;
    const double projection = dot(point - segment.from, along);
    if (mistake("closest_on_segment", "runs past the ends") && along != Vec3{0}) {
        return segment.from + projection / dot(along, along) * along;
    }
    if (mistake("closest_on_segment", "divides by the length only once") && along != Vec3{0}) {
        return segment.from + std::clamp(projection / length(along), 0.0, 1.0) * along;
    }
    if (mistake("closest_on_segment", "divides by zero") && along == Vec3{0}) return Vec3{NAN};
    return seamless::closest_on_segment(segment, point);
}

bool has_headroom(Nearby& nearby, const Sphere& head, double rise) {
    if (mistake("has_headroom", "looks only where the head ends up")) {
        return !deepest_contact(nearby, {head.centre + rise * up, head.radius - skin_of(head)});
    }
    if (mistake("has_headroom", "has no skin")) return !first_hit(nearby, head, rise * up);
    if (mistake("has_headroom", "sends up a ray")) {
        return !first_hit(nearby, {head.centre, 1e-6}, (rise + head.radius - 1e-5) * up);
    }
    return seamless::has_headroom(nearby, head, rise);
}

}  // namespace exercise
