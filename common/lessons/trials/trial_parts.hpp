#pragma once

// What the 3D trials are made of.

#include <fmt/format.h>

#include <algorithm>
#include <glm/trigonometric.hpp>
#include <initializer_list>

#include "lessons/trials/trial.hpp"
#include "seamless/shapes/rotation.hpp"

namespace seamless::lessons::trials {

using Path = TrialPath;
using Fault = TrialFault;
using Verdict = TrialVerdict;

// In metres. It leaves room for a controller that keeps a thin gap round its player.
inline constexpr double slack = 0.005;

// ---- Levels ----

inline Piece block(Vec3 low, Vec3 high, PieceMotion motion = {}) {
    Piece piece{.box = {(low + high) / 2.0, (high - low) / 2.0}, .motion = motion};
    if (moves(piece)) piece.type = PieceType::MovingBox;
    return piece;
}

inline Piece wide_floor() {
    return block({-8, -1, -4}, {14, 0, 4});
}

// A thick slab whose top has `point` in its middle, and is rotated by these angles, in degrees.
inline Piece slab(Vec3 point, Vec3 angles, double half_length = 8, double half_width = 3) {
    const Axes axes = axes_from_rot(glm::radians(angles));
    return {{point - 0.5 * axes.y, {half_length, 0.5, half_width}, axes}};
}

// It passes through the origin, and rises towards +x.
inline Piece ramp(double degrees) {
    return slab(Vec3{0}, {0, 0, degrees});
}

// ---- Players and their input ----

// A ball of radius 0.5, which runs at 4 m/s and jumps 1.6 m.
inline PlayerSettings ball_at(Vec3 start, double speed = 4) {
    return {.start = start,
            .radius = 0.5,
            .max_speed = speed,
            .inertia = 0,
            .jump_speed = 8,
            .gravity = 20};
}

inline PlayerSettings ball_on_ramp(double degrees, double along, double speed = 4) {
    const Axes axes = ramp(degrees).box.axes;
    return ball_at(along * axes.x + 0.5 * axes.y, speed);
}

struct Hold {
    int steps = 0;
    double x = 0;
    double z = 0;
    bool jump = false;
};

inline constexpr Hold wait{10};
inline constexpr Hold leap{1, 0, 0, true};

inline std::vector<Input> keys(std::initializer_list<Hold> holds) {
    std::vector<Input> inputs;
    for (const Hold hold : holds)
        inputs.insert(inputs.end(), hold.steps, {hold.x, hold.z, hold.jump});
    return inputs;
}

// ---- Judging ----

inline std::string place(Vec3 point) {
    const Vec3 shown = round(point * 1000.0) / 1000.0 + 0.0;  // no "-0.000"
    return fmt::format("({:.3f}, {:.3f}, {:.3f})", shown.x, shown.y, shown.z);
}

inline double highest(const Path& path) {
    return std::ranges::max(path, {}, [](const TrialMoment& at) { return at.position.y; })
        .position.y;
}

// A gap may move it away from a floor and from a wall at once.
inline constexpr double near_enough = 2 * slack;

inline Verdict ends_at(const Path& path, Vec3 wanted, const char* why,
                       double within = near_enough) {
    if (distance(path.back().position, wanted) <= within) return {};
    return Fault{fmt::format("It ended at {}, and should end at {}.", place(path.back().position),
                             place(wanted)),
                 why};
}

// A judge that asks only where the run ends.
inline auto must_end_at(Vec3 wanted, const char* why, double within = near_enough) {
    return [=](const Path& path) { return ends_at(path, wanted, why, within); };
}

inline Verdict keeps_to_ground(const Path& path, const char* why) {
    for (std::size_t step = wait.steps; step < path.size(); ++step) {
        if (path[step].is_on_ground) continue;
        return Fault{fmt::format("It had no ground at {}.", place(path[step].position)), why};
    }
    return {};
}

inline Verdict comes_to_rest(const Path& path, const char* why) {
    for (std::size_t step = path.size() - 10; step < path.size(); ++step) {
        const double moved = distance(path[step].position, path[step - 1].position);
        if (moved < 1e-4) continue;
        return Fault{fmt::format("It should be at rest, but moves {:.2f} mm in a step, at {}.",
                                 1000 * moved, place(path[step].position)),
                     why};
    }
    return {};
}

inline Verdict first_of(std::initializer_list<Verdict> verdicts) {
    for (const Verdict& verdict : verdicts) {
        if (verdict) return verdict;
    }
    return {};
}

// A closed yard with a ramp, a low step and a leaning pillar, and a run that meets them all.
std::vector<Piece> yard();
std::vector<Input> round_the_yard();

// Each topic's trials.
std::vector<Trial> of_contacts();
std::vector<Trial> of_seams_and_corners();
std::vector<Trial> of_speed_and_ground();
std::vector<Trial> of_falls();
std::vector<Trial> of_slopes();
std::vector<Trial> of_steps();
std::vector<Trial> of_platforms();
std::vector<Trial> of_capsules();
std::vector<Trial> of_awkward_places();

}  // namespace seamless::lessons::trials
