// Chapter 17: a player with a head, and the awkward places that real levels have.

#include "lessons/trials/trial_parts.hpp"

namespace seamless::lessons::trials {

namespace {

// It is 1.8 m tall.
PlayerSettings person_at(Vec3 feet, double speed = 4) {
    PlayerSettings person = ball_at(feet + 0.9 * up, speed);
    person.radius = 0.3;
    person.height = 1.8;
    return person;
}

const char* const no_spine = "Ask for the point that is nearest to the whole spine: pass me.spine.";

Verdict judge_sloping_ceiling(const Path& path) {
    if (highest(path) > 1.7) {
        return Fault{"Its head went into the ceiling.",
                     "Every question about where the player fits needs me.spine, in the air too."};
    }
    return ends_at(path, {0, 0.9, 0},
                   "The ceiling pushed it sideways. One that is flat enough to be ground, upside "
                   "down, should stop a rise as the ground stops a fall.");
}

Verdict judge_sinking_ceiling(const Path& path) {
    const auto top = std::ranges::max_element(path.begin(), path.end() - 1, {},
                                              [](const auto& at) { return at.position.y; });
    if (top->velocity.y < -2.9 || (top + 1)->velocity.y < -2.9) return {};
    return Fault{fmt::format("It met a ceiling that sinks at 3 m/s, and left it at {:.2f} m/s.",
                             -(top + 1)->velocity.y),
                 "It sticks to the ceiling until gravity catches up. Give it the ceiling's speed."};
}

// It runs at 4 m/s for two seconds, from a floor into a groove that rises at 20 degrees.
Verdict judge_gutter(const Path& path) {
    if (path.back().position.x > 5.5) return {};
    return Fault{
        fmt::format("It got to x = {:.2f}, and should get to about 6.", path.back().position.x),
        "Each face is a wall, and together they bar the way. But their crease is gentle "
        "enough to walk up, so lift the foot into it."};
}

std::vector<Piece> gutter() {
    std::vector<Piece> faces{wide_floor()};
    const Axes tilt = axes_from_rot({0, 0, glm::radians(20.0)});
    for (const double side : {55, -55}) {
        const Axes lean = axes_from_rot({glm::radians(side), 0, 0});
        const auto tilted = [&](Vec3 v) { return v.x * tilt.x + v.y * tilt.y + v.z * tilt.z; };
        const Axes axes{tilted(lean.x), tilted(lean.y), tilted(lean.z)};
        faces.push_back({{3.0 * axes.x - 0.5 * axes.y, {6, 0.5, 0.8}, axes}});
    }
    return faces;
}

// With nothing to brake it, it would slide 7.5 m down in this second.
Verdict judge_slide(const Path& path) {
    const double fallen = path.front().position.y - path.back().position.y;
    if (fallen > 4) return {};
    return Fault{
        fmt::format("In a second it slid down {:.2f} m, and should slide 4 or more.", fallen),
        "Steering wipes out the speed that the face gives it. Keep that in "
        "momentum.slide, and let no input brake it."};
}

// One that slides too slowly to get there is judge_slide's to report.
Verdict judge_slide_off(const Path& path) {
    const double fallen = path.front().position.y - path.back().position.y;
    if (fallen <= 4 || path.back().velocity.x > 3.9) return {};
    return Fault{fmt::format("Far below the face, its velocity.x is {:.1f} m/s, and the keys ask "
                             "for 4.",
                             path.back().velocity.x),
                 "The slide has outlasted its slope. Clear momentum.slide in every stride that "
                 "has no steep face beside it."};
}

}  // namespace

std::vector<Trial> of_capsules() {
    const PlayerSettings person = person_at(Vec3{0});
    const auto lintel = [](double height) {
        return std::vector{wide_floor(), block({2, height, -2}, {3, 3, 2})};
    };
    return {{"rail",
             17,
             "a rail at waist height stops the player",
             {wide_floor(), block({2, 0.9, -2}, {2.05, 0.95, 2})},
             person,
             keys({wait, {60, 1}}),
             must_end_at({1.7, 0.9, 0}, no_spine)},
            {"low_door", 17, "a door that is 1.7 m high stops the player", lintel(1.7), person,
             keys({wait, {60, 1}}), must_end_at({2 - std::sqrt(0.05), 0.9, 0}, no_spine)},
            {"door", 17, "the player fits through a door that is 1.81 m high", lintel(1.81), person,
             keys({wait, {60, 1}}),
             must_end_at({4, 0.9, 0},
                         "The spine runs from the foot's centre to the head's, no further.")},
            {"ceiling",
             17,
             "a sloping ceiling ends a jump, and does not push the player aside",
             {wide_floor(), slab({0, 2.5, 0}, {0, 0, 160}, 1.5, 1)},
             person,
             keys({wait, leap, {45}}),
             judge_sloping_ceiling},
            {"sinking_ceiling",
             17,
             "the player drops away from a ceiling that is coming down",
             {block({-2, -1, -2}, {2, 0, 2}), block({-1, 3.8, -1}, {1, 4, 1}, {{0, -3, 0}})},
             person,
             keys({wait, leap, {20}}),
             judge_sinking_ceiling},
            {"gutter", 17, "the player walks up a gutter between two steep faces", gutter(),
             person_at({-2, 0, 0}), keys({wait, {120, 1}}), judge_gutter},
            {"slide",
             17,
             "the player slides down a steep face, even while pushing at it",
             {ramp(60)},
             person_at({2.65, 5.2, 0}),
             keys({{60, 1}}),
             judge_slide},
            {"tall_twins",
             17,
             "cutting up a yard does not change a capsule's path",
             yard(),
             person_at({0, 0.1, 0}),
             round_the_yard(),
             {},
             4}};
}

std::vector<Trial> of_awkward_places() {
    return {{"duck",
             17,
             "a running jump keeps its speed under a ceiling that slopes down",
             {wide_floor(), slab({1, 2.5, 0}, {0, 0, 160}, 1.2, 1)},
             person_at(Vec3{0}),
             keys({wait, {1, 1, 0, true}, {29, 1}}),
             must_end_at({2, 0.9, 0},
                         "The ceiling stopped it as a wall would. In the air, one that is flat "
                         "enough only lowers the player, as ground only lifts it.",
                         0.05)},
            {"slide_off",
             17,
             "the player can steer again when it has slid off a steep face",
             {slab({3.5, 6.06, 0}, {0, 0, 60}, 2.5), block({-8, -21, -4}, {8, -20, 4})},
             person_at({2.65, 5.2, 0}),
             keys({{60, 1}}),
             judge_slide_off}};
}

}  // namespace seamless::lessons::trials
