#include "lessons/sphere/tripping_player.hpp"

#include <algorithm>

#include "seamless/shapes/sphere_box.hpp"

namespace seamless::lessons {

// [collect_touches]
Touches collect_touches(const Level& level, const Sphere& sphere) {
    Touches touches;
    for (const Piece& piece : level.pieces()) {
        if (const auto contact = find_contact(sphere, piece.box)) {
            touches.push_back({*contact, &piece});
        }
    }
    return touches;
}
// [/collect_touches]

// [respond]
Body respond(Body body, const Contact& contact) {
    body.position += contact.depth * contact.normal;
    const double speed_out = dot(body.velocity, contact.normal);
    if (speed_out < 0) body.velocity -= speed_out * contact.normal;
    return body;
}
// [/respond]

// [next_state]
PlayerState next_state(PlayerState state, bool jumped, bool touched) {
    if (touched) return PlayerState::Default;
    return jumped ? PlayerState::Jump : state;
}
// [/next_state]

// [behaviours_of]
Behaviours behaviours_of(PlayerState state) {
    if (state == PlayerState::Jump) return {.may_jump = false, .falls = true};
    return {.may_jump = true, .falls = true};
}
// [/behaviours_of]

// [run_behaviours]
bool run_behaviours(Player& player, Behaviours behaviours, const PlayerSettings& settings,
                    Input input, double dt) {
    const bool jumps = behaviours.may_jump && player.grounded && input.jump;
    walk(player.body, settings, input, dt);
    if (jumps) jump(player.body, settings);
    if (behaviours.falls) fall(player.body, settings, dt);
    return jumps;
}
// [/run_behaviours]

// [move_and_collect]
Touches move_and_collect(Body& body, const Level& level, double radius, double dt) {
    body.position += body.velocity * dt;
    return collect_touches(level, {body.position, radius});
}
// [/move_and_collect]

bool is_on_ground(const Touches& touches) {
    constexpr double steepest_ground = 0.707;  // the y of the normal of a 45° slope
    return std::ranges::any_of(
        touches, [](const Touch& touch) { return touch.contact.normal.y >= steepest_ground; });
}

// [step_player]
Touches step_player(Player& player, const Level& level, const PlayerSettings& settings, Input input,
                    double dt, const PlayerParts& parts) {
    const bool jumped = run_behaviours(player, behaviours_of(player.state), settings, input, dt);
    Touches touches = move_and_collect(player.body, level, settings.radius, dt);
    for (const Touch& touch : touches) player.body = parts.respond(player.body, touch.contact);

    player.state = parts.next_state(player.state, jumped, !touches.empty());
    player.grounded = is_on_ground(touches);
    if (has_fallen_out(player.body, level)) player = {{settings.start}};
    return touches;
}
// [/step_player]

}  // namespace seamless::lessons
