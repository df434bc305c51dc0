// Chapters 13 and 14: speed, ground and walls, and then slopes, steps and ledges.

#include "lessons/trials/trial_parts.hpp"

namespace seamless::lessons::trials {

namespace {

Verdict judge_thin_wall(const Path& path) {
    if (path.back().position.x > 50) {
        return Fault{
            fmt::format("It went {:.0f} m, and its speed allows only 42.", path.back().position.x),
            "Each stride takes only its own share of dt."};
    }
    return ends_at(path, {9.5, 0.5, 0},
                   path.back().position.x > 10
                       ? "It went through the wall. Split the move into strides of less than half "
                         "a radius, and make room after each."
                       : "It stopped short. Each stride starts from where the last one ended.");
}

Verdict judge_standing(const Path& path) {
    return first_of({keeps_to_ground(path, "A slope of 30 degrees is ground."),
                     ends_at(path, path.front().position,
                             "It slid down. A push along a slope's normal is partly sideways, so "
                             "ground must stop a fall by lifting the player straight up.")});
}

Verdict judge_groove_jump(const Path& path) {
    if (highest(path) > path[30].position.y + 1.4) return {};
    return Fault{fmt::format("It could not jump out, from {}.", place(path[30].position)),
                 "Neither face is ground, but together they push straight up, and that is."};
}

Verdict judge_steep(const Path& path) {
    if (highest(path) > 0.5 + slack) {
        return Fault{
            fmt::format("It got {:.0f} mm up a face of 60 degrees.", 1000 * (highest(path) - 0.5)),
            "What is too steep to stand on is a wall, and pushes only horizontally."};
    }
    return ends_at(path, {-0.5 * std::tan(glm::radians(30.0)), 0.5, 1.6},
                   "It should slide along the foot of the face, touching it.", 0.02);
}

// It jumps at the face twice, and then lets go of the keys. It may slide down at any speed.
Verdict judge_steep_jump(const Path& path) {
    const char* const why =
        "A face that is too steep is not ground, so it must not stop a fall, or allow a jump. "
        "Compare the normal's y with me.ground_cosine wherever ground is found.";
    if (highest(path) > 2.2) {
        return Fault{fmt::format("It jumped up the face, to y = {:.2f}.", highest(path)), why};
    }
    const double height = path.back().position.y;
    if (height < 0.5 + slack || height < path[path.size() - 11].position.y - 0.01) return {};
    return Fault{fmt::format("It stayed on the face, at {}.", place(path.back().position)), why};
}

// For a run along ramp(degrees) that should end at this x.
auto must_follow_ramp(double degrees, double x, const char* why) {
    const double angle = glm::radians(degrees);
    return must_end_at({x, x * std::tan(angle) + 0.5 / std::cos(angle), 0}, why, 0.02);
}

// ---- Slopes ----

Verdict judge_downhill(const Path& path) {
    return keeps_to_ground(path,
                           "It hops down the slope. After each stride on the ground, look for "
                           "ground below, and snap down to it.");
}

Verdict judge_crest(const Path& path) {
    return keeps_to_ground(path,
                           "It took off. After each stride on the ground, snap down as far as the "
                           "ground can have fallen away. An edge with ground just beyond it is not "
                           "a ledge.");
}

Verdict judge_uphill_jump(const Path& path) {
    const double angle = glm::radians(35.0);
    double gap = 0;
    for (const TrialMoment& at : path) {
        gap =
            std::max(gap, at.position.y - at.position.x * std::tan(angle) - 0.5 / std::cos(angle));
    }
    if (std::abs(gap - 1.6) < 0.2) return {};
    return Fault{fmt::format("It cleared the slope by {:.2f} m, and should clear it by 1.60.", gap),
                 "The slope was already taking it upwards. Keep that speed in momentum.climb, and "
                 "add it to a jump."};
}

// ---- Steps ----

// Each is 0.25 m high and 0.6 m deep, and the top one is a landing.
std::vector<Piece> staircase() {
    std::vector<Piece> pieces{wide_floor()};
    for (int n = 0; n < 5; ++n)
        pieces.push_back(block({1 + 0.6 * n, 0, -2}, {9, 0.25 * (n + 1), 2}));
    return pieces;
}

// A wall that leans back by a ledge of 5 cm for every 25 cm that it rises.
std::vector<Piece> thin_ledges() {
    std::vector<Piece> pieces{wide_floor()};
    for (int n = 0; n < 8; ++n)
        pieces.push_back(block({1 + 0.05 * n, 0, -2}, {3, 0.25 * (n + 1), 2}));
    return pieces;
}

auto must_get_up(double x, double y) {
    return [=](const Path& path) -> Verdict {
        const Vec3 end = path.back().position;
        if (end.x > x && std::abs(end.y - y) < slack) return {};
        const std::string happened =
            fmt::format("It ended at {}, and should be on top, at y = {:.2f}.", place(end), y);
        if (end.y > 0.74 && end.y < y - 0.2) {
            return Fault{happened,
                         "It got up one step, and not the rest. Measure each from the ground that "
                         "the player is on now."};
        }
        return Fault{happened,
                     "A step's edge feels as steep as a wall. Look down on it from above: if there "
                     "is ground within me.step_height, lift the player over it, and let it stand "
                     "on the edge."};
    };
}

auto must_stay_down(const char* why) {
    return [=](const Path& path) -> Verdict {
        if (highest(path) < 0.55) return {};
        return Fault{fmt::format("It climbed to y = {:.2f}, from 0.50.", highest(path)), why};
    };
}

Verdict judge_stairs_down(const Path& path) {
    return first_of({keeps_to_ground(path,
                                     "Ground that is no more than a step below must catch it, so "
                                     "a stair's edge is not a ledge."),
                     ends_at(path, {-0.5, 0.5, 0}, "Stairs do not change its speed.", 0.1)});
}

Verdict judge_tall_stairs(const Path& path) {
    return keeps_to_ground(path,
                           "Rolling round the edge does not bring it down to the next stair. Snap "
                           "down by as much as me.step_height.");
}

// It jumps while it is on its way over the step's edge.
Verdict judge_stair_jump(const Path& path) {
    if (highest(path) < 0.75 + 1.6 + 0.1) return {};
    return Fault{
        fmt::format("It rose {:.2f} m above the step, and a jump is 1.60.", highest(path) - 0.75),
        "Being lifted over an edge is not a speed to jump with. Let momentum.climb be no "
        "more than the slope of the step's top gives."};
}

// A fall from rest has gone g t^2 / 2, and is going at sqrt(2 g h).
Verdict judge_ledge(const Path& path) {
    for (std::size_t step = 2; step < path.size() && path[step].position.y > -1; ++step) {
        const double speed = 60 * (path[step - 1].position.y - path[step].position.y);
        const double before = 60 * (path[step - 2].position.y - path[step - 1].position.y);
        if (speed - before < 20.0 / 60 + 0.1 && before - speed < 0.1) continue;
        return Fault{fmt::format("At {}, its fall went from {:.2f} to {:.2f} m/s in one step.",
                                 place(path[step].position), before, speed),
                     "Snapping dragged it round the edge faster than it would fall. With no stair "
                     "below, let go of the ground."};
    }
    if (path.back().position.y < -1) return {};
    return Fault{"It did not fall.", "With no ground within reach, a stride is one in the air."};
}

}  // namespace

std::vector<Trial> of_speed_and_ground() {
    const Vec3 start{0, 0.5, 0};
    const double foot_of_ramp = ball_on_ramp(30, -5).start.x;
    return {
        {"thin_wall",
         13,
         "at 500 m/s, a wall with no thickness stops the player",
         {wide_floor(), block({10, 0, -2}, {10, 2, 2})},
         ball_at(start, 500),
         keys({wait, {5, 1}, wait}),
         judge_thin_wall},
        {"sprint",
         13,
         "at 120 m/s, the player covers 2 m in every step",
         {wide_floor()},
         ball_at(start, 120),
         keys({wait, {5, 1}}),
         must_end_at({10, 0.5, 0}, "The strides' times must add up to dt.")},
        {"stand",
         13,
         "the player stands still on a slope",
         {ramp(30)},
         ball_on_ramp(30, 0),
         keys({{90}}),
         judge_standing},
        {"groove",
         13,
         "the player can jump out of a groove between two steep faces",
         {slab(Vec3{0}, {0, 0, 60}, 2), slab(Vec3{0}, {0, 0, -60}, 2)},
         ball_at({0.05, 1.3, 0}),
         keys({{30}, leap, {30}}),
         judge_groove_jump},
        {"uphill",
         13,
         "the player keeps its horizontal speed up a slope",
         {ramp(30)},
         ball_on_ramp(30, -5),
         keys({wait, {90, 1}}),
         must_follow_ramp(30, foot_of_ramp + 6,
                          "The slope pushed it back. Ground only lifts the player, and leaves x "
                          "and z alone.")},
        {"steep",
         13,
         "the player cannot run up a face that is too steep",
         {wide_floor(), ramp(60)},
         ball_at({-2, 0.5, -2}),
         keys({wait, {90, 0.8, 0.6}}),
         judge_steep}};
}

std::vector<Trial> of_falls() {
    const PlayerSettings hailstone{.start = {0, 9, 0}, .radius = 0.05, .gravity = 600};
    return {{"plunge",
             13,
             "at 100 m/s, a floor with no thickness stops a small player",
             {block({-2, 0, -2}, {2, 0, 2})},
             hailstone,
             keys({{11}}),
             must_end_at({0, 0.05, 0},
                         "A fall needs strides too. Count them from the whole velocity, and "
                         "measure them in radii, not in metres.")},
            {"steep_jump",
             13,
             "the player cannot stand on a face that is too steep, or jump up it",
             {wide_floor(), ramp(60)},
             ball_at({-1, 0.5, 0}),
             keys({wait, {1, 1, 0, true}, {30, 1}, {1, 1, 0, true}, {10, 1}, {50}}),
             judge_steep_jump}};
}

std::vector<Trial> of_slopes() {
    return {{"downhill",
             14,
             "the player keeps to the ground down a slope",
             {ramp(30)},
             ball_on_ramp(30, 6, 6),
             keys({wait, {90, -1}}),
             judge_downhill},
            {"crest",
             14,
             "the player keeps to the ground over the crest of a hill",
             {slab({-3.464, -2, 0}, {0, 0, 30}, 4), slab({3.464, -2, 0}, {0, 0, -30}, 4)},
             ball_at({-3.25, -1.299, 0}, 6),
             keys({wait, {65, 1}}),
             judge_crest},
            {"uphill_jump",
             14,
             "a jump up a slope is as high as one on the flat",
             {ramp(35)},
             ball_on_ramp(35, -6, 6),
             keys({wait, {20, 1}, {1, 1, 0, true}, {55, 1}}),
             judge_uphill_jump}};
}

std::vector<Trial> of_steps() {
    const Vec3 start{0, 0.5, 0};
    const auto step_of = [](double height) {
        return std::vector{wide_floor(), block({1, 0, -2}, {9, height, 2})};
    };
    const char* const too_high =
        "A step's top must be within me.step_height of the ground that the player is on.";
    const char* const looks_flat =
        "The deeper an edge is met, the flatter its normal, until it passes for ground. An edge "
        "that is higher than a step is a wall, whatever its normal.";
    PlayerSettings short_legs = ball_at(start, 13);
    short_legs.step_height = 0.05;
    PlayerSettings long_legs = ball_at({4, 1.45, 0}, 3);
    long_legs.radius = 0.2;
    long_legs.step_height = 0.3;
    return {
        {"step", 14, "the player walks up a low step", step_of(0.25), ball_at(start),
         keys({wait, {40, 1}}), must_get_up(2, 0.75)},
        {"slow_step", 14, "the player creeps up a low step", step_of(0.25),
         ball_at({0.4, 0.5, 0}, 0.3), keys({wait, {180, 1}}), must_get_up(1.05, 0.75)},
        {"stairs", 14, "the player runs up stairs", staircase(), ball_at(start),
         keys({wait, {80, 1}}), must_get_up(4.5, 1.75)},
        {"high_step", 14, "the player does not walk up a step that is too high", step_of(0.35),
         ball_at(start), keys({wait, {40, 1}}), must_stay_down(too_high)},
        {"thin_ledges", 14, "the player does not walk up a wall of thin ledges", thin_ledges(),
         ball_at(start), keys({wait, {60, 1}}),
         must_stay_down("A ledge with no room for a toe is not a step. Look down on it from a "
                        "quarter of a radius or more, so that the wall behind it is nearer.")},
        {"fast_step", 14, "speed does not get the player up a step that is too high", step_of(0.15),
         short_legs, keys({wait, {20, 1}}), must_stay_down(looks_flat)},
        {"ledge",
         14,
         "the player runs off a ledge, and falls as a thrown ball would",
         {block({-3, -3, -2}, {1, 0, 2}), block({-3, -4, -2}, {8, -3, 2})},
         ball_at(start),
         keys({wait, {50, 1}}),
         judge_ledge},
        {"stairs_down", 14, "the player keeps to the ground down stairs", staircase(),
         ball_at({4.5, 1.75, 0}), keys({wait, {75, -1}}), judge_stairs_down},
        {"tall_stairs", 14,
         "the player keeps to the ground down stairs that are taller than its radius", staircase(),
         long_legs, keys({wait, {85, -1}}), judge_tall_stairs},
        {"stair_jump", 14, "a jump from a step's edge is no higher than any other", step_of(0.25),
         ball_at(start), keys({wait, {10, 1}, {1, 1, 0, true}, {45, 1}}), judge_stair_jump}};
}

}  // namespace seamless::lessons::trials
