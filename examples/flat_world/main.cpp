// A top-down hero in a 2D level that changes. It walks right, takes a key, and shoots a crate.

#include <cstdio>

#include "seamless/seamless.hpp"

using namespace seamless;

enum Kind { Wall, Door, Crate, Key };
constexpr const char* kind_names[]{"wall", "door", "crate", "key"};
constexpr double dt = 1.0 / 60;

int main() {
    // [flat_world]
    FlatLevel level;
    level.add({.corners = polygon_of({400, 0, 416, 64}), .user = Wall});
    level.add({.corners = polygon_of({300, 24, 316, 40}), .user = Crate});
    const PieceId key =
        level.add({.corners = polygon_of({60, 28, 68, 36}), .layers = sensor_layer, .user = Key});
    const PieceId door = level.add({.corners = polygon_of({200, 0, 208, 64}), .user = Door});
    FlatActor hero{.rect = {10, 26, 22, 38}, .top_down = true, .is_round = true};

    for (int step = 0; step < 240; ++step) {
        if (!level.contains(key)) level.move_to(door, level.centre(door) + Vec2{0, -90 * dt});
        level.advance(dt);

        hero.velocity = {120, 0};
        const FlatMoved moved = move_flat(hero, level);
        for (const PieceId sensor : moved.entered) {
            std::printf("Took the %s\n", kind_names[level.piece(sensor).user]);
            level.remove(sensor);
        }

        const Vec2 eye = centre_of(hero.rect);
        const auto hit = cast_ray(level, eye, eye + Vec2{50, 0});
        if (hit && level.piece(hit->piece).user == Crate) {
            std::printf("Shot the crate at %.0f, %.0f\n", hit->point.x, hit->point.y);
            level.remove(hit->piece);
        }
    }
    // [/flat_world]
    std::printf("The hero is at %.0f, %.0f\n", centre_of(hero.rect).x, centre_of(hero.rect).y);
}
