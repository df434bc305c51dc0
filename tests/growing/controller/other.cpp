// A right controller that is not the book's, to show that the trials ask only for behaviour. The
// book's steps into the solid and is pushed out. This one keeps a skin, stops where it first
// touches, and slides on from there. It finds stairs with probes, and makes room by relaxation.

#include "seamless/character/controller.hpp"

namespace seamless::controller {

constexpr double skin = 0.002;
constexpr double graze = 1e-6;     // so little of the skin may be lost without a hit
constexpr double hop_radii = 0.3;  // the longest move that is tested only at its end
constexpr int most_hits = 5;       // in one slide

Vec3 flat(Vec3 v) {
    return {v.x, 0, v.z};
}

Vec3 unit(Vec3 v) {
    return length(v) > 1e-12 ? normalize(v) : Vec3{0};
}

int count_hops(const Collider& me, double way) {
    return 1 + static_cast<int>(std::min(way / (hop_radii * me.radius), 1000.0));
}

Nearest touch_at(const Collider& me, Vec3 foot, double leeway) {
    return me.solid.nearest(foot, me.radius + skin - leeway, me.spine);
}

// Moves the foot until it touches something, which it finds by halving. `move` is what is left.
std::optional<Nearest> sweep(const Collider& me, Vec3& foot, Vec3& move) {
    for (int hops = count_hops(me, length(move)); hops > 0; --hops) {
        Vec3 hop = move / static_cast<double>(hops);
        Nearest hit = touch_at(me, foot + hop, graze);
        if (!hit.is_found()) {
            foot += hop;
            move -= hop;
            continue;
        }
        while (length(hop) > graze / 4) {
            hop /= 2.0;
            const Nearest sooner = touch_at(me, foot + hop, graze / 2);
            if (dot(sooner.normal, unit(hop)) < -1e-9) {  // and not what it is only sliding along
                hit = sooner;
            } else {
                foot += hop;
                move -= hop;
            }
        }
        return hit;
    }
    return {};
}

// Steps out of the nearest thing, again and again. Returns false if there is no room.
bool relax(const Collider& me, Vec3& foot) {
    for (int round = 0; round < 64; ++round) {
        const Nearest hit = touch_at(me, foot, graze);
        if (!hit.is_found()) return true;
        foot += (me.radius + skin - hit.distance) * hit.normal;
    }
    return !touch_at(me, foot, skin).is_found();
}

// ---- What can be stood on ----

bool is_gentle(const Collider& me, Vec3 normal) {
    return normal.y >= me.ground_cosine;
}

// `from` is the ground that it is walking on, if any. Only a walker stands on a stair's edge.
std::optional<Ground> footing(const Collider& me, const Nearest& hit,
                              const std::optional<Ground>& from) {
    if (from && !hit.on_face) {
        if (hit.normal.y <= 0 || hit.point.y - from->point.y > me.step_height) return {};
        const Vec3 above = hit.point + 0.3 * me.radius * (up - 0.1 * unit(flat(hit.normal)));
        const Nearest tread = me.solid.nearest(above, me.radius);
        if (is_gentle(me, tread.normal)) return Ground{{hit.piece, hit.point, tread.normal}};
    }
    if (is_gentle(me, hit.normal)) return Ground{hit};
    return {};
}

// The normal of the ground that two faces make between them, if they do.
std::optional<Vec3> groove_of(const Collider& me, Vec3 a, Vec3 b) {
    const Vec3 crease = unit(cross(a, b));
    const Vec3 normal = unit(up - crease.y * crease);
    const bool is_between = dot(cross(a, normal), crease) > 0 && dot(cross(normal, b), crease) > 0;
    if (is_between && is_gentle(me, normal)) return normal;
    return {};
}

// ---- Sliding ----

struct Plane {
    Vec3 normal;
    bool is_ground;  // or a ceiling to duck under: it changes only the height
};

using Planes = std::vector<Plane>;

bool allows(const Planes& planes, Vec3 move) {
    return std::ranges::all_of(planes, [&](Plane p) { return dot(p.normal, move) > -1e-11; });
}

// A horizontal move goes up ground, along a wall, or along a crease that can be walked.
Vec3 steer(const Collider& me, const Planes& planes, Vec3 move) {
    if (allows(planes, move)) return move;
    for (const auto& [normal, is_ground] : planes) {
        const Vec3 out = unit(flat(normal));
        const Vec3 along = move - (is_ground ? dot(move, normal) / normal.y * up  //
                                             : dot(move, out) * out);
        if (dot(move, normal) < 0 && allows(planes, along)) return along;
    }
    for (const Plane& a : planes) {
        for (const Plane& b : planes) {
            const Vec3 crease = unit(cross(a.normal, b.normal));
            if (length(flat(crease)) < 0.1) continue;
            if (!a.is_ground && !groove_of(me, a.normal, b.normal)) continue;
            const Vec3 along = dot(move, crease) / dot(flat(crease), crease) * crease;
            if (allows(planes, along)) return along;
        }
    }
    return Vec3{0};
}

void go_across(const Collider& me, CharacterBody& body, Vec3 move) {
    Planes planes;
    for (int hits = 0; hits < most_hits; ++hits) {
        const auto hit = sweep(me, body.stance.foot, move);
        if (!hit) break;
        me.solid.bumps.push_back(*hit);
        const bool ducks = !body.stance.ground && is_gentle(me, -hit->normal);
        planes.push_back({hit->normal, ducks || footing(me, *hit, body.stance.ground)});
        move = steer(me, planes, flat(move));
    }
    body.velocity = flat(steer(me, planes, flat(body.velocity))) + body.velocity.y * up;
    body.momentum.drift = flat(steer(me, planes, body.momentum.drift));
}

// Up or down, glancing off what is steep. Returns the ground or the ceiling that stopped it.
std::optional<Ground> go_upright(const Collider& me, Stance& stance, double rise) {
    Vec3 move = rise * up;
    Vec3 last{0};
    for (int hits = 0; hits < most_hits; ++hits) {
        const auto hit = sweep(me, stance.foot, move);
        if (!hit) break;
        me.solid.bumps.push_back(*hit);
        if (rise > 0 && is_gentle(me, -hit->normal)) return Ground{*hit};
        if (rise < 0) {
            if (const auto ground = footing(me, *hit, stance.ground)) return ground;
            if (const auto groove = groove_of(me, last, hit->normal)) {
                stance.wedged = true;
                return Ground{{hit->piece, hit->point, *groove}};
            }
        }
        const Vec3 crease = unit(cross(last, hit->normal));
        move -= dot(move, hit->normal) * hit->normal;
        if (dot(move, last) < 0) move = dot(move, crease) * crease;
        last = hit->normal;
    }
    return {};
}

// Whether it is going over an edge, beyond which there is no ground within a step.
bool is_brink(const Collider& me, Vec3 foot, const Ground& edge, Vec3 heading) {
    const Vec3 out = flat(foot - edge.point);
    const Vec3 held = normalize(foot - edge.point);
    if (dot(out, heading) <= 0 || dot(held, edge.normal) > 1 - 1e-9) return false;
    Vec3 probe = edge.point + (me.radius + 2 * skin) * (unit(out) + up);
    Vec3 down = -(me.step_height + 2 * skin) * up;
    return !sweep(me, probe, down);
}

bool keep_to_ground(const Collider& me, Stance& stance, Vec3 heading) {
    Stance lower{stance.foot, stance.ground};
    lower.ground = go_upright(me, lower, -me.step_height - length(heading) - skin);
    if (!lower.ground) return false;
    if (!lower.wedged && is_brink(me, lower.foot, *lower.ground, heading)) return false;
    stance = lower;
    return true;
}

void fly(const Collider& me, CharacterBody& body, double time, double dt) {
    body.stance = {body.stance.foot};
    const auto stop = go_upright(me, body.stance, body.velocity.y * time);
    if (!stop) return;
    if (body.velocity.y > 0) {
        body.velocity.y = std::min(0.0, me.solid.travel(stop->piece, stop->point, 0, 1).y / dt);
    } else {
        body.stance.ground = stop;
    }
}

// ---- A step ----

void ride_platforms(const Collider& me, CharacterBody& body, double dt) {
    Vec3 foot = body.stance.foot;
    const int slices = count_hops(me, me.solid.longest_travel(foot, 2 * me.radius));
    for (int done = 0; done < slices; ++done) {
        const double slice = done;
        if (const auto& ground = body.stance.ground) {
            const Vec3 way =
                me.solid.travel(ground->piece, foot, slice / slices, (slice + 1) / slices);
            foot += way;
            body.ride.carried += way / dt;
        }
        me.solid.set_progress((slice + 1) / slices);
        const Vec3 before = foot;
        body.ride.crushed = !relax(me, foot);
        if (body.ride.crushed) return;
        body.ride.pushed += (foot - before) / dt;
    }
    body.stance.foot = foot;
    if (body.stance.ground) body.stance.ground->point.y += body.ride.carried.y * dt;
    if (body.ride.pushed.y < 0) body.velocity.y = std::min(body.velocity.y, body.ride.pushed.y);
}

void move_and_slide(const Collider& me, CharacterBody& body, double dt) {
    auto& [stance, velocity, momentum, ride] = body;
    if (Vec3 foot = stance.foot; relax(me, foot)) stance.foot = foot;
    const bool was_on_ground = stance.ground.has_value();
    if (was_on_ground && velocity.y > 0) {
        const Vec3 normal = stance.ground->normal;
        velocity.y += std::max(0.0, -dot(flat(velocity), normal) / normal.y);
        stance.ground.reset();
    }

    const Vec3 shove = unit(flat(ride.pushed));
    const int hops = count_hops(me, length(velocity + momentum.drift) * dt);
    for (int hop = 0; hop < hops; ++hop) {
        const Vec3 across = flat(velocity) + momentum.drift;
        const double done = std::clamp(dot(across, shove), 0.0, length(flat(ride.pushed)));
        const Vec3 move = (across - done * shove) * (dt / hops);
        go_across(me, body, move);
        if (!stance.ground || !keep_to_ground(me, stance, move)) fly(me, body, dt / hops, dt);
        if (stance.ground) {
            velocity.y = 0;
            momentum.drift = Vec3{0};
        }
        me.solid.path.push_back(stance.foot);
    }

    if (was_on_ground && !stance.ground) {
        velocity.y += ride.carried.y;
        momentum.drift = flat(ride.carried);
    }
}

}  // namespace seamless::controller
