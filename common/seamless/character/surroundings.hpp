#pragma once

#include <vector>

#include "seamless/character/actor.hpp"
#include "seamless/world/against_piece.hpp"

namespace seamless {

// The world as one actor feels it during one step. It asks the index for a region round the actor,
// and keeps what it finds for as long as the questions stay in that region.
class Surroundings {
public:
    // Begins a step, with the pieces as they were at its start, and without the other actors.
    void begin(const World& world, const Actor& actor, const Capsule& capsule);

    // [questions]
    // The point of the whole solid that is nearest to an upright spine, if it is within reach.
    Nearest nearest(Vec3 foot, double length, double reach);

    // Poses the platforms as they are this far through the step, from 0 to 1.
    void set_progress(double share);

    // How far a point that is fixed to a piece goes, between two shares of the step.
    Vec3 travel(PieceId id, Vec3 point, double from, double to) const;

    // The most that any platform which can get within reach of the spine travels in the step.
    // It looks at each after every `stride` of its way.
    double longest_travel(Vec3 foot, double length, double reach, double stride);
    // [/questions]

    // What the controller has done, for the game's report.
    std::vector<Surface> bumps;  // all that was in its way
    std::vector<Vec3> path;      // its foot, after each stride

    // From now on the other actors are in the way, except for any that are named.
    void admit_bodies(std::vector<PieceId> except = {});
    void ignore_bodies() { admits_bodies_ = false; }

    // Each is true at least whenever it is so.
    bool may_have_bodies() const { return loose_.has_bodies; }
    bool may_have_sensors_in(const Bounds& region) const;
    bool may_overlap_actor() const { return !is_as_left_ || !loose_.solids.empty(); }

    bool has_platforms() const { return loose_.has_platforms; }
    double ground_cosine() const { return ground_cosine_; }
    const World& world() const { return *world_; }

    // Notes that the actor overlaps nothing here.
    void leave(const Actor& actor);

private:
    struct Solid {
        Bounds bounds;
        const Piece* piece = nullptr;
        std::uint32_t first_branch = 0;
        std::uint32_t branches = 0;
    };

    struct Gathered {
        Bounds region{Vec3{1}, Vec3{-1}};
        std::vector<Solid> solids;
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

}  // namespace seamless
