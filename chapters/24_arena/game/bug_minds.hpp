#pragma once

// How a bug decides where to go, and when to attack.

#include <algorithm>

#include "rules.hpp"

namespace game {

// A beetle charges, a spitter shoots once, and the queen shoots all round her.
inline void strike(Game& game, Creature& bug) {
    bug.attack_at.reset();
    bug.ready_at = game.time + traits_of(bug.species).rest;
    if (bug.species == Species::Beetle) {
        bug.knock = 1250.0 * bug.facing;
        return tell(game, Happened::Dash, bug.body.centre, bug.facing, bug.species);
    }
    const Attack spit{.mask = hero_layer | bug_layer, .owner = bug.target.id, .knock = 500};
    Vec2 way = bug.facing;
    for (int shot = 0; shot < (bug.species == Species::Queen ? 16 : 1); ++shot) {
        game.bullets.push_back({{bug.body.centre, 5, 190.0 * way}, spit});
        way = 0.92388 * way + 0.38268 * right_of(way);  // a sixteenth of a circle
    }
    tell(game, Happened::Spit, bug.body.centre, bug.facing, bug.species);
}

// Returns the bug's desired velocity.
inline Vec2 steer_bug(Game& game, Creature& bug, double dt) {
    if (bug.attack_at && game.time >= *bug.attack_at) strike(game, bug);
    if (bug.attack_at) return Vec2{0};

    const Traits& traits = traits_of(bug.species);
    const Vec2 here = bug.body.centre;
    const Vec2 prey = game.hero.body.centre;
    const Layers hides = traits.flies ? solid_layer : stops_bullets;
    const bool sees_hero =
        bug.species != Species::Ant && !cast_ray(game.level, here, prey, {.layers = hides});
    const Vec2 next = sees_hero && traits.flies ? prey : game.flow->next_from(here).value_or(prey);
    Vec2 way = direction_or(next - here, bug.facing);
    if (bug.species == Species::Wasp) {
        const bool swerves_left = static_cast<int>(2.5 * (game.time - bug.born_at)) % 2 == 0;
        way = 0.8 * way + (swerves_left ? -0.6 : 0.6) * right_of(way);
    }
    bug.facing = direction_or(mix(bug.facing, way, std::min(12 * dt, 1.0)), way);

    const double range = bug.species == Species::Beetle ? 190 : 290;
    const bool has_aim = traits.rest > 0 && sees_hero && distance(here, prey) < range;
    if (has_aim && game.time >= bug.ready_at) {
        bug.facing = direction_or(prey - here, way);
        bug.attack_at = game.time + wind_up;
    }
    return has_aim && bug.species == Species::Spitter ? Vec2{0} : way * traits.speed;
}

}  // namespace game
