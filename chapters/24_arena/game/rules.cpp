// The rules of the game: how creatures move, and who hurts whom. The library knows the walls.

#include "rules.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bug_minds.hpp"
#include "seamless/flat/flat_actor.hpp"
#include "waves.hpp"

namespace game {

const Kinds kinds{"Crate", "Barrel", "Water", "Nest", "Ant", "Heart", "Seed"};

// [separate]
Pushes separate(Body a, Body b) {
    const Vec2 offset = b.centre - a.centre;
    const double apart = length(offset);
    const double depth = a.radius + b.radius - apart;
    if (depth <= 0) return {};
    const Vec2 normal = apart > touch_tolerance ? offset / apart : Vec2{1, 0};
    const double total = a.mass + b.mass;
    return {-normal * depth * b.mass / total, normal * depth * a.mass / total};
}
// [/separate]

// [bullet_hit_time]
std::optional<double> bullet_hit_time(MovingCircle bullet, MovingCircle target, double dt) {
    const Vec2 offset = target.centre - bullet.centre;
    const double reach = bullet.radius + target.radius;
    if (length(offset) < reach) return 0.0;

    const Vec2 velocity = bullet.velocity - target.velocity;
    if (dot(offset, velocity) <= 0) return std::nullopt;  // not getting closer
    const double speed = length(velocity);
    const double along = dot(offset, velocity) / speed;
    const double across_squared = dot(offset, offset) - along * along;
    if (across_squared >= reach * reach) return std::nullopt;

    const double half_chord = std::sqrt(reach * reach - across_squared);
    const double time = (along - half_chord) / speed;
    if (time > dt) return std::nullopt;
    return time;
}
// [/bullet_hit_time]

// [may_hurt]
bool may_hurt(Attack attack, Target target, double now) {
    return (attack.mask & target.layers) != 0 && attack.owner != target.id && target.health > 0 &&
           now >= target.safe_until;
}
// [/may_hurt]

namespace {

// One step, and all that it needs.
struct Step {
    Game& game;
    const FlatStage& stage;
    const Tuning& tuning;
    const Parts& parts;
    double dt;
    Creature& hero = game.hero;

    // [walk]
    void walk(Creature& creature, Vec2 velocity) const {
        creature.was = creature.body.centre;
        creature.body.centre += (velocity + creature.knock) * dt;
        creature.knock *= std::max(1 - 6 * dt, 0.0);
    }
    // [/walk]

    // [slide_creature]
    void slide(Creature& creature) const {
        const Vec2 from = creature.was;
        FlatActor actor{.rect = widened({from.x, from.y, from.x, from.y}, creature.body.radius),
                        .velocity = (creature.body.centre - from) / dt,
                        .top_down = true,
                        .is_round = true,
                        .blocked_by = traits_of(creature.species).flies ? solid_layer : stops_feet,
                        .senses = 0};
        move_flat(actor, game.level);
        creature.body.centre = on_fine_grid(centre_of(actor.rect));
    }
    // [/slide_creature]

    // [push_crowd_apart]
    void push_crowd_apart() {
        const auto left = [](const Creature& bug) { return bug.body.centre.x - bug.body.radius; };
        std::ranges::stable_sort(game.bugs, {}, left);
        for (auto a = game.bugs.begin(); a != game.bugs.end(); ++a) {
            const double right = a->body.centre.x + a->body.radius;
            for (auto b = a + 1; b != game.bugs.end() && left(*b) < right; ++b) {
                if (traits_of(a->species).flies != traits_of(b->species).flies) continue;
                const Pushes pushes = parts.separate(a->body, b->body);
                a->body.centre += pushes.a;
                b->body.centre += pushes.b;
            }
        }
    }
    // [/push_crowd_apart]

    void dash_and_fire(Keys keys) {
        hero.facing = direction_or(keys.aim, hero.facing);
        if (keys.dash && game.time >= game.dash_ready_at) {
            hero.knock = 620.0 * direction_or(keys.move, hero.facing);
            hero.target.safe_until = std::max(hero.target.safe_until, game.time + 0.35);
            game.dash_ready_at = game.time + dash_rest;
            tell(game, Happened::Dash, hero.body.centre, normalize(hero.knock));
        }
        if (!keys.fire || game.time < hero.ready_at) return;
        const Attack attack{.mask = bug_layer | prop_layer, .owner = hero.target.id, .knock = 160};
        for (int pip = 0; pip < game.pips; ++pip) {
            const double aside = 0.07 * (pip - (game.pips - 1) / 2.0);
            const Vec2 way = normalize(hero.facing + aside * right_of(hero.facing));
            game.bullets.push_back({{hero.body.centre, 2, tuning.pip_speed * way}, attack});
        }
        hero.ready_at = std::max(hero.ready_at, game.time - dt) + 1 / fire_rate;
        tell(game, Happened::Shot, hero.body.centre, hero.facing);
    }

    void hurt(Creature& creature, Attack attack, Vec2 direction) {
        // [hurt]
        creature.target.health -= attack.damage;
        creature.knock += direction * attack.knock * tuning.knock_back / creature.body.mass;
        if (&creature == &hero) hero.target.safe_until = game.time + tuning.safe_time;
        // [/hurt]
        creature.hit_at = game.time;
        const bool dies = creature.target.health <= 0;
        const Happened what = dies ? Happened::Death : Happened::Hit;
        tell(game, what, creature.body.centre, direction, creature.species);
        if (dies) game.score += traits_of(creature.species).points * multiplier(game);
        if (dies) ++game.streak;
        if (&creature == &hero) game.streak = 0;
    }

    void hurt_prop(PieceId piece, int damage) {
        Placed& prop = game.things[game.level.piece(piece).user];
        prop.health -= damage;
        prop.hit_at = game.time;
    }

    bool is_wall_between(Vec2 from, Vec2 to) const {
        return cast_ray(game.level, from, to, {.layers = solid_layer}).has_value();
    }

    // A hitbox that lasts for an instant: a bite, or a blast.
    void hit_within(Disc hitbox, Attack attack, Creature& creature) {
        const Vec2 offset = creature.body.centre - hitbox.centre;
        if (length(offset) >= hitbox.radius + traits_of(creature.species).hurtbox) return;
        if (!parts.may_hurt(attack, creature.target, game.time)) return;
        if (is_wall_between(hitbox.centre, creature.body.centre)) return;
        hurt(creature, attack, direction_or(offset, -creature.facing));
    }

    void explode(Vec2 centre) {
        const Disc blast{centre, blast_radius};
        tell(game, Happened::Blast, centre);
        hit_within(blast, {.mask = hero_layer, .knock = 900}, hero);
        const Attack attack{.mask = bug_layer, .damage = 14, .knock = 900};
        for (Creature& bug : game.bugs) hit_within(blast, attack, bug);
        for (const FlatHit& hit : find_overlaps(game.level, blast, {.layers = prop_layer})) {
            if (!is_wall_between(centre, hit.point)) hurt_prop(hit.piece, attack.damage);
        }
    }

    // Returns whether the bullet is spent.
    bool fly(Bullet& bullet) {
        MovingCircle& circle = bullet.circle;
        // [first_hit]
        const Vec2 end = circle.centre + circle.velocity * dt;
        const auto wall = cast_ray(game.level, circle.centre, end, {.layers = stops_bullets});
        double soonest = wall ? wall->distance / length(circle.velocity) : dt;
        Creature* victim = nullptr;
        const auto consider = [&](Creature& creature) {
            const MovingCircle hurtbox{creature.was, traits_of(creature.species).hurtbox,
                                       (creature.body.centre - creature.was) / dt};
            const std::optional<double> time = parts.bullet_hit_time(circle, hurtbox, dt);
            if (!time || *time > soonest) return;
            if (!parts.may_hurt(bullet.attack, creature.target, game.time)) return;
            const Vec2 there = circle.centre + circle.velocity * *time;
            if (is_wall_between(there, hurtbox.centre + hurtbox.velocity * *time)) return;
            soonest = *time;
            victim = &creature;
        };
        consider(hero);
        for (Creature& bug : game.bugs) consider(bug);
        // [/first_hit]

        if (victim != nullptr) {
            hurt(*victim, bullet.attack, normalize(circle.velocity));
        } else if (wall) {
            tell(game, Happened::Spark, wall->point, wall->normal);
            const Layers hurts = game.level.piece(wall->piece).layers & bullet.attack.mask;
            if ((hurts & prop_layer) != 0) hurt_prop(wall->piece, bullet.attack.damage);
        }
        circle.centre = end;
        return victim != nullptr || wall;
    }

    // [touch]
    // The hero is touching this thing. Returns whether that uses it up.
    bool touch(const FlatThing& thing) {
        if (thing.kind == "Heart" && hero.target.health < traits_of(Species::Hero).health) {
            ++hero.target.health;
            return true;
        }
        if (thing.kind == "Seed") ++game.pips;
        return thing.kind == "Seed";
    }
    // [/touch]

    void touch_and_clear_things() {
        const Disc reach{hero.body.centre, hero.body.radius};
        for (const FlatHit& hit : find_overlaps(game.level, reach, {.layers = sensor_layer})) {
            const std::size_t index = game.level.piece(hit.piece).user;
            if (touch(stage.things[index])) game.things[index].health = 0;
        }
        for (std::size_t index = 0; index < game.things.size(); ++index) {
            auto& [piece, health, hit_at] = game.things[index];
            if (!piece || health > 0) continue;
            game.level.remove(*piece);
            piece.reset();
            game.flow.reset();
            const FlatThing& thing = stage.things[index];
            const Vec2 centre = centre_of(thing.rect);
            if (thing.kind == "Barrel") explode(centre);
            tell(game, hit_at < 0 ? Happened::Pickup : Happened::Break, centre);
        }
    }

    void play(Keys keys) {
        if (!game.flow || game.flow->goal() != FlowField::cell_of(hero.body.centre)) {
            game.flow = std::make_shared<FlowField>(game.level, stops_feet, hero.body.centre);
        }
        dash_and_fire(keys);
        // [move_all]
        walk(hero, keys.move * traits_of(Species::Hero).speed);
        for (Creature& bug : game.bugs) walk(bug, steer_bug(game, bug, dt) * tuning.bug_speed);
        push_crowd_apart();
        push_crowd_apart();
        slide(hero);
        for (Creature& bug : game.bugs) slide(bug);
        // [/move_all]

        for (Bullet bullet : std::exchange(game.bullets, {})) {
            if (!fly(bullet)) game.bullets.push_back(bullet);
        }
        touch_and_clear_things();
        std::erase_if(game.bugs, [](const Creature& bug) { return bug.target.health <= 0; });
        for (const Creature& bug : game.bugs) {
            const Attack bite{.mask = hero_layer, .owner = bug.target.id, .knock = 480};
            hit_within({bug.body.centre, bug.body.radius}, bite, hero);
        }
        if (hero.target.health > 0) return run_waves(game, stage, tuning.first_wave);
        game.ended_at = game.time;
    }
};

}  // namespace

void play_step(Game& game, const FlatStage& stage, Keys keys, double dt, const Tuning& tuning,
               const Parts& parts) {
    game.level.advance(dt);
    game.time = game.level.time();
    std::erase_if(game.events, [&](const Event& old) { return game.time > old.time + event_life; });
    if (!game.ended_at) return Step{game, stage, tuning, parts, dt}.play(keys);
    if (keys.again && game.time > *game.ended_at + 1.5) game = new_game(stage);
}

}  // namespace game
