#include "hunt/game.hpp"

#include <cmath>
#include <utility>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/rotation.hpp"
#include "seamless/walking/walking_velocity.hpp"
#include "support/spine.hpp"

namespace seamless {

namespace {

// The frame that the whole box is fixed to, once the change has gone on for this long.
Box frame_at(const Change& change, double time) {
    const double phase = change.sway_rate * time;
    const Vec3 shift =
        change.sway * Vec3{std::sin(phase), std::sin(2 * phase), 1 - std::cos(phase)};
    return {change.whole.centre + shift, {}, axes_from_rot(change.turning * time)};
}

Box swayed(const Box& part, const Change& change, const Box& frame) {
    const auto turned = [&](Vec3 v) { return direction_to_world(frame, v); };
    return {to_world(frame, part.centre - change.whole.centre),
            part.half_size,
            {turned(part.axes.x), turned(part.axes.y), turned(part.axes.z)}};
}

}  // namespace

void walk_actor(Actor& actor, const World& world, const PlayerSettings& settings, Input input) {
    actor.velocity = walking_velocity(actor, settings, input, world.dt());
    move_character(actor, world);
}

Game::Game(const Course& course, const Stepper& controller)
    : actor(actor_from(course.player)),
      course_(&course),
      controller_(&controller),
      at_rest_(pieces_of(course)) {
    std::vector<Piece> pieces;
    for (const CourseBox& box : course.boxes) {
        const bool from_the_start = !box.change || box.change->added_at == 0;
        if (from_the_start) pieces.push_back(piece_of(box));
        ids.push_back(PieceId{from_the_start ? pieces.size() : 0});
    }
    world = World(pieces);
    if (course.companions.empty()) return;
    actor.body = world.add(body_of(actor));
    for (const Vec3 start : course.companions) {
        Actor& companion = companions.emplace_back(actor);
        companion.position = start;
        companion.body = world.add(body_of(companion));
    }
}

void Game::step(Input input) {
    const Change* latest = nullptr;
    Box frame;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const auto& change = course_->boxes[i].change;
        if (!change) continue;
        // The parts of a box come together, and most of the time would go on their sines.
        if (!latest || latest->whole.centre != change->whole.centre) {
            frame = frame_at(*change, world.time() + 1.0 / course_->hz);
        }
        latest = &*change;
        apply(*change, at_rest_[i], frame, ids[i]);
    }
    world.advance(1.0 / course_->hz);
    const auto move = [&](Actor& each, Input keys) {
        (*controller_)(each, world, course_->player, keys);
        if (each.body != PieceId{}) world.place(each.body, each.position);
    };
    move(actor, input);
    // Each has the input of the one before, turned by a right angle.
    for (Actor& companion : companions) {
        input = {input.z, -input.x, input.jump};
        move(companion, input);
    }
}

void Game::dismiss_companions() {
    for (const Actor& each : std::exchange(companions, {})) world.remove(each.body);
}

void Game::apply(const Change& change, const Piece& at_rest, const Box& next_frame, PieceId& id) {
    const int step = static_cast<int>(world.steps()) + 1;
    if (step == change.removed_at && world.contains(id)) world.remove(id);
    if (step < change.added_at || step >= change.removed_at) return;

    if (id == PieceId{}) {
        const Box frame = frame_at(change, world.time());
        const auto is_in_the_way = [&](const Actor& each) {
            const double gap =
                spine_distance(capsule_of(each), swayed(change.whole, change, frame));
            return gap < 1.01 * each.radius + at_rest.rounding;
        };
        if (is_in_the_way(actor) || std::ranges::any_of(companions, is_in_the_way)) return;
        Piece added = at_rest;
        added.box = swayed(at_rest.box, change, frame);
        id = world.add(added);
    }
    if (change.sway_rate == 0) return;
    const Box goal = swayed(at_rest.box, change, next_frame);
    world.move_to(id, goal.centre, goal.axes);
}

Path play_game(const Course& course, const Stepper& controller) {
    Game game(course, controller);
    Path path{game.mover()};
    for (int step = 1; step <= course.steps; ++step) {
        game.step(input_at(course.script, step));
        path.push_back(game.mover());
    }
    return path;
}

}  // namespace seamless
