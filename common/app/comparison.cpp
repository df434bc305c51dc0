#include "app/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "seamless/world/cut.hpp"
#include "seamless/world/mesh.hpp"

namespace seamless {

std::size_t count_triangles(const std::vector<Piece>& pieces) {
    std::size_t count = 0;
    for (const Piece& piece : pieces)
        count += mesh_of(piece) ? mesh_of(piece)->triangles.size() : 0;
    return count;
}

std::vector<Piece> posed_pieces(std::span<const Piece> pieces, double time) {
    std::vector<Piece> posed(pieces.begin(), pieces.end());
    for (Piece& piece : posed) piece.box = pose_at(piece, time);
    return posed;
}

std::vector<Piece> cut_for_showing(const std::vector<Piece>& pieces, std::uint64_t seed,
                                   int halvings) {
    constexpr std::size_t most_pieces = 10'000;
    constexpr std::size_t most_triangles = 50'000;
    const auto is_too_many = [&] {
        return (pieces.size() << halvings) > most_pieces ||
               (count_triangles(pieces) << halvings) > most_triangles;
    };
    while (halvings > 0 && is_too_many()) --halvings;
    return cut_pieces(pieces, seed, halvings);
}

void draw_ghost_ring(Scene& scene, const Sphere& ghost, Vec3 player, const std::string& name) {
    scene.ring(ghost, palette::pink, 3);
    const Vec3 right = scene.lens.axes.x;
    // The margin stops the name from flicking about when the ghost is straight above the player.
    const bool is_left = dot(ghost.centre - player, right) < -ghost.radius / 4;
    scene.label(ghost.centre + (is_left ? -ghost.radius : ghost.radius) * right, name,
                palette::pink, is_left ? Side::Left : Side::Right);
}

Viewport half_of(const Viewport& viewport, Half half) {
    const double gap = 6 * viewport.ui_scale;
    Viewport part = viewport;
    part.size.x = std::max(std::floor((viewport.size.x - gap) / 2), 1.0);
    if (half == Half::Cut) part.corner.x += viewport.size.x - part.size.x;
    return part;
}

void name_half(Scene& scene, const Viewport& half, const std::string& words) {
    const double drop = (half.banner_lines + 0.4) * scene.pen.line_height();
    scene.pen.title(half.corner + Vec2{half.size.x / 2, drop}, words, palette::text);
}

std::string in_millimetres(double metres) {
    return fmt::format("{:.{}f} mm", 1000 * metres, metres < 1e-4 ? 6 : 1);
}

}  // namespace seamless
