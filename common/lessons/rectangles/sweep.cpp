#include "lessons/rectangles/sweep.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "seamless/flat/real_rect.hpp"

namespace seamless::lessons {

// [one_way_impact]
std::optional<Impact> one_way_impact(RealRect mover, Vec2 velocity, RealRect block) {
    const std::optional<Impact> impact = time_of_impact(mover, velocity, block);
    const bool lands = impact && impact->normal.y < 0;
    return lands ? impact : std::nullopt;
}
// [/one_way_impact]

namespace {

// Too low, and a player deep in tiles is not given the nearest way. Too high, and it freezes
// the game while it looks.
constexpr std::size_t most_block_tests = 100'000'000;

// Moves of equal length are put in order too, or a set would keep only one of them.
bool is_shorter(Vec2 a, Vec2 b) {
    return std::tuple(a.x * a.x + a.y * a.y, a.y, a.x) <
           std::tuple(b.x * b.x + b.y * b.y, b.y, b.x);
}

struct ShortestFirst {
    bool operator()(Vec2 a, Vec2 b) const { return is_shorter(a, b); }
};

Vec2 take_shortest(std::set<Vec2, ShortestFirst>& moves) {
    return moves.extract(moves.begin()).value();
}

// Each keeps one half of `move`, and changes the other so that `rect` just clears the block.
std::array<Vec2, 4> four_ways_past(RealRect block, RealRect rect, Vec2 move) {
    return {Vec2{move.x, block.top - rect.bottom}, Vec2{move.x, block.bottom - rect.top},
            Vec2{block.left - rect.right, move.y}, Vec2{block.right - rect.left, move.y}};
}

const RealRect* block_in_the_way(RealRect rect, const Blocks& blocks) {
    for (const RealRect& block : blocks) {
        if (is_embedded(rect, block)) return &block;
    }
    return nullptr;
}

Vec2 over_the_top(RealRect rect, const Blocks& blocks) {
    double bottom = rect.bottom;
    for (const RealRect& block : blocks) {
        const bool in_column = is_embedded({rect.left, block.top, rect.right, block.bottom}, block);
        if (in_column) bottom = std::min(bottom, block.top);
    }
    return {0, bottom - rect.bottom};
}

}  // namespace

Vec2 nearest_way_out(RealRect rect, const Blocks& blocks) {
    std::set<Vec2, ShortestFirst> untried{Vec2{0, 0}};
    for (std::size_t work = 0; work < most_block_tests && !untried.empty(); work += blocks.size()) {
        const Vec2 move = take_shortest(untried);
        const RealRect* block = block_in_the_way(moved_by(rect, move), blocks);
        if (block == nullptr) return move;

        for (const Vec2 next : four_ways_past(*block, rect, move)) {
            if (is_shorter(move, next)) untried.insert(next);  // never back, so never in circles
        }
    }
    return over_the_top(rect, blocks);
}

// A step needs five passes, and one more for each corner that it misses by a rounding error.
// If they run out, the player loses the rest of the step, and is still outside every block.
constexpr int most_sweep_passes = 64;

static std::optional<Impact> first_impact(RealRect rect, Vec2 velocity, const Blocks& blocks,
                                          const SweepParts& parts) {
    std::optional<Impact> first;
    for (const RealRect& block : blocks) {
        const std::optional<Impact> impact = parts.time_of_impact(rect, velocity, block);
        if (!impact) continue;
        const bool wins_tie = first && impact->time == first->time && impact->normal.x != 0;
        if (!first || impact->time < first->time || wins_tie) first = impact;
    }
    return first;
}

static SweepContacts move_and_slide(Platformer& player, const Blocks& blocks, double dt,
                                    const SweepParts& parts) {
    SweepContacts contacts;
    double time_left = dt;
    for (int pass = 0; pass < most_sweep_passes; ++pass) {
        const auto impact = first_impact(player.rect, player.velocity, blocks, parts);
        if (impact && impact->time == 0) {
            player.velocity = parts.slide(player.velocity, impact->normal);
            contacts.push_back({player.rect, dt - time_left, impact->normal});
        } else if (time_left > 0) {
            const double time = impact ? std::min(impact->time, time_left) : time_left;
            player.rect = moved_by(player.rect, player.velocity * time);
            time_left -= time;
        } else {
            break;
        }
    }
    return contacts;
}

SweepContacts step_sweep(Platformer& player, const Blocks& blocks,
                         const PlatformerSettings& settings, Input input, double dt,
                         const SweepParts& parts) {
    player.rect = moved_by(player.rect, parts.way_out(player.rect, blocks));
    player.velocity = next_velocity(player, settings, input, dt);
    SweepContacts contacts = move_and_slide(player, blocks, dt, parts);

    const auto below = first_impact(player.rect, {0, 1}, blocks, parts);
    player.grounded = below && below->time == 0 && player.velocity.y >= 0;
    return contacts;
}

}  // namespace seamless::lessons
