#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "bodies.hpp"
#include "flow_field.hpp"
#include "seamless/stage/flat_stage.hpp"
#include "species.hpp"

namespace game {

inline constexpr double wind_up = 0.55;      // seconds of warning before a charge or a shot
inline constexpr double fire_rate = 9;       // shots per second
inline constexpr double dash_rest = 0.9;     // seconds from one dash to the next
inline constexpr double blast_radius = 105;  // of a barrel
inline constexpr double event_life = 2.5;    // seconds for which an event is remembered

// [masks]
inline constexpr Layers stops_feet = solid_layer | prop_layer | water_layer;
inline constexpr Layers stops_bullets = solid_layer | prop_layer;
// [/masks]

// The hero, or a bug.
struct Creature {
    Species species = Species::Hero;
    Body body{};
    Target target{};
    Vec2 was{0};  // its centre when the step began
    Vec2 facing{1, 0};
    Vec2 knock{0};  // a velocity on top of its own, which dies away
    double born_at = 0;
    double hit_at = -1;
    double ready_at = 0;                // for its next attack
    std::optional<double> attack_at{};  // set while it winds up
};

struct Bullet {
    MovingCircle circle;
    Attack attack;
};

// What has become of one of the map's things.
struct Placed {
    std::optional<PieceId> piece{};  // while it is in the level. Its `user` is the thing's index
    int health = 0;
    double hit_at = -1;
};

enum class Happened { Shot, Spit, Dash, Spark, Hit, Death, Break, Blast, Pickup, Wave };

// Something for the window to show and to sound. The rules never read these.
struct Event {
    Happened what;
    double time;
    Vec2 where;
    Vec2 direction{0};
    Species who = Species::Hero;
};

// All that changes in a game. A copy is a saved game.
struct Game {
    FlatLevel level;
    std::vector<Placed> things{};             // in the stage's order
    std::shared_ptr<const FlowField> flow{};  // shared, because the history copies every step
    Creature hero{};
    std::vector<Creature> bugs{};
    std::vector<Bullet> bullets{};
    std::vector<Event> events{};

    double time = 0;
    int wave = 0;
    double wave_at = 0;  // when its first bugs come
    int last_id = 0;
    int pips = 1;  // in each shot
    double dash_ready_at = 0;
    int score = 0;
    int streak = 0;  // bugs since the hero was last hurt
    std::optional<double> ended_at{};
};

struct Keys {
    Vec2 move{0};  // no longer than 1
    Vec2 aim{0};   // of any length; (0, 0) leaves the aim as it was
    bool fire = false;
    bool dash = false;
    bool again = false;  // asks for a new game, once this one has ended
};

// The numbers that the panel can change.
struct Tuning {
    double bug_speed = 1;     // times each species' own
    double pip_speed = 1800;  // pixels per second
    double knock_back = 1;    // times each attack's own
    double safe_time = 1.2;   // seconds, after the hero is hurt
    int first_wave = 1;
};

Pushes separate(Body a, Body b);
std::optional<double> bullet_hit_time(MovingCircle bullet, MovingCircle target, double dt);
bool may_hurt(Attack attack, Target target, double now);

// The functions that a program may swap for its own.
struct Parts {
    std::function<Pushes(Body, Body)> separate = game::separate;
    std::function<std::optional<double>(MovingCircle, MovingCircle, double)> bullet_hit_time =
        game::bullet_hit_time;
    std::function<bool(Attack, Target, double)> may_hurt = game::may_hurt;
};

// The classes that an object in the map may have, besides Player.
extern const Kinds kinds;

void play_step(Game& game, const FlatStage& stage, Keys keys, double dt, const Tuning& tuning = {},
               const Parts& parts = {});

inline bool has_won(const Game& game) {
    return game.ended_at && game.hero.target.health > 0;
}

// What each bug's points are multiplied by.
inline int multiplier(const Game& game) {
    return std::min(1 + game.streak / 25, 9);
}

inline void tell(Game& game, Happened what, Vec2 where, Vec2 direction = Vec2{0},
                 Species who = Species::Hero) {
    game.events.push_back({what, game.time, where, direction, who});
}

inline Vec2 direction_or(Vec2 v, Vec2 otherwise) {
    return length(v) > touch_tolerance ? normalize(v) : otherwise;
}

// A crowd magnifies any difference, and maths libraries differ in their last digits. Rounding to
// 1024ths of a pixel drops those, so a recorded run plays the same everywhere. The offset is not
// 0.5, because exact halves are common, and a last digit would decide them.
inline Vec2 on_fine_grid(Vec2 point) {
    return floor(point * 1024.0 + 0.4871) / 1024.0;
}

// A quarter turn clockwise, on the screen.
inline Vec2 right_of(Vec2 v) {
    return {-v.y, v.x};
}

}  // namespace game
