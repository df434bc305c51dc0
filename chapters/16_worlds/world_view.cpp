#include "world_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "geometry/sphere_sweep.hpp"
#include "geometry/turn.hpp"
#include "world/pose.hpp"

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

bool is_in_the_way(const Scene& scene, const Piece& piece, const Sphere& player) {
    const Sphere line_of_sight{player.centre, player.radius / 10};
    return sweep_sphere(line_of_sight, scene.lens.eye - player.centre, piece.box).has_value();
}

}  // namespace

Sight look_at(const Level& level, std::size_t stage_pieces, const Camera& camera, double time) {
    // [in_view]
    std::vector<const Piece*> in_view;
    level.for_each_near(view_bounds(camera),
                        [&](const Piece& piece, const Bounds&) { in_view.push_back(&piece); });
    // [/in_view]
    std::ranges::sort(in_view);  // into the stage's order, so that overlapping faces do not flicker

    Sight sight;
    for (const Piece* piece : in_view) {
        const auto number = static_cast<std::size_t>(piece - level.pieces().data());
        const double shade = 1 - 0.07 * static_cast<double>(number % 3);
        sight.colours.push_back(number < stage_pieces ? shaded(colour_of(*piece), shade)
                                                      : landscape_colour(*piece));
        sight.pieces.push_back(*piece);
        sight.pieces.back().box = pose_at(*piece, time);
    }
    return sight;
}

void draw_sight(Scene& scene, const Sight& sight, const Sphere& player) {
    for (std::size_t i = 0; i < sight.pieces.size(); ++i) {
        const Piece& piece = sight.pieces[i];
        if (!is_in_the_way(scene, piece, player)) scene.piece(piece, sight.colours[i]);
    }
}

void draw_in_the_way(Scene& scene, const Sight& sight, const Sphere& player) {
    for (std::size_t i = 0; i < sight.pieces.size(); ++i) {
        const Piece& piece = sight.pieces[i];
        if (is_in_the_way(scene, piece, player)) scene.piece(piece, faded(sight.colours[i], 0.35));
    }
}

void draw_crowd(Scene& scene, const Crowd& crowd, double radius, const Camera& camera) {
    const Bounds view = view_bounds(camera);
    for (const Mover& member : crowd.members) {
        const Vec3 centre = member.body.position;
        if (bounds_contain(view, {centre, centre}) && scene.lens.to_window(centre)) {
            scene.sphere({centre, radius}, shaded(palette::text, 0.85));
        }
    }
}

void draw_route(Scene& scene, const Route& route, const Race& race) {
    if (!route.goal) return;
    const Box* next = next_target(race, route);
    const auto draw_zone = [&](const Box& zone, Colour colour) {
        scene.piece({.box = zone, .tile_size = Vec2{2}}, faded(colour, &zone == next ? 0.25 : 0.1));
    };
    // The furthest first, since each is seen through those before it.
    draw_zone(*route.goal, palette::yellow);
    for (std::size_t i = route.checkpoints.size(); i > race.passed; --i) {
        draw_zone(route.checkpoints[i - 1], palette::yellow);
    }
    if (!next) return;
    const bool is_goal = next == &*route.goal;
    scene.wire_box(*next, faded(palette::yellow, 0.6));
    scene.label(next->centre + next->half_size.y * up,
                is_goal ? "goal" : fmt::format("checkpoint {}", race.passed + 1), palette::yellow);
}

void draw_confetti(Scene& scene, const Box& goal, double time) {
    constexpr std::array colours{palette::yellow, palette::pink, palette::sky, palette::green};
    constexpr int count = 160;
    constexpr double lifetime = 2;  // seconds
    for (int i = 0; i < count; ++i) {
        const double age = std::fmod(time + lifetime * i / count, lifetime);
        const Vec3 launch = turn_about_y({1.6 + std::sin(3 * i), 6 + std::sin(7 * i), 0}, i);
        const Vec3 foot = goal.centre - goal.half_size.y * up;
        scene.sphere({foot + age * launch - 3.5 * age * age * up, 0.07},
                     colours.at(i % colours.size()));
    }
}

void draw_tree_row(Scene& scene, const BoundsTree& tree, std::size_t row, const Sphere& player) {
    if (row >= tree.rows().size()) return;
    const Bounds touching = path_bounds(player.centre, player.centre, 2 * player.radius);
    const Bounds around = path_bounds(player.centre, player.centre, 8.0 * static_cast<double>(row));
    for (const Bounds& node : tree.rows()[row]) {
        if (!bounds_overlap(node, around)) continue;
        const Box box{(node.low + node.high) / 2.0, (node.high - node.low) / 2.0};
        if (bounds_overlap(node, touching)) {
            scene.wire_box(box, palette::yellow, 2.5);
        } else {
            scene.wire_box(box, faded(palette::text, 0.75), 1.5);
        }
    }
}

std::string race_in_words(const Race& race, const Route& route) {
    if (race.finished) return fmt::format("finished in {:.2f} s", race.seconds);
    return fmt::format("{:.2f} s, {} of {} checkpoints", race.seconds, race.passed,
                       route.checkpoints.size());
}
