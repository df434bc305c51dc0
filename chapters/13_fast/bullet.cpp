#include "bullet.hpp"

#include <fmt/format.h>

using namespace seamless;

Bullet fire_at(const Sphere& player, Vec3 gun, std::span<const Piece> pieces,
               const Sweeps& sweeps) {
    Bullet bullet{{gun, player.radius / 2}};
    const Vec3 motion = player.centre - gun;
    const double range = length(motion);
    if (range == 0) return bullet;
    bullet.heading = motion / range;
    const auto hit = sweeps.time_to_reach(-motion, motion, player.radius + bullet.start.radius);
    if (hit) bullet.hits_player = *hit * range;

    for (const Piece& piece : pieces) {
        const auto time = sweep_sphere(bullet.start, motion, piece.box);
        if (!time || *time * range >= bullet.goes_in.value_or(range)) continue;
        bullet.goes_in = *time * range;
        // distance_to_leave wants a sphere that overlaps the box, and this one only touches it.
        const double inside = *bullet.goes_in + 1e-6 * player.radius;
        const Sphere sunk{gun + inside * bullet.heading, bullet.start.radius};
        bullet.comes_out = inside + sweeps.distance_to_leave(sunk, bullet.heading, piece.box);
    }
    return bullet;
}

void draw_bullet(Scene& scene, const Bullet& bullet) {
    const auto mark = [&](double along, const char* words, Colour colour, Side side) {
        const Sphere there{bullet.start.centre + along * bullet.heading, bullet.start.radius};
        scene.ring(there, colour, 2);
        const double lift = side == Side::Above ? there.radius : -there.radius;
        scene.label(there.centre + lift * scene.lens.axes.y, words, colour, side);
    };
    const Vec3 gun = bullet.start.centre;
    mark(0, "gun", palette::text, Side::Above);
    if (bullet.hits_player) {
        scene.dashed(gun, gun + *bullet.hits_player * bullet.heading, palette::text);
        mark(*bullet.hits_player, "hit", palette::text, Side::Above);
    }
    if (bullet.goes_in) {
        mark(*bullet.goes_in, "in", palette::yellow, Side::Above);
        mark(bullet.comes_out, "out", palette::yellow, Side::Below);
    }
}

std::string story_of(const Bullet& bullet) {
    if (!bullet.hits_player) return "misses";
    const double through = bullet.goes_in ? bullet.comes_out - *bullet.goes_in : 0;
    return fmt::format("hits after {:.3f} m, and {:.3f} m through a piece", *bullet.hits_player,
                       through);
}
