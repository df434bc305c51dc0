#include "ride_notes.hpp"

#include <algorithm>

using namespace seamless;

const Piece* platform_under(const Runner& runner) {
    const auto& ground = runner.actor.ground;
    if (!ground || !runner.world.contains(ground->piece)) return nullptr;
    const Piece& piece = runner.world.piece(ground->piece);
    return moves(piece) ? &piece : nullptr;
}

Vec3 carrying_velocity(const Runner& runner, double dt, const CarryPoint& carry_point) {
    const Piece* platform = platform_under(runner);
    if (!platform) return Vec3{0};
    const Vec3 centre = runner.actor.position;
    const double now = runner.world.time();
    const Vec3 next = carry_point(centre, pose_at(*platform, now), pose_at(*platform, now + dt));
    return (next - centre) / dt;
}

Vec3 platform_push(const World& world, const Sphere& sphere) {
    if (!(length(sphere.centre) < 1e8)) return Vec3{0};  // a wrong answer may give NaN
    Hit deepest;
    for (const Hit& hit : find_overlaps(world, sphere)) {
        if (moves(world.piece(hit.piece)) && hit.distance < deepest.distance) deepest = hit;
    }
    return -deepest.distance * deepest.normal;
}

double latest_jump_height(std::span<const WalkerState* const> past) {
    double height = 0;
    for (std::size_t i = 1; i < past.size(); ++i) {
        const Runner& start = past[i - 1]->player;
        if (!past[i]->input.jump || !start.actor.ground) continue;
        const Piece* platform = platform_under(start);
        const auto above_deck = [&](const Runner& runner) {
            const double deck = platform ? pose_at(*platform, runner.world.time()).centre.y : 0;
            return runner.actor.position.y - deck;
        };
        height = 0;
        for (; i < past.size() && !past[i]->player.actor.ground; ++i) {
            height = std::max(height, above_deck(past[i]->player) - above_deck(start));
        }
    }
    return height;
}
