#include "obstacle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ramps.hpp"

using namespace seamless;

namespace {

std::optional<Surface> drop_probe(const World& world, Vec3 target, double top, double radius) {
    const Sphere probe{{target.x, top + 2 * radius, target.z}, radius};
    if (!find_overlaps(world, probe).empty()) return std::nullopt;
    return cast_sphere(world, probe, target);
}

std::string probe_in_words(const Obstacle& obstacle) {
    if (obstacle.landing) {
        const double slope = degrees_from_up(obstacle.landing->normal);
        if (slope < 0.5) return "The probe lands on a flat top";
        return fmt::format("The probe lands on a slope of {:.0f}°", slope);
    }
    if (obstacle.contact.point.y > obstacle.top) return "Higher than a step";
    return "The probe has no room to fall";
}

}  // namespace

std::optional<Obstacle> find_obstacle(const Runner& runner, Input input, const StepTest& is_step,
                                      const GroundTest& is_ground) {
    const Actor& actor = runner.actor;
    if (!actor.ground || !(length(actor.position) < 1e8)) return std::nullopt;
    const Vec3 lean = 0.01 * actor.radius * Vec3{input.x, 0, input.z};
    const auto touches = find_overlaps(runner.world, {actor.position + lean, actor.radius});
    const auto deepest = std::ranges::min_element(touches, {}, &Hit::distance);
    if (deepest == touches.end() || dot(deepest->normal, lean) >= 0) return std::nullopt;
    if (is_ground(deepest->normal)) return std::nullopt;

    const double sole = actor.position.y - actor.radius;
    Obstacle obstacle{*deepest, deepest->point.y - sole,
                      sole + actor.step_height + 1e-4 * actor.radius};
    const auto drop = [&](Vec3 target, double top) -> std::optional<Vec3> {
        obstacle.landing = drop_probe(runner.world, target, top, 1e-3 * actor.radius);
        if (!obstacle.landing) return std::nullopt;
        return obstacle.landing->normal;
    };
    obstacle.is_step = is_step(deepest->point, obstacle.top, drop, is_ground);
    return obstacle;
}

void draw_probe(Scene& scene, const Obstacle& obstacle, double radius) {
    const Vec3 point = obstacle.contact.point;
    const double size = 0.22 * radius;
    const Vec3 start{point.x, obstacle.top + size, point.z};
    const Vec3 rest = obstacle.landing ? obstacle.landing->point + size * up : start;
    const auto from = scene.lens.to_window(start);
    const auto probe = scene.lens.to_window(rest);
    if (!from || !probe) return;

    // An overlay, because the probe is usually under the player or inside a wall.
    Pen& pen = scene.pen;
    const double line = pen.line_height();
    const double pixels = std::max(size * scene.lens.pixels_per_metre(rest), 0.45 * line);
    const Colour colour = obstacle.is_step ? palette::green : palette::sky;
    const Vec2 note = *probe + Vec2{0, pixels + 2.2 * line};
    pen.line(*probe, note, colour, 1.5);
    pen.dashed(*from, *probe, palette::text);
    pen.ring(*from, pixels, palette::text, 1);
    if (obstacle.landing) pen.disc(*probe, pixels, colour);
    pen.label(note, probe_in_words(obstacle) + ": " + obstacle_in_words(obstacle), colour,
              Side::Below);
}

std::string obstacle_in_words(const Obstacle& obstacle) {
    return fmt::format("{}, {:.2f} m up", obstacle.is_step ? "a step" : "a wall", obstacle.height);
}
