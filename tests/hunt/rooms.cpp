#include "hunt/rooms.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "seamless/shapes/turn.hpp"
#include "seamless/world/piece.hpp"
#include "support/dice.hpp"

namespace seamless {

namespace {

const Bounds room_space{{-4, 0, -4}, {4, 5, 4}};

double one_of(Dice& dice, std::initializer_list<double> choices) {
    return choices.begin()[dice.whole(0, static_cast<int>(choices.size()) - 1)];
}

std::vector<CourseBox> shell(double thickness) {
    const Vec3 middle = (room_space.low + room_space.high) / 2.0;
    std::vector<CourseBox> walls;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {-1, 1}) {
            CourseBox wall{middle, room_space.high - room_space.low + 2 * thickness};
            wall.pos[axis] += side * (wall.size[axis] - thickness) / 2;
            wall.size[axis] = thickness;
            walls.push_back(wall);
        }
    }
    return walls;
}

CourseBox aligned_box(Dice& dice) {
    const auto quarters = [&](int low, int high) { return dice.whole(low, high) / 4.0; };
    const Vec3 size{quarters(1, 12), quarters(1, dice.whole(1, 8)), quarters(1, 12)};
    const Vec3 corner{quarters(-18, 14), quarters(0, dice.whole(0, 8)), quarters(-18, 14)};
    return {corner + size / 2.0, size};
}

CourseBox turned_box(Dice& dice) {
    CourseBox box{{dice.between(-4, 4), dice.between(-0.5, 1.5), dice.between(-4, 4)},
                  dice.vector(0.2, 3)};
    switch (dice.whole(0, 4)) {
        case 0: box.rot = dice.vector(-3, 3); break;
        case 1: box.rot = dice.vector(-0.5, 0.5); break;
        case 2: box.rot.y = dice.between(-3, 3); break;
        case 3:  // a kerb
            box.pos.y = 0;
            box.size.y = dice.between(0.002, 0.8);
            box.rot.y = dice.between(-3, 3);
            break;
        default:  // a plate
            box.rot = dice.vector(-3, 3);
            box.size.z = 0;
    }
    return box;
}

CourseBox platform(Dice& dice, bool spinning) {
    CourseBox box = turned_box(dice);
    box.size.z = dice.between(0.2, 3);
    if (spinning) box.motion.spin = dice.between(-2, 2);
    if (!spinning || dice.whole(0, 1) == 1) {
        box.motion.velocity = dice.vector(-3, 3);
        box.motion.period = dice.between(0.5, 4);
        for (int axis = 0; axis < 3; ++axis) box.motion.velocity[axis] *= dice.whole(0, 1);
    }
    return box;
}

PlayerSettings random_player(Dice& dice) {
    const double radius = one_of(dice, {0.125, 0.25, 0.3, 0.5});
    return {.radius = radius,
            .max_speed = one_of(dice, {1, 3, 6, 10, 20}),
            .inertia = one_of(dice, {0, 0.1, 0.2, 0.5}),
            .jump_speed = one_of(dice, {4, 6, 8}),
            .gravity = one_of(dice, {9.8, 20}),
            .slope_limit = one_of(dice, {45, 45, 30, 60}),
            .step_height = radius * one_of(dice, {0.6, 0.6, 0.6, 0.2, 1.2})};
}

// Half of the headings are those of a keyboard, which run exactly along aligned walls.
Script random_script(Dice& dice, int steps, int hz) {
    Script script;
    for (int step = 1; step <= steps; step += dice.whole(hz / 5, hz)) {
        const double eighths = dice.whole(0, 1) == 1 ? dice.whole(0, 7) : dice.between(0, 8);
        const Vec3 heading = turn_about_y({1, 0, 0}, eighths * std::numbers::pi / 4);
        const double effort = dice.whole(0, 9) == 0 ? 0 : 1;
        script.push_back({step, {effort * heading.x, effort * heading.z, dice.whole(0, 2) == 0}});
    }
    return script;
}

Vec3 free_spot(Dice& dice, const Course& course) {
    Course standing{.boxes = course.boxes, .player = course.player};
    while (true) {
        const Mover mover{
            {{dice.between(-3.4, 3.4), dice.between(0.5, 4), dice.between(-3.4, 3.4)}}};
        if (deepest_overlap(standing, {mover, mover}) == 0) return mover.body.position;
    }
}

// Any but the shell may come late, go early, and sway along a curve while it turns about any axis.
void make_changes(Dice& dice, Course& course) {
    for (CourseBox& box : std::span(course.boxes).subspan(shell_boxes)) {
        if (moves(piece_of(box)) || dice.whole(0, 1) == 0) continue;
        Change& change = box.change.emplace(piece_of(box).box);
        if (dice.whole(0, 2) == 0) change.added_at = dice.whole(1, course.steps);
        if (dice.whole(0, 2) == 0)
            change.removed_at = dice.whole(change.added_at + 1, course.steps + 1);
        if (dice.whole(0, 2) == 0) continue;
        change.sway = dice.vector(-1.5, 1.5);
        change.sway_rate = dice.between(0.2, 3);
        if (dice.whole(0, 1) == 1) change.turning = dice.vector(-1, 1);
    }
}

// Rounds some of the furniture, and gives a kerb or two a bevel. That is a bar set cornerwise in
// the nose, between a block that is too low to reach the top and one too short to reach the front.
void soften_edges(Dice& dice, Course& course) {
    for (CourseBox& box : std::span(course.boxes).subspan(shell_boxes)) {
        if (dice.whole(0, 2) == 0) box.rounding = one_of(dice, {0.005, 0.02, 0.1, 0.25});
    }
    for (int kerbs = dice.whole(1, 3); kerbs > 0; --kerbs) {
        const double bevel = one_of(dice, {0.005, 0.02, 0.05});
        const double top = bevel + dice.between(0.01, 0.4);
        const Vec3 nose{dice.between(-3, 3), 0, dice.between(-3, 3)};
        const double yaw = dice.between(-3, 3);
        const auto add = [&](double x, double y, double width, double height, double roll) {
            course.boxes.push_back(
                {nose + turn_about_y({x, y, 0}, yaw), {width, height, 3}, {0, yaw, roll}});
        };
        add(1, 0, 2, 2 * (top - bevel), 0);
        add(1 + bevel / 2, 0, 2 - bevel, 2 * top, 0);
        const double side = std::numbers::sqrt2 * bevel;
        add(bevel, top - bevel, side, side, std::numbers::pi / 4);
    }
}

void add_companions(Dice& dice, Course& course) {
    const double room = std::max(2 * course.player.radius, course.player.height);
    for (int i = 0; i < 3; ++i) {
        const Vec3 spot = free_spot(dice, course);
        const auto is_taken = [&](Vec3 other) { return distance(other, spot) < room; };
        if (is_taken(course.player.start) || std::ranges::any_of(course.companions, is_taken))
            continue;
        course.companions.push_back(spot);
    }
}

// Other actors, standing about.
void add_balls(Dice& dice, Course& course) {
    for (int i = 0; i < 6; ++i) {
        const double radius = one_of(dice, {course.player.radius, 0.125, 0.5, 1});
        const Vec3 place{dice.between(-4, 4), radius, dice.between(-4, 4)};
        const double reach = radius + std::max(course.player.radius, course.player.height);
        if (distance(place, course.player.start) < reach + course.player.height) continue;
        const Vec3 spine = course.player.height / 2 * up;
        course.boxes.push_back({.pos = place + spine / 2.0, .size = spine, .rounding = radius});
    }
}

}  // namespace

Room random_room(std::uint64_t seed) {
    Dice dice(seed);
    const auto furniture = static_cast<Furniture>(seed % 4);
    Course course{.boxes = shell(one_of(dice, {0.01, 1})), .player = random_player(dice)};
    for (int i = dice.whole(4, 14); i > 0; --i) {
        course.boxes.push_back(furniture == Furniture::Aligned ? aligned_box(dice)
                                                               : turned_box(dice));
    }
    for (int i = furniture < Furniture::Moving ? 0 : dice.whole(1, 4); i > 0; --i) {
        course.boxes.push_back(platform(dice, furniture == Furniture::Spinning));
    }
    if (seed / 16 % 2 == 1) course.player.height = course.player.radius * one_of(dice, {2.5, 4, 6});
    if (seed / 64 % 2 == 1) soften_edges(dice, course);
    course.player.start = free_spot(dice, course);
    course.hz = static_cast<int>(one_of(dice, {20, 30, 60, 120, 240, 1000}));
    course.steps = 4 * course.hz;
    course.script = random_script(dice, course.steps, course.hz);
    const bool is_a_game = seed / 8 % 2 == 1;
    if (is_a_game && furniture != Furniture::Aligned) add_balls(dice, course);

    if (seed / 128 % 2 == 1) add_companions(dice, course);

    const Vec3 origin = seed / 4 % 2 == 0 ? Vec3{0} : Vec3{10'000, 0, 10'000};
    for (CourseBox& box : course.boxes) box.pos += origin;
    course.player.start += origin;
    for (Vec3& start : course.companions) start += origin;
    if (is_a_game && furniture >= Furniture::Moving) make_changes(dice, course);
    return {
        course, {room_space.low + origin, room_space.high + origin}, furniture, seed / 32 % 2 == 1};
}

}  // namespace seamless
