#include "effects.hpp"

#include <algorithm>
#include <cmath>

#include "creature_view.hpp"

namespace game {

namespace {

// From 0 to 1. It looks random, and is the same in every frame.
double scatter(const Event& event, int which) {
    const double wild = 9731 * std::sin(event.where.x + 7 * event.where.y + 13.7 * which);
    return wild - std::floor(wild);
}

Vec2 scattered_way(const Event& event, int which) {
    const double angle = 6.283 * scatter(event, which);
    return {std::cos(angle), std::sin(angle)};
}

struct Spray {
    int count;
    double reach;
    double size;
    double seconds;
    Colour colour;
};

void draw_spray(const MapView& map, const Event& event, Spray spray) {
    const double share = (map.time - event.time) / spray.seconds;
    if (share < -0.2 || share >= 1) return;
    const double gone = 1 - (1 - share) * (1 - share);
    for (int each = 0; each < spray.count; ++each) {
        const Vec2 way = scattered_way(event, each) + 0.8 * event.direction;
        const double reach = spray.reach * (0.3 + 0.7 * scatter(event, 50 + each));
        map.pen.disc(map.to_window(event.where + gone * reach * way),
                     map.zoom * spray.size * (1 - share), spray.colour);
    }
}

void draw_ripple(const MapView& map, const Event& event, double radius, Colour colour) {
    const double share = std::max(map.time - event.time, 0.0) / 0.35;
    if (share >= 1) return;
    const double reached = map.zoom * radius * std::min(0.4 + 2.5 * share, 1.0);
    map.pen.disc(map.to_window(event.where), reached, faded(colour, 0.6 * (1 - share)));
    map.pen.ring(map.to_window(event.where), reached, faded(colour, 1 - share), 4);
}

void draw_event(const MapView& map, const Event& event) {
    constexpr Colour flash = from_hex(0xFFF6C9);
    const double size = traits_of(event.who).radius;
    const Colour colour = colour_of(event.who);
    switch (event.what) {
        case Happened::Shot: {
            Event muzzle = event;
            muzzle.where += 20.0 * event.direction;
            return draw_spray(map, muzzle, {3, 9, 6, 0.08, from_hex(0xFFC53D)});
        }
        case Happened::Spark: return draw_spray(map, event, {3, 13, 2.5, 0.18, flash});
        case Happened::Dash: {
            Event behind = event;
            behind.direction *= -1;
            return draw_spray(map, behind, {9, 26, 7, 0.4, faded(flash, 0.8)});
        }
        case Happened::Hit:
            if (event.who == Species::Hero) draw_ripple(map, event, 46, from_hex(0xE5173F));
            return draw_spray(map, event, {4, 24, 3.5, 0.3, colour});
        case Happened::Death:
            draw_spray(map, event, {2, 4, 1.3 * size, 0.1, flash});
            if (event.who != Species::Ant) draw_ripple(map, event, 3 * size, colour);
            return draw_spray(map, event,
                              {static_cast<int>(size), 4 * size, 0.5 * size, 0.05 * size, colour});
        case Happened::Break: return draw_spray(map, event, {14, 44, 6, 0.5, from_hex(0x9A6533)});
        case Happened::Blast:
            draw_ripple(map, event, blast_radius, from_hex(0xFFB02E));
            draw_spray(map, event, {14, 80, 26, 0.8, faded(from_hex(0x4A4048), 0.55)});
            draw_spray(map, event, {16, 75, 22, 0.45, from_hex(0xFF7A1A)});
            return draw_spray(map, event, {10, 50, 20, 0.3, flash});
        case Happened::Pickup:
            draw_ripple(map, event, 44, flash);
            return draw_spray(map, event, {12, 50, 4, 0.6, palette::yellow});
        default: return;
    }
}

}  // namespace

void draw_stains(const MapView& map, const Game& game) {
    for (const Event& event : game.events) {
        const double left = std::clamp(1 - (map.time - event.time) / event_life, 0.0, 1.0);
        if (event.what == Happened::Blast) {
            map.pen.disc(map.to_window(event.where), 44 * map.zoom,
                         faded(palette::night, 0.4 * left));
        }
        if (event.what != Happened::Death) continue;
        const double size = traits_of(event.who).radius;
        for (int blot = 0; blot < 3; ++blot) {
            const Vec2 away = blot * size * (0.5 * scattered_way(event, blot) + event.direction);
            map.pen.disc(map.to_window(event.where + away), map.zoom * size / (1 + blot),
                         faded(colour_of(event.who), 0.3 * left));
        }
    }
}

void draw_particles(const MapView& map, const Game& game) {
    for (const Event& event : game.events) draw_event(map, event);
}

Vec2 shake_at(const Game& game, double time) {
    double strength = 0;
    for (const Event& event : game.events) {
        const bool dies = event.what == Happened::Death;
        const bool is_great =
            event.what == Happened::Blast || (dies && event.who == Species::Queen);
        const bool hurts = event.who == Species::Hero && (dies || event.what == Happened::Hit);
        const double first = is_great ? 7 : hurts ? 5 : event.what == Happened::Break ? 2 : 0;
        strength = std::max(strength, first * (1 - (time - event.time) / 0.3));
    }
    return strength * Vec2{std::sin(83 * time), std::cos(67 * time)};
}

}  // namespace game
