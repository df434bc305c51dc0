// Chapter 15: being carried, pushed and crushed, and jumping off.

#include "lessons/trials/trial_parts.hpp"

namespace seamless::lessons::trials {

namespace {

Piece deck(PieceMotion motion) {
    return block({-3, -0.5, -3}, {3, 0, 3}, motion);
}

const char* const not_carried =
    "The ground must carry the player: add me.solid.travel for its piece, at the foot's own place, "
    "once in each step.";

Verdict is_never_crushed(const Path& path) {
    const auto crushed = std::ranges::find(path, true, &TrialMoment::is_crushed);
    if (crushed == path.end()) return {};
    return Fault{fmt::format("It was crushed at {}, where it had room.", place(crushed->position)),
                 "Move the platforms and the player together, a slice at a time, with "
                 "me.solid.set_progress, and push clear after each slice."};
}

Verdict judge_lift(const Path& path) {
    return first_of({is_never_crushed(path), keeps_to_ground(path, not_carried),
                     ends_at(path, {0, 0.5 + 1.5, 0}, not_carried)});
}

auto must_be_pushed_to(double x) {
    return [=](const Path& path) {
        return first_of({is_never_crushed(path),
                         ends_at(path, {x, 0.5, 0},
                                 "A wall that moves must push the player clear, in slices no "
                                 "longer than a stride.")});
    };
}

// The press touches it after one second.
Verdict judge_press(const Path& path) {
    const auto first = std::ranges::find(path, true, &TrialMoment::is_crushed) - path.begin();
    const bool stays = distance(path.back().position, path.front().position) < slack;
    if (first >= 60 && first <= 62 && stays) return {};
    if (first == std::ssize(path)) {
        return Fault{"It was never crushed.",
                     "Pose the platforms with me.solid.set_progress. When no push clears both the "
                     "press and the floor, set ride.crushed and leave the foot where it is."};
    }
    return Fault{fmt::format("It was crushed on step {}, and ended at {}. It should be "
                             "crushed on step 61, and not move.",
                             first, place(path.back().position)),
                 "When no push clears both the press and the floor, set ride.crushed and leave the "
                 "foot where it is."};
}

Verdict judge_hop(const Path& path) {
    Verdict landing = ends_at(
        path, {4, 0.5, 0},
        path.back().position.x > 4
            ? "It went on past its place. Add momentum.drift once in a step, and clear it on "
              "landing."
            : "In the air it keeps the platform's velocity, as momentum.drift, until it lands.",
        0.11);
    if (landing || std::abs(path[30].velocity.x) < 0.1) return landing;
    return Fault{fmt::format("In the air, with no key held, its velocity.x is {:.1f} m/s.",
                             path[30].velocity.x),
                 "The game would hand that back, and the drift would be added twice. Take "
                 "momentum.drift out of the velocity again, after the move."};
}

Verdict judge_head_start(const Path& path) {
    Verdict end = ends_at(path, {2, 0.5, 0},
                          "The wall's push and its own move were both counted. Take the head "
                          "start that ride.pushed has given it out of the velocity, for this "
                          "step only.");
    if (end || path[1].velocity.x > 3.9) return end;
    return Fault{fmt::format("The push slowed it from 4.0 to {:.1f} m/s.", path[1].velocity.x),
                 "Give the head start back to the velocity, after the move."};
}

// It may take a few steps to find its footing.
Verdict judge_express(const Path& path) {
    const double went = path.back().position.x - path[5].position.x;
    if (std::abs(went - 10) < near_enough) return {};
    return Fault{fmt::format("It went {:.2f} m while the platform went 10.", went),
                 "Each slice carries it only from that slice's start to its end. Those are shares "
                 "from 0 to 1, so beware of dividing one int by another."};
}

auto must_clear_lift(double speed, const char* too_high) {
    return [=](const Path& path) -> Verdict {
        double gap = 0;
        for (std::size_t step = 0; step < path.size(); ++step) {
            gap =
                std::max(gap, path[step].position.y - 0.5 - speed * static_cast<double>(step) / 60);
        }
        if (std::abs(gap - 1.6) < 0.1) return {};
        return Fault{
            fmt::format("It cleared the lift by {:.2f} m, and should clear it by 1.60.", gap),
            gap > 1.6 ? too_high
                      : "As it leaves the ground, add the y of ride.carried to its velocity."};
    };
}

}  // namespace

std::vector<Trial> of_platforms() {
    const PlayerSettings rider = ball_at({0, 0.5, 0});
    const auto wall_at = [](double x, double speed) {
        return std::vector{wide_floor(), block({x - 0.1, 0.01, -2}, {x, 2, 2}, {{speed, 0, 0}})};
    };
    return {{"shuttle",
             15,
             "a platform carries the player along",
             {deck({{2, 0, 0}})},
             rider,
             keys({{60}}),
             must_end_at({2, 0.5, 0}, not_carried, 0.04)},
            {"lift",
             15,
             "the player rides a lift up and down",
             {deck({{0, 3, 0}, 2})},
             rider,
             keys({{90}}),
             judge_lift},
            {"turntable",
             15,
             "a turntable carries the player round",
             {deck({.spin = glm::radians(180.0)})},
             ball_at({2, 0.5, 0}),
             keys({{60}}),
             must_end_at({-2, 0.5, 0}, not_carried, 0.11)},
            {"press",
             15,
             "a press crushes the player, and does not squeeze it through the floor",
             {wide_floor(), block({-2, 2, -2}, {2, 3, 2}, {{0, -1, 0}})},
             rider,
             keys({{80}}),
             judge_press},
            {"pushed", 15, "a moving wall pushes the player", wall_at(-1, 2), rider, keys({{60}}),
             must_be_pushed_to(1.5)},
            {"fast_wall", 15, "a thin wall at 90 m/s does not pass through the player",
             wall_at(-4.1, 90), rider, keys({{10}}), must_be_pushed_to(11.4)},
            {"hop",
             15,
             "a hop on a moving platform lands where it began",
             {deck({{3, 0, 0}})},
             rider,
             keys({wait, leap, {69}}),
             judge_hop},
            {"lift_jump",
             15,
             "a jump from a rising lift is as high as any other",
             {deck({{0, 3, 0}})},
             rider,
             keys({wait, leap, {55}}),
             must_clear_lift(3, "The lift's speed is added only once.")},
            {"head_start", 15, "a run away from a moving wall gains nothing from its push",
             wall_at(-0.5, 3), rider, keys({{30, 1}}), judge_head_start},
            {"express",
             15,
             "a platform at 40 m/s carries the player no further than it goes",
             {deck({{40, 0, 0}})},
             rider,
             keys({{20}}),
             judge_express}};
}

}  // namespace seamless::lessons::trials
