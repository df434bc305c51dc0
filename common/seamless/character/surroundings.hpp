#pragma once

#include <optional>
#include <vector>

#include "seamless/character/actor.hpp"
#include "seamless/character/controller.hpp"
#include "seamless/world/against_piece.hpp"

namespace seamless {

// The world as one actor feels it during one step. It asks the index for a region round the actor,
// and keeps what it finds for as long as the questions stay in that region.
class Surroundings final : public Solid {
public:
    // Begins a step, with the pieces as they were at its start, and without the other actors.
    void begin(const World& world, const Actor& actor, const Capsule& capsule);

    std::vector<Nearest> each_piece_near(Vec3 point, double reach) override;
    Nearest nearest(Vec3 foot, double reach, double spine) override;
    void set_progress(double share) override;
    Vec3 travel(PieceId id, Vec3 point, double from, double to) const override;
    double longest_travel(Vec3 foot, double reach) override;
    bool has_platforms() const override { return loose_.has_platforms; }

    // From now on the other actors are in the way, except for any that are named.
    void admit_bodies(std::vector<PieceId> except = {});
    void ignore_bodies() { admits_bodies_ = false; }

    // Each is true at least whenever it is so.
    bool may_have_bodies() const { return loose_.has_bodies; }
    bool may_have_sensors_in(const Bounds& region) const;
    bool may_overlap_actor() const { return !is_as_left_ || !loose_.solids.empty(); }

    double ground_cosine() const { return ground_cosine_; }
    const World& world() const { return *world_; }

    // Notes that the actor overlaps nothing here.
    void leave(const Actor& actor);

private:
    struct Kept {
        Bounds bounds;
        const Piece* piece = nullptr;
        std::uint32_t first_branch = 0;
        std::uint32_t branches = 0;
    };

    struct Gathered {
        Bounds region{Vec3{1}, Vec3{-1}};
        std::vector<Kept> solids;
        std::vector<Box> poses;  // one for each loose solid
        std::vector<Tree::Node> branches;
        bool has_sensors = false;
        bool has_bodies = false;
        bool has_platforms = false;

        void clear(const Bounds& new_region);
    };

    void cover(const Bounds& region);
    void gather_fixed(const Bounds& needed);
    void gather_loose(const Bounds& needed);
    void add(Gathered& list, const Piece& piece, const Box& pose);
    double time_at(double share) const;

    const World* world_ = nullptr;
    std::uint64_t edition_ = 0;
    Filter blockers_;
    Layers senses_ = 0;
    Vec3 heading_{0};  // the actor's travel in a step
    Bounds room_;      // round the actor
    double radius_ = 0;
    double spine_ = 0;
    double margin_ = 0;
    double time_ = 0;

    Gathered fixed_;                      // kept from step to step
    std::vector<const Piece*> shuttles_;  // the level's own pieces that move, in the same region
    Gathered loose_;                      // those, and all that is not in the level
    bool has_loose_ = false;
    bool admits_bodies_ = false;
    std::vector<PieceId> ignored_;

    Capsule left_as_;
    bool is_as_left_ = false;
    double slope_limit_ = -1;
    double ground_cosine_ = 0;
};

// ---- What the rest of the library takes from controller.cpp ----

// The two halves of a step. First the platforms move, and carry, push or crush the character. Then
// they hold still, while it goes at its own velocity.
struct Controller {
    void (*ride_platforms)(const Collider& me, CharacterBody& body, double dt);
    void (*move_and_slide)(const Collider& me, CharacterBody& body, double dt);
};

namespace controller {

void ride_platforms(const Collider& me, CharacterBody& body, double dt);
void move_and_slide(const Collider& me, CharacterBody& body, double dt);
std::optional<Vec3> push_clear(const Collider& me, Vec3 foot, double most);
bool is_walkable(const Collider& me, Vec3 normal);
double stride_of(const Collider& me);

}  // namespace controller

inline constexpr Controller library_controller{controller::ride_platforms,
                                               controller::move_and_slide};

// move_character, with another controller in place of the library's.
Moved move_character(Actor& actor, const World& world, const Controller& core);

// For a capsule that has been put in the solid: a clear place above it or beside it. It looks only
// a little further with each call, and counts how far in `rings_tried`.
std::optional<Vec3> find_way_out(const Collider& me, const World& world, Vec3 foot, Filter filter,
                                 int& rings_tried);

}  // namespace seamless
