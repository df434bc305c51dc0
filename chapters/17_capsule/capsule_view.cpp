#include "capsule_view.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "app/hidden_player.hpp"
#include "seamless/shapes/sphere_box.hpp"

namespace seamless {

namespace {

void draw_pane(Scene& scene, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    constexpr Colour glass = faded(palette::sky, 0.2);
    scene.triangle({a, b, c}, glass, {.alpha = 0});
    scene.triangle({a, c, d}, glass, {.alpha = 0});
}

// The face where it ends up, and the curtain that each of its edges leaves on the way down.
void draw_lowered(Scene& scene, const Face& face, Vec3 drop) {
    const auto corners = corners_of(face);
    draw_pane(scene, corners[0] + drop, corners[1] + drop, corners[2] + drop, corners[3] + drop);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3 from = corners.at(i);
        const Vec3 to = corners.at((i + 1) % corners.size());
        draw_pane(scene, from, to, to + drop, from + drop);
        scene.line(from + drop, to + drop, faded(palette::sky, 0.6), 1.5);
    }
}

}  // namespace

void draw_stretch(Scene& scene, std::span<const Piece> boxes, const Capsule& capsule) {
    for (const Piece& piece : boxes) {
        if (world_bounds(piece.box).low.y < capsule.foot.centre.y) continue;
        for (const Face& face : faces_of(piece.box)) {
            if (face.normal.y < -0.5) draw_lowered(scene, face, -capsule.stretch * up);
        }
    }
}

void outline_if_hidden(Scene& scene, const Capsule& capsule, std::span<const Piece> boxes) {
    const auto hides = [&](const Piece& piece) {
        return hides_player(scene, piece, capsule.foot) ||
               hides_player(scene, piece, capsule.head());
    };
    if (std::ranges::any_of(boxes, hides)) scene.outline(capsule, palette::orange, 2.5);
}

std::vector<SolidContact> touches_of(const Capsule& capsule, const SearchedLevel& level,
                                     double time) {
    const Capsule plump{{capsule.foot.centre, 1.001 * capsule.foot.radius}, capsule.stretch};
    const Bounds room = path_bounds(plump.foot.centre, plump.head().centre, plump.foot.radius);
    std::vector<SolidContact> touches;
    level.for_each_near(room, [&](const Piece& piece, const Bounds&) {
        if (auto contact = stretched_contact(plump, pose_at(piece, time))) {
            contact->point += contact->rise * up;
            touches.push_back({*contact, &piece, contact->along, contact->rise});
        }
    });
    return touches;
}

std::string parts_in_words(std::span<const SolidContact> touches, const Capsule& capsule) {
    std::set<std::string> parts;
    for (const SolidContact& touch : touches) {
        if (touch.rise == 0) {
            parts.insert("foot");
        } else {
            parts.insert(touch.rise == capsule.stretch ? "head" : "side");
        }
    }
    return parts.empty() ? "nothing" : fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace seamless
