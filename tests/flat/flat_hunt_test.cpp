// That the 2D hunt finds each kind of fault, when the move is spoilt to have it.

#include "hunt/flat_hunt.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace seamless;

namespace {

using FlatSpoil = void (*)(FlatActor& actor, const FlatActor& before, const FlatMoved& moved);

// Whether one of the first rooms shows the fault, with something done to the actor after each move.
bool flat_hunt_finds(FlatFault fault, bool top_down, FlatSpoil spoil) {
    const FlatMover spoilt = [spoil](FlatActor& actor, const FlatLevel& level) {
        const FlatActor before = actor;
        FlatMoved moved = move_flat(actor, level);
        spoil(actor, before, moved);
        return moved;
    };
    FlatTally tally;
    for (int seed = top_down ? 0 : 1; seed < 60; seed += 2) {
        const auto found = find_flat_fault(random_flat_room(seed), spoilt, tally);
        if (found && found->fault == fault) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("the 2D hunt notices an actor that sinks into a wall, jumps it, or feels a seam") {
    for (const bool top_down : {false, true}) {
        CHECK(flat_hunt_finds(FlatFault::Inside, top_down, [](auto& actor, auto&, auto& moved) {
            if (moved.walls.empty()) return;
            actor.rect = moved_by(actor.rect, -1e-4 * moved.walls[0].normal);
        }));
        CHECK(flat_hunt_finds(FlatFault::Through, top_down, [](auto& actor, auto&, auto& moved) {
            if (!moved.walls.empty()) actor.rect = moved_by(actor.rect, {1000, 0});
        }));
        CHECK(
            flat_hunt_finds(FlatFault::Seam, top_down, [](auto& actor, auto& before, auto& moved) {
                const bool is_odd = !moved.walls.empty() && moved.walls[0].piece > PieceId{30};
                if (is_odd) actor.rect = before.rect;
            }));
    }
}

TEST_CASE("the 2D hunt notices a top-down actor that gains speed, sticks, or has an up") {
    CHECK(flat_hunt_finds(FlatFault::TooFast, true, [](auto& actor, auto& before, auto& moved) {
        const Vec2 travel = centre_of(actor.rect) - centre_of(before.rect);
        if (moved.walls.empty()) actor.rect = moved_by(actor.rect, 0.001 * travel);
    }));
    CHECK(flat_hunt_finds(FlatFault::Stuck, true, [](auto& actor, auto& before, auto& moved) {
        if (!moved.walls.empty()) actor.rect = before.rect;
    }));
    CHECK(flat_hunt_finds(FlatFault::Lopsided, true, [](auto& actor, auto& before, auto&) {
        if (before.velocity.x > 0) actor.rect = before.rect;
    }));
}

TEST_CASE("the 2D hunt's rooms have walls, planks, platforms and presses in the way") {
    FlatTally tally;
    for (int seed = 0; seed < 40; ++seed) {
        find_flat_fault(random_flat_room(seed), finished_flat_move, tally);
    }
    CHECK(tally.at_walls > 1000);
    CHECK(tally.on_planks > 0);
    CHECK(tally.carried > 0);
    CHECK(tally.crushed > 0);
    CHECK(tally.buried > 0);
}

TEST_CASE("the 2D rooms that once had a fault have none") {
    // Two press a jumper into the body that it rides. In the next five, a moving piece squeezes a
    // circle round a corner. In the last two, an actor is pushed with two ways to go.
    for (const int seed :
         {1000339, 7002025, 2001472, 3003524, 9000002, 9014048, 9033504, 9000362, 9014220}) {
        FlatTally tally;
        const auto found = find_flat_fault(random_flat_room(seed), finished_flat_move, tally);
        INFO(seed << ": " << (found ? found->detail : ""));
        CHECK(!found);
    }
}
