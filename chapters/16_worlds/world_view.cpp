#include "world_view.hpp"

#include <algorithm>

#include "app/hidden_player.hpp"
#include "seamless/world/piece.hpp"

using namespace seamless;

namespace {

// As far as the fog lets the camera see, up to a limit that keeps the frame rate up.
Bounds view_bounds(const Camera& camera) {
    const double depth = std::min(3 * camera.distance + 60, 200.0);
    const Vec3 middle = camera.target + 0.3 * depth * axes_of(camera).z;
    return path_bounds(middle, middle, 0.65 * depth);
}

// Green in the valleys and sandy on the tops.
Colour landscape_colour(const Piece& piece) {
    const auto height = static_cast<float>(piece.box.centre.y + piece.box.half_size.y);
    return {0.24F + 0.13F * height, 0.5F + 0.06F * height, 0.44F + 0.015F * height};
}

}  // namespace

Colour course_colour(const Piece& piece) {
    if (moves(piece)) return shaded(palette::sky, 0.85);
    if (piece.type == PieceType::FrameBox && !piece.tagged) return shaded(palette::text, 0.8);
    return colour_of(piece);
}

Sight look_at(const PieceIndex& index, std::size_t stage_pieces, const Camera& camera,
              double time) {
    std::vector<const Piece*> in_view;
    index.for_each_near(view_bounds(camera),
                        [&](const Piece& piece) { in_view.push_back(&piece); });
    std::ranges::sort(in_view);  // into the stage's order, so that overlapping faces do not flicker

    Sight sight;
    for (const Piece* piece : in_view) {
        const auto number = static_cast<std::size_t>(piece - index.pieces().data());
        const double shade = 1 - 0.07 * static_cast<double>(number % 3);
        sight.colours.push_back(number < stage_pieces ? shaded(course_colour(*piece), shade)
                                                      : landscape_colour(*piece));
        sight.pieces.push_back(*piece);
        sight.pieces.back().box = pose_at(*piece, time);
    }
    return sight;
}

void draw_sight(Scene& scene, const Sight& sight, const Sphere& player) {
    for (std::size_t i = 0; i < sight.pieces.size(); ++i) {
        const Piece& piece = sight.pieces[i];
        if (!hides_player(scene, piece, player)) scene.piece(piece, sight.colours[i]);
    }
}

void draw_in_the_way(Scene& scene, const Sight& sight, const Sphere& player) {
    for (std::size_t i = 0; i < sight.pieces.size(); ++i) {
        const Piece& piece = sight.pieces[i];
        if (hides_player(scene, piece, player)) scene.piece(piece, faded(sight.colours[i], 0.35));
    }
}

void draw_crowd(Scene& scene, const Crowd& crowd, double radius, const Camera& camera) {
    const Bounds view = view_bounds(camera);
    for (const Actor& member : crowd.members) {
        const Vec3 centre = member.position;
        if (bounds_contain(view, {centre, centre}) && scene.lens.to_window(centre)) {
            scene.sphere({centre, radius}, shaded(palette::text, 0.85));
        }
    }
}

void draw_tree_row(Scene& scene, const BoundsTree& tree, std::size_t row, const Sphere& player) {
    if (row >= tree.rows().size()) return;
    const Bounds touching = path_bounds(player.centre, player.centre, 2 * player.radius);
    const Bounds around = path_bounds(player.centre, player.centre, 8.0 * static_cast<double>(row));
    for (const Bounds& node : tree.rows()[row]) {
        if (!bounds_overlap(node, around)) continue;
        const Box box{(node.low + node.high) / 2.0, (node.high - node.low) / 2.0};
        // Only the lid, and a little shrunk: whole boxes, side by side, are a thicket of lines.
        const Box lid{box.centre + box.half_size.y * up, box.half_size * Vec3{0.96, 0, 0.96}};
        const bool is_opened = bounds_overlap(node, touching);
        if (is_opened)
            scene.piece({.box = lid, .tile_size = Vec2{1e6}}, faded(palette::yellow, 0.25));
        scene.wire_box(lid, is_opened ? palette::yellow : palette::text, is_opened ? 3.5 : 2);
    }
    scene.label(player.centre + player.radius * scene.lens.axes.x, "player", palette::orange,
                Side::Right);
}
