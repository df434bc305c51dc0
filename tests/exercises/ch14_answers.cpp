#include "exercise.hpp"
#include "lessons/warm_ups/answers.hpp"
#include "mistake.hpp"

namespace exercise {

bool is_walkable(Vec3 normal, double slope_limit) {
    const double least_y = std::cos(glm::radians(slope_limit));
    if (mistake("is_walkable", "takes degrees for radians")) {
        return normal.y >= std::cos(slope_limit) - 1e-7;
    }
    if (mistake("is_walkable", "uses the sine")) {
        return normal.y >= std::sin(glm::radians(slope_limit)) - 1e-7;
    }
    if (mistake("is_walkable", "allows nothing for rounding")) return normal.y >= least_y;
    if (mistake("is_walkable", "walks on ceilings")) return std::abs(normal.y) >= least_y - 1e-7;
    return seamless::is_walkable(normal, slope_limit);
}

// drive along_ground: --set trial=uphill
Vec3 along_ground(Vec3 velocity, Vec3 ground_normal) {
    const Vec3 right = seamless::along_ground(velocity, ground_normal);
    if (mistake("along_ground", "slides along the slope")) {
        return velocity - dot(velocity, ground_normal) * ground_normal;
    }
    if (mistake("along_ground", "has the wrong sign")) return {right.x, -right.y, right.z};
    if (mistake("along_ground", "does not divide")) {
        return {right.x, right.y * ground_normal.y, right.z};
    }
    if (mistake("along_ground", "keeps the old y too")) return right + velocity.y * up;
    return right;
}

// drive wall_on_ground: --set trial=steep
Vec3 wall_on_ground(Vec3 wall_normal, Vec3 ground_normal) {
    const Vec3 right = seamless::wall_on_ground(wall_normal, ground_normal);
    if (mistake("wall_on_ground", "faces into the wall")) return -right;
    if (mistake("wall_on_ground", "only drops the y")) return {wall_normal.x, 0, wall_normal.z};
    if (mistake("wall_on_ground", "normalises")) return normalize(right);
    if (mistake("wall_on_ground", "keeps the y")) return right + wall_normal.y * up;
    return right;
}

// drive is_kerb: --set trial=steep
bool is_kerb(Vec3 point, double top, const PeaDropper& drop, const GroundTest& is_ground) {
    if (mistake("is_kerb", "climbs whatever the probe lands on")) {
        return point.y <= top && drop(point, top).has_value();
    }
    if (mistake("is_kerb", "climbs any low contact, with no probe")) return point.y <= top;
    if (mistake("is_kerb", "drops the probe from the contact")) {
        return point.y <= top && seamless::is_kerb(point, point.y, drop, is_ground);
    }
    if (mistake("is_kerb", "takes no landing for a flat one")) {
        return point.y <= top && is_ground(drop(point, top).value_or(up));
    }
    if (mistake("is_kerb", "does not look at the height")) {
        const auto normal = drop(point, top);
        return normal && is_ground(*normal);
    }
    if (mistake("is_kerb", "wants a flat top")) {
        return point.y <= top && drop(point, top) == up;
    }
    if (mistake("is_kerb", "refuses a step at the limit") && point.y == top) return false;
    return seamless::is_kerb(point, top, drop, is_ground);
}

}  // namespace exercise
