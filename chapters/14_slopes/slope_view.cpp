#include "slope_view.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

#include "lessons/swept/pea.hpp"
#include "lessons/swept/tread.hpp"

using namespace seamless;

namespace {

double degrees_from_up(Vec3 normal) {
    return glm::degrees(std::acos(std::clamp(normal.y, -1.0, 1.0)));
}

bool is_ramp(const Piece& piece) {
    const double degrees = degrees_from_up(piece.box.axes.y);
    return degrees > 1 && degrees < 89;
}

std::string pea_in_words(const Obstacle& obstacle) {
    if (obstacle.landing) {
        const double slope = degrees_from_up(*obstacle.landing);
        if (slope < 0.5) return "The pea lands on a flat top";
        return fmt::format("The pea lands on a slope of {:.0f}°", slope);
    }
    if (obstacle.contact.point.y > obstacle.highest) return "Too high for the pea";
    return "The pea has no room to fall";
}

}  // namespace

Colour colour_by_slope(const Piece& piece, double slope_limit, const SlopeParts& parts) {
    if (!is_ramp(piece)) return colour_of(piece);
    const bool is_ground = parts.is_walkable(piece.box.axes.y, slope_limit);
    return shaded(is_ground ? palette::green : palette::sky, 0.74);
}

void label_ramp(Scene& scene, const Piece& piece, const Sphere& player, double range) {
    const Box& box = piece.box;
    const Vec3 middle = box.centre + box.half_size.y * box.axes.y;
    const bool faces_us = dot(scene.lens.eye - middle, box.axes.y) > 0;
    if (!is_ramp(piece) || !faces_us) return;
    // Nothing hides a label, so keep it off the player, and leave out those of far ramps.
    const double away = distance(middle, player.centre);
    if (away < 3 * player.radius || away > range) return;
    scene.label(middle, fmt::format("{:.0f}°", degrees_from_up(box.axes.y)), palette::text,
                Side::Centre);
}

std::optional<Obstacle> find_obstacle(const Walker& walker, Input input) {
    const auto [centre, radius] = walker.sphere;
    const Vec3 lean = 0.01 * radius * Vec3{input.x, 0, input.z};
    const auto contact = deepest_contact(walker.nearby, {centre + lean, radius});
    if (!contact) return std::nullopt;
    if (contact->feature == Feature::Face && walker.can_walk_on(contact->normal)) {
        return std::nullopt;
    }
    Obstacle obstacle{*contact, walker.foot() + walker.settings.step_height};

    // is_kerb says only yes or no, so drop the same pea for the picture.
    SlopeParts parts = walker.parts;
    parts.is_kerb = [&](Vec3 point, double top, const PeaDropper& drop, const GroundTest& ground) {
        if (point.y <= top) obstacle.landing = drop(point, top);
        return walker.parts.is_kerb(point, top, drop, ground);
    };
    Walker watched{walker.sphere, walker.velocity, walker.nearby, walker.settings, parts};
    const auto tread = find_tread(watched, *contact, obstacle.highest);
    obstacle.is_kerb = tread.has_value();
    obstacle.rest = tread ? tread->point : contact->point;
    return obstacle;
}

void draw_pea(Scene& scene, const Obstacle& obstacle, double radius) {
    const Vec3 point = obstacle.contact.point;
    const double size = 0.22 * radius;
    const Vec3 start{point.x, obstacle.highest + size, point.z};
    const Vec3 rest = obstacle.landing ? obstacle.rest + size * up : start;
    const auto from = scene.lens.to_window(start);
    const auto pea = scene.lens.to_window(rest);
    if (!from || !pea) return;

    // An overlay, because the pea is usually under the player or inside a wall.
    Pen& pen = scene.pen;
    const double line = pen.line_height();
    const double pixels = std::max(size * scene.lens.pixels_per_metre(rest), 0.45 * line);
    const Colour colour = obstacle.is_kerb ? palette::green : palette::sky;
    const Vec2 note = *pea + Vec2{0, pixels + 2.2 * line};
    pen.line(*pea, note, colour, 1.5);
    pen.dashed(*from, *pea, palette::text);
    pen.ring(*from, pixels, palette::text, 1);
    if (obstacle.landing) {
        pen.disc(*pea, pixels, palette::green);
        pen.disc(*pea - Vec2{0.35 * pixels}, 0.25 * pixels, palette::text);
        pen.ring(*pea, pixels, shaded(palette::green, 0.3), 1.5);
    }
    pen.label(note, pea_in_words(obstacle) + (obstacle.is_kerb ? ": a kerb" : ": a wall"), colour,
              Side::Below);
}

std::string obstacle_in_words(const Obstacle& obstacle) {
    return fmt::format("{}, normal at {:.0f}°", obstacle.is_kerb ? "a kerb" : "a wall",
                       degrees_from_up(obstacle.contact.normal));
}
