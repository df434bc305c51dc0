#include "twin_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace seamless {

// How far down a half a line of its key is. The title takes the first two lines' room.
static double drop_to(const Viewport& viewport, double line) {
    return std::round((viewport.banner_lines + line) * back_end::line_height * viewport.ui_scale);
}

static bool is_narrow(const Viewport& viewport) {
    return viewport.size.x < 300 * viewport.ui_scale;
}

Camera raised(Camera camera) {
    camera.target += 0.07 * camera.distance * axes_of(camera).y;
    return camera;
}

void draw_solid(Scene& scene, std::span<const Piece> pieces, Half half) {
    // Cool colours only, to leave orange, pink and yellow for the players and their contacts.
    constexpr std::array patchwork{from_hex(0x3F86B5), from_hex(0x2F9A8A), from_hex(0x6F7C9F),
                                   from_hex(0x2E5F8F), from_hex(0x6FA8C4), from_hex(0x3A7480),
                                   from_hex(0x5A6BB0)};
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        Piece piece = pieces[i];
        if (half == Half::Whole) {
            scene.piece(piece, shaded(palette::stone, i % 2 == 0 ? 1.0 : 1.22));
        } else {
            piece.tile_size = Vec2{1e6};  // no chequer, so that every line is a seam
            scene.piece(piece, patchwork.at(i % patchwork.size()));
        }
    }
}

void draw_trails(Scene& scene, const std::vector<const Experiment*>& past, Half half, double radius,
                 bool with_ghost) {
    for (const Experiment* moment : past) {
        scene.sphere({moment->players.on(half).position(), 0.3 * radius}, palette::orange);
        if (!with_ghost) continue;
        // The ghost's beads are smaller, so they show only where it has left the player's path.
        scene.sphere({moment->ghosts.on(half).position(), 0.25 * radius}, palette::pink);
    }
}

void draw_ghost(Scene& scene, const Sphere& ghost) {
    scene.sphere({ghost.centre, 0.95 * ghost.radius}, palette::pink);
    scene.ring(ghost, palette::pink, 2);
}

Viewport below_key(Viewport viewport) {
    const double strip = std::min(drop_to(viewport, 4.6), std::floor(viewport.size.y / 2));
    viewport.corner.y += strip;
    viewport.size.y -= strip;
    return viewport;
}

void draw_title(const Viewport& viewport, Half half, std::size_t boxes) {
    const char* const name = half == Half::Whole ? "The solid" : "The same solid, cut";
    const char* const short_name = half == Half::Whole ? "Whole" : "Cut";
    Pen(viewport).title(viewport.corner + Vec2{viewport.size.x / 2, drop_to(viewport, 0)},
                        fmt::format("{}: {} boxes", is_narrow(viewport) ? short_name : name, boxes),
                        palette::text);
}

void draw_key_line(const Viewport& viewport, Half half, int line, const Twins& twins,
                   const std::string& name, Colour colour) {
    std::string words = name;
    if (half == Half::Cut) {
        words =
            (is_narrow(viewport) ? "off by " : name + ": off by ") + in_millimetres(twins.apart());
    }
    // The left edge is fixed, so that the words keep still while the number changes.
    const double half_width = (half == Half::Whole ? 62 : 132) * viewport.ui_scale;
    const double left = std::max(viewport.size.x / 2 - half_width, 8 * viewport.ui_scale);
    const Vec2 start = viewport.corner + Vec2{left, drop_to(viewport, 2.6 + 1.1 * line)};
    Pen pen(viewport);
    pen.spot(start, colour, 5);
    pen.text(start + Vec2{4 * viewport.ui_scale, 0}, words, colour, Side::Right);
}

}  // namespace seamless
