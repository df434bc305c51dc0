// A platformer of your own. Chapters 4, 5 and 21 say what to add.

#include "seamless/flat/side_on.hpp"

namespace seamless::platformer {

// When a rect that keeps this velocity is inside the piece, in the past or the future.
TimeSpan sweep(RealRect rect, Vec2 velocity, const SolidPiece& piece) {
    TimeSpan common{-no_impact, no_impact};
    for (const Extent& its : piece.extents) {
        const Shadow mine = rect_shadow(rect, its.axis);
        const TimeSpan span =
            overlap_times(snapped(its.low - mine.high), snapped(its.high - mine.low),
                          speed_along(its.axis, velocity));
        common = {std::max(common.enter, span.enter), std::min(common.leave, span.leave)};
        if (common.enter >= common.leave) break;  // it misses
    }
    return common;
}

bool is_above(RealRect rect, const SolidPiece& plank) {
    return std::ranges::any_of(plank.extents, [&](const Extent& its) {
        return its.is_top && snapped(rect_shadow(rect, its.axis).low - its.high) >= 0;
    });
}

double time_of_impact(RealRect rect, Vec2 velocity, const SolidPiece& piece) {
    if (piece.one_way && !is_above(rect, piece)) return no_impact;
    const auto [enter, leave] = sweep(rect, velocity, piece);
    return enter >= 0 && enter < leave ? enter : no_impact;
}

double first_impact(RealRect rect, Vec2 velocity, const FlatSolid& solid) {
    double first = no_impact;
    for (const SolidPiece& piece : solid.pieces) {
        first = std::min(first, time_of_impact(rect, velocity, piece));
    }
    return first;
}

bool is_blocked(RealRect rect, Vec2 way, const FlatSolid& solid) {
    return first_impact(rect, way, solid) == 0;
}

bool is_gentle(Vec2 way, const PlatformerBody& player) {
    return std::abs(way.y) <= player.steepest * std::abs(way.x);
}

// The free velocity that has the desired x, and the nearest y. Nothing at a wall.
std::optional<Vec2> way_across(const PlatformerBody& player, Vec2 desired, const FlatSolid& solid) {
    std::optional<Vec2> best;
    for (const Vec2 way : solid.ways) {
        if (way.x * desired.x <= 0 || is_blocked(player.rect, way, solid)) continue;
        const Vec2 along{desired.x, desired.x * way.y / way.x};
        if (!best || std::abs(along.y - desired.y) < std::abs(best->y - desired.y)) best = along;
    }
    return best && is_gentle(*best, player) ? best : std::nullopt;
}

// A velocity as fast as `speed`, down a steep face, or up one if the speed is negative.
std::optional<Vec2> way_to_slip(const PlatformerBody& player, double speed,
                                const FlatSolid& solid) {
    std::optional<Vec2> best;
    for (const Vec2 way : solid.ways) {
        if (way.y * speed <= 0 || is_gentle(way, player)) continue;
        if (is_blocked(player.rect, way, solid)) continue;
        if (!best || std::abs(way.y) > std::abs(best->y)) best = way;
    }
    if (!best) return std::nullopt;
    return *best * std::abs(speed);
}

bool is_standing(const PlatformerBody& player, const FlatSolid& solid) {
    return is_blocked(player.rect, {0, 1}, solid) && !way_to_slip(player, 1, solid);
}

bool is_on_slope(const PlatformerBody& player, const FlatSolid& solid) {
    const auto falls_away = [&](double side) {
        const auto way = way_across(player, {side, 1000}, solid);
        return way && snapped(way->y) != 0;
    };
    return falls_away(-1) || falls_away(1);
}

// Goes up, a little forwards and down again, if that ends on a floor.
bool step_over_lip(PlatformerBody& player, const FlatSolid& solid) {
    if (player.velocity.x == 0 || !is_standing(player, solid)) return false;
    const Vec2 forwards{std::copysign(1.0, player.velocity.x), 0};
    for (const double reach : {1e-4, player.step_height}) {  // for a square lip, or a bevelled one
        PlatformerBody over = player;
        const auto go = [&](Vec2 way, double most) {
            const double gone = std::min(most, first_impact(over.rect, way, solid));
            over.rect = moved_by(over.rect, way * gone);
            return gone;
        };
        const double risen = go({0, -1}, player.step_height);
        if (go(forwards, reach) == 0) return false;
        go({0, 1}, risen);
        const double lip = snapped(player.rect.top - over.rect.top);
        if (lip <= 0 || !is_standing(over, solid)) continue;
        const bool at_a_slope = is_on_slope(player, solid) || is_on_slope(over, solid);
        if (!at_a_slope && lip > player.step_height / 3) return false;
        player = over;
        return true;
    }
    return false;
}

// The shift along `aside` after which the player could go a pixel along `ahead`.
std::optional<Vec2> shift_past(const PlatformerBody& player, Vec2 ahead, Vec2 aside,
                               const FlatSolid& solid) {
    std::vector<Shadow> blocked;
    for (const SolidPiece& piece : solid.pieces) {
        // At a pixel a second, times are distances.
        const auto [enter, leave] = sweep(swept_by(player.rect, ahead), aside, piece);
        if (!piece.one_way && enter < leave) blocked.push_back({enter, leave});
    }
    const std::optional<double> shift = nudge(blocked, player.corner_reach);
    if (!shift || first_impact(player.rect, *shift * aside, solid) < 1 - 1e-6) return std::nullopt;
    return *shift * aside;
}

// Nudges the player past the corner of a ceiling or a wall, and returns the heading to go on with.
std::optional<Vec2> round_corner(PlatformerBody& player, FlatSolid& solid) {
    if (player.corner_reach == 0) return std::nullopt;
    const Vec2 velocity = player.velocity;
    if (!is_blocked(player.rect, {velocity.x, 0}, solid)) {
        if (velocity.y >= 0) return std::nullopt;
        const auto shift = shift_past(player, {0, -1}, {1, 0}, solid);
        if (!shift || snapped(shift->x) * velocity.x < 0) return std::nullopt;  // never backwards
        solid.travel(player, *shift);
        return Vec2{0, velocity.y};
    }
    // Only an upright wall counts, or nudge after nudge would climb a slope that is too steep.
    const double side = std::copysign(1.0, velocity.x);
    const bool is_upright = is_blocked(player.rect, {side, -1000}, solid) &&
                            is_blocked(player.rect, {side, 1000}, solid);
    const auto shift = is_upright ? shift_past(player, {side, 0}, {0, 1}, solid) : std::nullopt;
    if (!shift) return std::nullopt;
    solid.travel(player, *shift);
    return Vec2{velocity.x, 0};
}

// Where to go, now that the old heading is blocked. Whatever is stopped leaves the velocity.
Vec2 new_heading(PlatformerBody& player, FlatSolid& solid) {
    Vec2& velocity = player.velocity;
    if (!is_blocked(player.rect, velocity, solid)) return velocity;
    if (const auto past = round_corner(player, solid)) return *past;
    if (const auto across = way_across(player, velocity, solid)) {
        const bool falls_under_a_roof = velocity.y > 0 && across->y > velocity.y;
        if (!falls_under_a_roof) velocity.y = 0;
        return *across;
    }
    if (step_over_lip(player, solid)) return {velocity.x, 0};
    velocity.x = 0;
    if (!is_blocked(player.rect, velocity, solid)) return velocity;
    if (const auto slip = way_to_slip(player, velocity.y, solid)) return *slip;
    velocity.y = 0;
    return velocity;
}

void slide_along(PlatformerBody& player, FlatSolid& solid, double dt) {
    Vec2 heading = player.velocity;
    double time_left = dt;
    for (int pass = 0; pass < 256; ++pass) {  // five are nearly always enough
        const double time = first_impact(player.rect, heading, solid);
        if (time == 0) {
            heading = new_heading(player, solid);
        } else if (time_left > 0) {
            solid.travel(player, heading * std::min(time, time_left));
            time_left -= std::min(time, time_left);
        } else {
            break;
        }
    }
}

// Puts the player back on the ground if a slope or a lip is why it left. `start` is how it began.
void keep_to_slope(PlatformerBody& player, const PlatformerBody& start, FlatSolid& solid) {
    const double climbed = start.rect.top - player.rect.top;
    const double across = std::abs(player.rect.left - start.rect.left);
    const double furthest = climbed + across * player.steepest + player.step_height;
    const double drop = first_impact(player.rect, {0, 1}, solid);
    if (drop == 0 || snapped(drop - furthest) > 0 || !is_standing(start, solid)) return;

    PlatformerBody landed = player;
    landed.rect = moved_by(player.rect, {0, drop});
    const bool is_lip = drop - climbed <= player.step_height / 3;
    const bool met_a_slope =
        snapped(climbed) > 0 || is_on_slope(start, solid) || is_on_slope(landed, solid);
    if (!(is_lip || met_a_slope) || !is_standing(landed, solid)) return;
    solid.travel(player, {0, drop});
    player.velocity.y = 0;
}

// Of the floors under its feet, the one that rises fastest, and then the slowest, carries it.
Vec2 floor_velocity(RealRect rect, const FlatSolid& solid) {
    const auto rank = [](Vec2 v) { return std::tuple(v.y, std::abs(v.x), v.x); };
    Vec2 best{0, no_impact};
    for (const SolidPiece& piece : solid.pieces) {
        const bool is_underfoot = time_of_impact(rect, {0, 1}, piece) == 0;
        if (is_underfoot && rank(piece.velocity) < rank(best)) best = piece.velocity;
    }
    return best;
}

// As first_impact, while the pieces are moving too.
double first_meeting(RealRect rect, Vec2 velocity, const FlatSolid& solid) {
    double first = no_impact;
    for (const SolidPiece& piece : solid.pieces) {
        const Vec2 relative = velocity - piece.velocity;
        const Vec2 closing{snapped(relative.x), snapped(relative.y)};
        first = std::min(first, time_of_impact(rect, closing, piece));
    }
    return first;
}

// All the velocities that have this speed along this axis.
struct Pace {
    Vec2 axis{0};
    double speed = 0;
};

std::optional<Vec2> keeping_both(Pace a, Pace b) {
    const double area = a.axis.x * b.axis.y - a.axis.y * b.axis.x;
    if (snapped(area) <= 0) return std::nullopt;
    const Vec2 sum = b.speed * a.axis - a.speed * b.axis;
    return Vec2{-sum.y, sum.x} / area;
}

// The free velocity that is least unlike `player.carried`. Nothing if the player is crushed.
std::optional<Vec2> give_way(const PlatformerBody& player, const FlatSolid& solid) {
    const auto effort = [&](Vec2 velocity) {
        const Vec2 change = abs(velocity - player.carried + Vec2{1e-4, 1e-3});  // settles ties
        return player.steepest * change.x + change.y;
    };
    std::vector<Pace> paces{{{1, 0}, player.carried.x}, {{0, 1}, player.carried.y}};
    double least = 0;
    for (const SolidPiece& piece : solid.pieces) {
        if (!touches(player.rect, piece)) continue;
        least = std::max(least, 8 * effort(piece.velocity));  // a tighter wedge crushes
        for (const Extent& its : piece.extents) {
            paces.push_back({its.axis, dot(its.axis, piece.velocity)});
        }
    }
    std::optional<Vec2> best;
    for (const Pace a : paces) {
        for (const Pace b : paces) {
            const std::optional<Vec2> velocity = keeping_both(a, b);
            if (!velocity || effort(*velocity) >= least) continue;
            if (first_meeting(player.rect, *velocity, solid) == 0) continue;
            best = velocity;
            least = effort(*velocity);
        }
    }
    return best;
}

// Takes the pieces through the step, and lets them carry, push and crush the player.
void ride(PlatformerBody& player, FlatSolid& solid, double dt) {
    if (solid.is_still && player.carried == Vec2{0}) return;
    solid.rewind(dt);
    if ((player.grounded || player.velocity.y >= 0) && is_standing(player, solid)) {
        player.carried = floor_velocity(player.rect, solid);
    }
    std::optional<Vec2> heading = player.carried;
    double time_left = dt;
    for (int pass = 0; heading && pass < 256 && time_left > 1e-10; ++pass) {
        const double time = std::min(first_meeting(player.rect, *heading, solid), time_left);
        if (time == 0) {
            heading = give_way(player, solid);
        } else {
            solid.travel(player, *heading * time);
            time_left -= time;
            solid.rewind(time_left);
        }
    }
    solid.rewind(0);
    player.crushed = time_left > 1e-10;  // it found no way through the step
    if (player.crushed) return;

    // A floor that catches the player up ends its jump, and a ceiling sends it down.
    const double push = snapped(heading->y - player.carried.y);
    if (push * (heading->y - player.velocity.y) > 0) player.velocity.y = std::max(heading->y, 0.0);
    if (std::abs(heading->x) < std::abs(player.carried.x)) player.carried.x = heading->x;
}

// One step of the game, which lasts `dt` seconds. The game has already set the velocity.
void move_and_slide(PlatformerBody& player, FlatSolid& solid, double dt) {
    ride(player, solid, dt);
    if (player.crushed) return;

    const bool jumps = player.velocity.y < 0;
    if (jumps && player.grounded) {
        const auto run = way_across(player, {player.velocity.x, 0}, solid);
        if (run && run->y < 0) player.velocity.y += run->y;
    }
    const PlatformerBody start = player;
    slide_along(player, solid, dt);
    if (player.keeps_to_slopes && !jumps) keep_to_slope(player, start, solid);
    player.grounded = player.velocity.y >= 0 && is_standing(player, solid);
    if (player.grounded) return;
    player.velocity.y += player.carried.y;
    player.carried.y = 0;
}

}  // namespace seamless::platformer
