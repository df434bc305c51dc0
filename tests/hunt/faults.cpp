#include "hunt/faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <numbers>

#include "hunt/twins.hpp"
#include "lessons/warm_ups/answers.hpp"
#include "seamless/shapes/sphere_box.hpp"
#include "seamless/shapes/turn.hpp"
#include "seamless/world/piece.hpp"
#include "support/spine.hpp"

namespace seamless {

namespace {

struct Trial {
    const Course& course;
    Game game;
    Path path{game.mover()};
};

std::optional<Finding> inside_or_through(const Game& game, const Actor& actor, const Bounds& room) {
    const Vec3 centre = actor.position;
    const auto step = game.world.steps();
    if (!bounds_contain(room, {centre, centre})) {
        return Finding{Fault::Through, fmt::format("outside the room at step {}", step)};
    }
    for (const PieceId id : game.ids) {
        if (!game.world.contains(id)) continue;
        const Piece& piece = game.world.piece(id);
        if (actor.notes.crushed && moves(piece)) continue;
        const Box box = game.world.pose(id);
        const double reach = actor.radius + piece.rounding;
        const Capsule player = capsule_of(actor);
        if (distance(centre, closest_point(box, centre)) > reach + player.stretch / 2) continue;
        const double depth = reach - spine_distance(player, box);
        if (depth > 1e-8)
            return Finding{Fault::Inside, fmt::format("{} m at step {}", depth, step)};
    }
    return std::nullopt;
}

// A grounded actor must be told of a walkable place that it touches, on the piece that is named.
std::optional<Finding> wrong_ground(const Game& game) {
    const Actor& actor = game.actor;
    if (actor.notes.crushed || !actor.ground) return std::nullopt;
    const Ground& ground = *actor.ground;
    const Piece& piece = game.world.piece(ground.piece);
    if (piece.is_body) return std::nullopt;  // which has moved on since
    const Vec3 on_piece = closest_point(game.world.pose(ground.piece), ground.point);
    if (spine_distance(capsule_of(actor), {ground.point}) < 1.002 * actor.radius &&
        distance(on_piece, ground.point) < piece.rounding + 1e-6 &&
        is_walkable(ground.normal, actor.slope_limit + 0.1)) {
        return std::nullopt;
    }
    return Finding{Fault::Report, fmt::format("at step {}", game.world.steps())};
}

// The player's legs give it MaxSpeed across the ground, and JumpSpeed more than the steepest ground
// gives upwards. Only falling may add to that, and a landing may turn the fall into a skid.
std::optional<Finding> gaining(const Trial& trial) {
    const PlayerSettings& player = trial.course.player;
    const double climb = player.max_speed * std::tan(glm::radians(player.slope_limit));
    double launch_speed = player.max_speed;
    double launch_height = player.start.y;
    for (int step = 1; step <= trial.course.steps; ++step) {
        const Mover& before = trial.path[step - 1];
        const Body& body = trial.path[step].body;
        if (before.grounded || before.wedged) {
            const bool jumped = input_at(trial.course.script, step).jump;
            const Vec3 velocity = before.body.velocity;
            const double run = std::max(std::hypot(velocity.x, velocity.z), player.max_speed);
            // Ground may curve down during the step in which the player leaves it. A long step
            // may rise first, and then no path can tell how steep the way down was.
            const bool is_long = run / trial.course.hz > player.radius / 2;
            const double sank =
                is_long ? -climb : (body.position.y - before.body.position.y) * trial.course.hz;
            const double rise = jumped ? player.jump_speed + std::clamp(before.climb, 0.0, climb)
                                       : std::min({before.climb, std::max(sank, -climb), 0.0});
            launch_speed = std::hypot(run, rise);
            launch_height = before.body.position.y;
        }
        // In a long step it may land on a slope, run down it, and leave again.
        const double speeding = before.body.velocity.y - body.velocity.y;
        if (!before.grounded && length(body.velocity) / trial.course.hz > 2 * player.radius &&
            speeding > 1.01 * player.gravity / trial.course.hz && body.velocity.y < 0) {
            launch_speed = std::max(launch_speed, std::hypot(player.max_speed, climb));
        }
        if (body.velocity.y > 0) {  // a slope may carry a jumper up, as it would a walker
            const double risen = body.position.y - before.body.position.y;
            const double unaided = std::max(before.body.velocity.y, body.velocity.y);
            launch_height += std::max(risen - unaided / trial.course.hz, 0.0);
        }
        const double fall = std::max(launch_height - body.position.y, 0.0);
        const double allowed = std::sqrt(launch_speed * launch_speed + 2 * player.gravity * fall);
        // A step of the fall is made before it is paid for, and steering may add to a slide.
        const bool walking = before.grounded && trial.path[step].grounded;
        const double leeway = walking ? 1e-6 : 0.05 * allowed + player.gravity / trial.course.hz;
        if (length(body.velocity) > allowed + leeway) {
            return Finding{Fault::Gaining, fmt::format("{} m/s at step {}, where {} is allowed",
                                                       length(body.velocity), step, allowed)};
        }
    }
    return std::nullopt;
}

// Holds the last direction until the player is at rest. It has 30 s, which is enough to slide
// slowly along a wall, and must then be getting somewhere.
std::optional<Finding> shaking(Trial& trial) {
    const Vec3& position = trial.game.actor.position;
    const Input held = input_at(trial.course.script, trial.course.steps + 1);
    for (int halves = 1; halves <= 60; ++halves) {
        const Vec3 start = position;
        double longest = 0;
        double travelled = 0;
        for (int step = 0; step < trial.course.hz / 2; ++step) {
            const Vec3 before = position;
            trial.game.step(held);
            longest = std::max(longest, distance(before, position));
            travelled += distance(before, position);
        }
        if (longest < 1e-6) break;
        if (halves == 60 && distance(start, position) < travelled / 2) {
            return Finding{Fault::Shaking, fmt::format("{} m in a step, after 30 s more", longest)};
        }
    }
    return std::nullopt;
}

// A player who has come to rest, and lets go, must be standing on something and touching it.
std::optional<Finding> hovering(Game game, int hz) {
    for (int step = 0; step < hz / 4; ++step) game.step({});
    const Vec3 before = game.actor.position;
    for (int step = 0; step < hz / 4; ++step) game.step({});
    if (distance(before, game.actor.position) > 1e-6) return std::nullopt;
    double gap = INFINITY;
    for (const PieceId id : game.ids) {
        const double far = spine_distance(capsule_of(game.actor), game.world.pose(id));
        gap = std::min(gap, far - game.world.piece(id).rounding - game.actor.radius);
    }
    if (game.actor.ground && gap < 1e-3 * game.actor.radius) return std::nullopt;
    return Finding{Fault::Hovering, fmt::format("at rest {} m from the solid, {}", gap,
                                                game.actor.ground ? "grounded" : "not grounded")};
}

// One of 16 directions, with or without jumping, must move the player by half its radius.
std::optional<Finding> stuck(const Trial& trial) {
    for (int attempt = 0; attempt < 32; ++attempt) {
        const Vec3 heading = turn_about_y({1, 0, 0}, 7 * attempt * std::numbers::pi / 8);
        Game game = trial.game;
        for (int step = 0; step < 2 * trial.course.hz; ++step) {
            game.step({heading.x, heading.z, attempt >= 16 && step % (trial.course.hz / 4) == 0});
            const double moved = distance(trial.game.actor.position, game.actor.position);
            if (moved > trial.course.player.radius / 2) return std::nullopt;
        }
    }
    return Finding{Fault::Stuck, "where it comes to rest"};
}

}  // namespace

std::optional<Finding> find_fault(const Room& room, const Stepper& controller) {
    Trial trial{room.course, Game(room.course, controller)};
    for (int step = 1; step <= room.course.steps; ++step) {
        trial.game.step(input_at(room.course.script, step));
        trial.path.push_back(trial.game.mover());
        const Game& game = trial.game;
        if (auto found = inside_or_through(game, game.actor, room.inside)) return found;
        for (const Actor& companion : game.companions) {
            if (auto found = inside_or_through(game, companion, room.inside)) return found;
        }
        if (auto found = wrong_ground(trial.game)) return found;
    }
    if (room.furniture < Furniture::Moving) {  // platforms may shake, trap or throw a player
        if (auto found = gaining(trial)) return found;
        trial.game.dismiss_companions();
        if (auto found = shaking(trial)) return found;
        if (auto found = hovering(trial.game, room.course.hz)) return found;
        if (auto found = stuck(trial)) return found;
    }
    return compare_twins(room, trial.path, controller);
}

}  // namespace seamless
