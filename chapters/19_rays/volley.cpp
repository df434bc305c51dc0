#include "volley.hpp"

#include "lessons/instruments/seams.hpp"

namespace seamless {

Volley fire_at_seams(const Guard& guard, const World& world, const Eyesight& eyesight) {
    constexpr double beyond = 2;     // metres that a ray goes on past its target
    constexpr double leeway = 1e-3;  // a ray that stops within this of its target was stopped by it
    const Vec3 eye = guard.eye.centre;
    Volley volley;
    for (Piece piece : world.level().pieces()) {
        piece.box = world.pose(piece.id);
        for (const Vec3 target : seam_targets(piece, eye)) {
            const double reach = distance(eye, target);
            const Vec3 heading = (target - eye) / reach;
            const auto stop = blocked_at(guard, world, target + beyond * heading, eyesight);
            if (stop && *stop < reach + leeway) {
                volley.stopped.push_back(target);
            } else {
                volley.leaks.push_back({target, eye + stop.value_or(reach + beyond) * heading});
            }
        }
    }
    return volley;
}

}  // namespace seamless
