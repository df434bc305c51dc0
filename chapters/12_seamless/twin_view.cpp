#include "twin_view.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/theme.hpp"

namespace seamless {

Viewport half_of(const Viewport& viewport, Half half) {
    const double gap = 6 * viewport.ui_scale;
    Viewport part = viewport;
    part.size.x = std::max(std::floor((viewport.size.x - gap) / 2), 1.0);
    if (half == Half::Cut) part.corner.x += viewport.size.x - part.size.x;
    return part;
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

void draw_beads(Scene& scene, const std::vector<Vec3>& places, double radius, Colour colour) {
    for (const Vec3 place : places) scene.sphere({place, radius}, colour);
}

void draw_title(Scene& scene, const Viewport& half, double drop, const std::string& words) {
    const Vec2 place = half.corner + Vec2{half.size.x / 2, drop * ImGui::GetFontSize()};
    ImGui::PushFont(bold_font(), 1.3F * ImGui::GetStyle().FontSizeBase);
    scene.pen.label(place, words, palette::text, Side::Below);
    ImGui::PopFont();
}

std::string in_millimetres(double metres) {
    return fmt::format("{:.{}f} mm", 1000 * metres, metres < 1e-4 ? 6 : 1);
}

}  // namespace seamless
