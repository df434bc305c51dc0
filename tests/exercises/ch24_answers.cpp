// drive separate: --stage stages/shooter_crowd.tmx --steps 200
// drive bullet_hit_time: --stage stages/shooter_range.tmx --input stages/shooter_range.csv --set bug_speed=0
// drive may_hurt: --stage stages/shooter_range.tmx --steps 400

#include "exercise.hpp"
#include "mistake.hpp"

// Not from rules.hpp, which a page's compiler would take seconds over.
namespace game {
Pushes separate(Body a, Body b);
std::optional<double> bullet_hit_time(MovingCircle bullet, MovingCircle target, double dt);
bool may_hurt(Attack attack, Target target, double now);
}  // namespace game

namespace exercise {

Pushes separate(Body a, Body b) {
    if (mistake("separate", "ignores the masses")) a.mass = b.mass;
    if (mistake("separate", "moves the heavier one further")) std::swap(a.mass, b.mass);
    const Pushes right = game::separate(a, b);
    if (mistake("separate", "pushes them together")) return {-right.a, -right.b};
    if (mistake("separate", "moves each by the whole depth")) {
        return {right.a - right.b, right.b - right.a};
    }
    const double apart = distance(a.centre, b.centre);
    if (mistake("separate", "divides by a length of 0") && apart == 0) {
        return {Vec2{std::nan("")}, Vec2{std::nan("")}};
    }
    if (mistake("separate", "leaves two in one place") && apart <= touch_tolerance) return {};
    if (mistake("separate", "pulls those that are apart") && apart > a.radius + b.radius) {
        const Vec2 half = (b.centre - a.centre) * (apart - a.radius - b.radius) / (2 * apart);
        return {half, -half};
    }
    return right;
}

std::optional<double> bullet_hit_time(MovingCircle bullet, MovingCircle target, double dt) {
    const double reach = bullet.radius + target.radius;
    const Vec2 offset = target.centre - bullet.centre;
    const Vec2 velocity = bullet.velocity - target.velocity;
    if (mistake("bullet_hit_time", "looks only at the end of the step")) {
        return length(offset - dt * velocity) < reach ? std::optional{dt} : std::nullopt;
    }
    if (mistake("bullet_hit_time", "reverses the offset")) std::swap(bullet.centre, target.centre);
    if (mistake("bullet_hit_time", "takes the target to be still")) target.velocity = Vec2{0};
    if (mistake("bullet_hit_time", "adds the velocities")) target.velocity = -target.velocity;
    if (mistake("bullet_hit_time", "forgets the bullet's radius")) bullet.radius = 0;
    if (mistake("bullet_hit_time", "looks beyond the step")) dt = 1e9;
    if (mistake("bullet_hit_time", "misses from inside") && length(offset) < reach) return {};
    if (mistake("bullet_hit_time", "hits what is behind") && dot(offset, velocity) < 0) {
        bullet.velocity = target.velocity - velocity;
    }
    const std::optional<double> time = game::bullet_hit_time(bullet, target, dt);
    if (time > 0.0 && mistake("bullet_hit_time", "gives the time of the closest point")) {
        return dot(offset, velocity) / dot(velocity, velocity);
    }
    return time;
}

bool may_hurt(Attack attack, Target target, double now) {
    if (mistake("may_hurt", "forgets the moment of safety")) target.safe_until = now;
    if (mistake("may_hurt", "is still safe at safe_until")) target.safe_until += 1e-9;
    if (mistake("may_hurt", "== for &") && attack.mask != target.layers) return false;
    if (mistake("may_hurt", "&& for &") && attack.mask != 0) attack.mask = target.layers;
    if (mistake("may_hurt", "wants every layer") && (target.layers & ~attack.mask) != 0) {
        return false;
    }
    if (mistake("may_hurt", "hurts its owner")) attack.owner = target.id + 1;
    if (mistake("may_hurt", "hurts the dead")) target.health = 1;
    return game::may_hurt(attack, target, now);
}

}  // namespace exercise
