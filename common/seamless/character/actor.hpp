#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "seamless/character/player_settings.hpp"
#include "seamless/world/queries.hpp"

namespace seamless {

struct ActorNotes {
    Momentum momentum{};
    std::optional<Vec3> left_at{};  // so that a teleport can be told
    bool crushed = false;
    int shells = 0;       // how many closed meshes it was in when it was crushed
    int rings_tried = 0;  // while it is looking for a way out of the solid
};

class Surroundings;

// Keeps the shapes near an actor from step to step. It changes no result, so a copy starts empty.
struct NearbyCache {
    NearbyCache() = default;
    NearbyCache(const NearbyCache&) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it changes nothing
    NearbyCache& operator=(const NearbyCache&) { return *this; }
    ~NearbyCache() = default;

    std::shared_ptr<Surroundings> surroundings;
};

// [actor]
// A character in a world. A copy is a saved game.
struct Actor {
    // The game sets these, whenever it likes.
    Vec3 position{0};  // of the middle
    Vec3 velocity{0};  // its own: a platform's is kept apart, and carries it as well
    double radius = 0.5;
    double height = 0;  // head to foot; no more than twice the radius makes a sphere
    double step_height = step_height_per_radius * radius;
    double slope_limit = 45;  // degrees
    Layers blocked_by = solid_layer | actor_layer;
    Layers senses = sensor_layer;
    PieceId body{};          // a piece that is the actor itself, and so never in its way
    double nudge_speed = 0;  // m/s. Above 0, other bodies push it aside and do not block it

    // Each move sets these.
    std::optional<Ground> ground{};
    bool wedged = false;             // its ground is a groove between steep faces
    std::vector<PieceId> sensors{};  // those that it is touching
    std::uint64_t moved_in_step = 0;
    ActorNotes notes{};
    NearbyCache cache{};
};
// [/actor]

// [moved]
// What happened in one move. No list names a piece twice.
struct Moved {
    std::vector<Surface> walls{};  // that stopped it, or moved against it
    std::vector<Surface> ceilings{};
    std::vector<PieceId> entered{};  // sensors; one that it went right through is in both lists
    std::vector<PieceId> left{};
    bool crushed = false;
};
// [/moved]

// Takes the actor through the step that the world has just advanced by, at actor.velocity, and
// leaves there the velocity that remains. Call it once for each actor in each step. Threads may
// move different actors at once. A bad argument throws std::invalid_argument and changes nothing.
Moved move_character(Actor& actor, const World& world);

// Makes the actor taller or shorter, with its feet where they are. If there is no room to grow, it
// changes nothing and returns false. The first changes the actor's body as well.
bool change_height(Actor& actor, World& world, double height);
bool change_height(Actor& actor, const World& world, double height);

Capsule capsule_of(const Actor& actor);

// The actor's shape, for others to bump into. Add it to the world, keep its id in actor.body, and
// place it at actor.position after each move.
Piece body_of(const Actor& actor);

}  // namespace seamless
