#include "support/course.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "lessons/controller/runner.hpp"
#include "lessons/instruments/as_mesh.hpp"
#include "seamless/shapes/rotation.hpp"
#include "seamless/shapes/sphere_box.hpp"
#include "seamless/shapes/turn.hpp"
#include "seamless/world/cut.hpp"
#include "support/dice.hpp"
#include "support/spine.hpp"

namespace seamless {

namespace {

std::string triple(Vec3 v) {
    return fmt::format("{},{},{}", v.x, v.y, v.z);
}

// What the stage leaves out.
std::string comment_on(const CourseBox& box) {
    std::string words;
    if (box.rounding > 0) words += fmt::format(" rounded by {}", box.rounding);
    if (box.triangles) words += " as triangles";
    if (const auto& change = box.change) {
        words += fmt::format(" steps {} to {}, sways {} at {}, turns {}", change->added_at,
                             change->removed_at, triple(change->sway), change->sway_rate,
                             triple(change->turning));
    }
    return words.empty() ? "" : " <!--" + words + " -->";
}

std::string xml_of(const CourseBox& box) {
    const auto& [velocity, period, spin] = box.motion;
    std::string type = box.size.z == 0 ? "TilingPlate" : "TilingFixedBox";
    std::string motion;
    if (moves(piece_of(box))) {
        type = "MovingBox";
        motion = fmt::format(R"( Velocity="{}" Spin="{}")", triple(velocity), spin);
        if (period > 0) motion += fmt::format(R"( Period="{}")", period);
    }
    return fmt::format("<GameObject Type=\"{}\" Scale=\"{}\" Rot=\"{}\" Pos=\"{}\"{}/>{}\n", type,
                       triple(box.size), triple(box.rot), triple(box.pos), motion, comment_on(box));
}

// Somewhere in the room, and clear of the middle, where the player starts.
Vec3 random_spot(Dice& dice) {
    const Vec3 out{dice.between(3, 5), dice.between(-0.6, 0.8), 0};
    return turn_about_y(out, dice.between(0, 7));
}

CourseBox random_obstacle(Dice& dice) {
    CourseBox box{random_spot(dice), dice.vector(0.3, 2.8)};
    switch (dice.whole(0, 3)) {
        case 0: box.rot = dice.vector(-3, 3); break;
        case 1: box.rot = dice.vector(-0.4, 0.4); break;
        case 2:  // a step
            box.pos.y = 0;
            box.size.y = dice.between(0.002, 0.9);
            box.rot.y = dice.between(0, 3);
            break;
        default:  // a plate
            box.rot = dice.vector(-3, 3);
            box.size.z = 0;
    }
    return box;
}

}  // namespace

Piece piece_of(const CourseBox& box) {
    const Piece piece{.box = {box.pos, box.size / 2.0, axes_from_rot(box.rot)},
                      .motion = box.motion,
                      .rounding = box.rounding};
    return box.triangles ? cut_pieces({as_mesh(piece)}, *box.triangles, 2).front() : piece;
}

std::vector<Piece> pieces_of(const Course& course) {
    std::vector<Piece> pieces;
    pieces.reserve(course.boxes.size());
    for (const CourseBox& box : course.boxes) pieces.push_back(piece_of(box));
    return pieces;
}

Mover mover_of(const Actor& actor, const World& world) {
    const Momentum& momentum = actor.notes.momentum;
    return {.body = {actor.position, actor.velocity + momentum.drift},
            .grounded = actor.ground.has_value(),
            .wedged = actor.wedged,
            .crushed = actor.notes.crushed,
            .time = world.time(),
            .climb = momentum.climb};
}

Path run_course(const Course& course, int chapter) {
    Runner runner = start_runner(World(pieces_of(course)), course.player);
    Path path{mover_of(runner.actor, runner.world)};
    for (int step = 1; step <= course.steps; ++step) {
        step_runner(runner, controller_after(chapter), course.player, input_at(course.script, step),
                    1.0 / course.hz);
        path.push_back(mover_of(runner.actor, runner.world));
        path.back().crouching = runner.crouching;
    }
    return path;
}

Course cut_course(Course course, std::uint64_t seed, int halvings) {
    std::vector<CourseBox> parts;
    for (const CourseBox& box : course.boxes) {
        for (const Piece& part : cut_pieces({piece_of(box)}, seed++, halvings)) {
            CourseBox& cut = parts.emplace_back(box);
            cut.pos = part.box.centre;
            cut.size = 2.0 * part.box.half_size;
        }
    }
    Dice dice(seed);
    for (int i = 1; i < std::ssize(parts); ++i) std::swap(parts[i], parts[dice.whole(0, i)]);
    course.boxes = parts;
    return course;
}

double path_deviation(const Path& a, const Path& b) {
    double worst = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const double gap = distance(a[i].body.position, b[i].body.position);
        if (std::isnan(gap)) return std::numeric_limits<double>::infinity();
        worst = std::max(worst, gap);
    }
    return worst;
}

double deepest_overlap(const Course& course, const Path& path) {
    double worst = 0;
    for (const Piece& piece : pieces_of(course)) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            if (path[i].crushed && moves(piece)) continue;
            const double height = (path[i].crouching ? 0.6 : 1) * course.player.height;
            const Capsule player = capsule_at(path[i].body.position, course.player.radius, height);
            const double gap = spine_distance(player, pose_at(piece, path[i].time));
            worst = std::max(worst, course.player.radius + piece.rounding - gap);
        }
    }
    return worst;
}

std::string reproduction(const Course& course) {
    const PlayerSettings& p = course.player;
    std::string text = "stage.xml:\n<GameStage>\n";
    for (const CourseBox& box : course.boxes) text += xml_of(box);
    text += fmt::format(
        "<GameObject Type=\"Player\" Pos=\"{}\" Radius=\"{}\" MaxSpeed=\"{}\" Inertia=\"{}\" "
        "JumpSpeed=\"{}\" Gravity=\"{}\" SlopeLimit=\"{}\" StepHeight=\"{}\" "
        "Height=\"{}\"/>\n</GameStage>\n",
        triple(p.start), p.radius, p.max_speed, p.inertia, p.jump_speed, p.gravity, p.slope_limit,
        p.step_height, std::max(p.height, 2 * p.radius));
    for (const Vec3 start : course.companions)
        text += "<!-- an actor at " + triple(start) + " -->\n";
    text += "\ninput.csv:\nstep,x,z,jump\n";
    for (const auto& [step, input] : course.script) {
        text += fmt::format("{},{},{},{:d}\n", step, input.x, input.z, input.jump);
    }
    return text + fmt::format("\n--stage stage.xml --input input.csv --steps {} --hz {}\n",
                              course.steps, course.hz);
}

Course random_course(std::uint64_t seed, Vec3 origin) {
    Dice dice(seed);
    Course course{.boxes = {{{0, -0.5, 0}, {14, 1, 14}},
                            {{0, 3.5, 0}, {14, 1, 14}},
                            {{6.5, 1.5, 0}, {1, 5, 14}},
                            {{-6.5, 1.5, 0}, {1, 5, 14}},
                            {{0, 1.5, 6.5}, {14, 5, 1}},
                            {{0, 1.5, -6.5}, {14, 5, 1}}},
                  .steps = 240};
    for (int i = 0; i < 10; ++i) course.boxes.push_back(random_obstacle(dice));
    const double yaw = dice.whole(0, 1) * dice.between(0, 7);
    for (CourseBox& box : course.boxes) {
        box.pos = origin + turn_about_y(box.pos, yaw);
        box.rot.y += yaw;
    }
    course.player = {.start = origin + Vec3{0, 0.7, 0} + dice.vector(-0.05, 0.05),
                     .radius = dice.between(0.1, 0.6),
                     .max_speed = dice.between(2, 20),
                     .inertia = dice.whole(0, 1) * dice.between(0, 0.5),
                     .jump_speed = dice.between(3, 10),
                     .gravity = 20};
    for (int step = 1; step < course.steps; step += dice.whole(10, 50)) {
        const Vec3 heading = turn_about_y({0.999, 0, 0}, dice.between(0, 7));
        course.script.push_back({step, {heading.x, heading.z, dice.whole(0, 1) == 1}});
    }
    return course;
}

Course random_moving_course(std::uint64_t seed) {
    Course course = random_course(seed);
    Dice dice(~seed);
    for (int i = 0; i < 4; ++i) {
        CourseBox box{random_spot(dice), dice.vector(0.3, 2.8), dice.vector(-0.3, 0.3)};
        box.motion = {dice.vector(-3, 3), dice.between(0.5, 3), dice.whole(0, 1) * 1.5};
        course.boxes.push_back(box);
    }
    return course;
}

}  // namespace seamless
