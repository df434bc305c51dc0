// The rules of the game. The library moves the hero, and all else is decided here.

#include "rules.hpp"

#include <algorithm>

namespace game {

const Kinds kinds{"Coin", "Hazard", "Checkpoint", "Goal", "Sign"};

// [may_jump]
bool may_jump(JumpClocks& clocks, bool grounded, bool pressed, Grace grace, double dt) {
    clocks.since_ground = grounded ? 0 : clocks.since_ground + dt;
    clocks.since_press = pressed ? 0 : clocks.since_press + dt;
    if (clocks.since_ground > grace.coyote_time) return false;
    if (clocks.since_press > grace.jump_buffer) return false;
    clocks = {};  // both are spent
    return true;
}
// [/may_jump]

namespace {

void run(FlatActor& hero, const FlatPlayer& feel, Keys keys, double dt) {
    const double wanted = keys.x * feel.max_speed;
    if (feel.inertia <= dt) {
        hero.velocity.x = wanted;
    } else {
        const double most = feel.max_speed * dt / feel.inertia;
        hero.velocity.x += std::clamp(wanted - hero.velocity.x, -most, most);
    }
}

// [jump_or_fall]
void jump_or_fall(Game& game, const FlatPlayer& feel, Keys keys, double dt, const Parts& parts) {
    FlatActor& hero = game.hero;
    const Grace grace{feel.coyote_time, feel.jump_buffer};
    const bool jumps = parts.may_jump(game.clocks, hero.grounded, keys.jump, grace, dt);
    hero.drops = jumps && keys.down && hero.on_plank;

    if (jumps && !hero.drops) {
        hero.velocity.y = -feel.jump_speed + feel.gravity * dt / 2;
        game.is_jumping = true;
    } else {
        hero.velocity.y += feel.gravity * dt;
    }

    if (game.is_jumping && !keys.held && hero.velocity.y < 0) hero.velocity.y *= 1 - feel.jump_cut;
    if (!keys.held || hero.velocity.y >= 0) game.is_jumping = false;
}
// [/jump_or_fall]

void send_home(Game& game) {
    game.hero = {game.home};
    game.clocks = {};
    game.hurt_at.reset();
    ++game.mishaps;
}

// [touch]
// Returns whether the thing is used up.
bool touch(Game& game, const FlatThing& thing) {
    if (thing.kind == "Coin") {
        ++game.coins;
        return true;
    }
    if (thing.kind == "Checkpoint") {
        const RealRect flag = place_of(thing, game.time);
        game.home =
            moved_by(game.home, {flag.left - game.home.left, flag.bottom - game.home.bottom});
    }
    if (thing.kind == "Hazard") game.hurt_at = game.time;
    if (thing.kind == "Goal" && !game.finished_at) game.finished_at = game.time;
    return false;
}
// [/touch]

}  // namespace

RealRect place_of(const FlatThing& thing, double time) {
    return moved_by(thing.rect, offset_at(thing.motion, time));
}

Game new_game(const FlatStage& stage) {
    return {.hero = {stage.player.start}, .home = stage.player.start};
}

void play_step(Game& game, const FlatStage& stage, const FlatPlayer& feel, Keys keys, double dt,
               const Parts& parts) {
    constexpr double pause = 0.6;  // seconds in which to see what has happened
    const double began = game.time;
    game.time += dt;
    if (game.hurt_at) {
        if (game.time > *game.hurt_at + pause) send_home(game);
        return;
    }
    if (game.finished_at && keys.jump && game.time > *game.finished_at + 2 * pause) {
        game = new_game(stage);
        return;
    }
    if (game.finished_at) keys = {};
    if (!game.started_at && (keys.x != 0 || keys.jump)) game.started_at = began;

    FlatActor& hero = game.hero;
    hero.slope_limit = feel.slope_limit;
    hero.corner_reach = feel.corner_reach;
    run(hero, feel, keys, dt);
    jump_or_fall(game, feel, keys, dt, parts);
    move_flat(hero, stage.level, began, dt);

    if (hero.crushed) game.hurt_at = game.time;
    if (!penetrates(hero.rect, stage.area_of_play)) send_home(game);
    for (std::size_t id = 0; id < stage.things.size(); ++id) {
        const FlatThing& thing = stage.things[id];
        if (game.used_at.contains(id) || !penetrates(hero.rect, place_of(thing, game.time)))
            continue;
        if (touch(game, thing)) game.used_at[id] = game.time;
    }
}

}  // namespace game
