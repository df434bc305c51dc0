#include "plain_stepping.hpp"

#include "lessons/controller/runner.hpp"

using namespace seamless;

namespace {

Vec3 level_part(Vec3 v) {
    return {v.x, 0, v.z};
}

// Where a move ends, sliding along whatever it meets.
Stance move_by(const Collider& me, const Stance& from, Vec3 move) {
    CharacterBody body{from, move};
    controller_after(13).move_and_slide(me, body, 1);
    return body.stance;
}

// Straight down to the first thing that it touches, a little at a time. That must be ground.
std::optional<Stance> lower_onto_ground(const Collider& me, Stance stance, double depth) {
    constexpr int parts = 100;
    for (int part = 0; part < parts; ++part) {
        const Stance next = move_by(me, stance, -depth / parts * up);
        if (length(level_part(next.foot - stance.foot)) > touch_tolerance) break;
        if (next.ground) return next;
        stance = next;
    }
    return std::nullopt;
}

std::optional<Stance> step_up(const Collider& me, const Stance& from, Vec3 move) {
    const Stance raised = move_by(me, from, me.step_height * up);
    const Stance ahead = move_by(me, raised, move);
    return lower_onto_ground(me, ahead, ahead.foot.y - from.foot.y);
}

void move_and_step_up(const Collider& me, CharacterBody& body, double dt) {
    const CharacterBody before = body;
    controller_after(13).move_and_slide(me, body, dt);
    if (!before.stance.ground || before.velocity.y > 0) return;

    const Vec3 move = level_part(before.velocity) * dt;
    const auto falls_short = [&](const Stance& end) {
        return length(level_part(before.stance.foot + move - end.foot));
    };
    const double least_gain = 1e-3 * me.radius;
    if (falls_short(body.stance) < least_gain) return;
    const auto stepped = step_up(me, before.stance, move);
    if (stepped && falls_short(*stepped) < falls_short(body.stance) - least_gain) {
        body = {*stepped, level_part(before.velocity)};
    }
}

}  // namespace

Controller plain_stepping() {
    return {controller_after(13).ride_platforms, move_and_step_up};
}
