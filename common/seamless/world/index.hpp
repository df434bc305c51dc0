#pragma once

// How the rest of the library finds a world's pieces, and follows those that move.

#include "seamless/shapes/box_frame.hpp"
#include "seamless/world/search.hpp"
#include "seamless/world/world.hpp"

namespace seamless {

// Holds the piece at every moment between two times. One that turns back gets all of its path.
Bounds bounds_between(const Piece& piece, double from, double to);

// Gives the piece a motion that takes it from one pose at the time `start` to another at `end`.
// Its axes must be right-handed. It turns the short way round, and moves as a screw does, so the
// parts of a cut piece stay together all the way.
void set_glide(Piece& piece, const Box& from, const Box& to, double start, double end);

// The most m/s at which a point would go, if it were fixed to the piece in this pose. All the
// parts of a cut piece give the same answer.
double speed_at(const Piece& piece, const Box& pose, Vec3 point);

// How far a point that is fixed to the piece goes, from one time to another.
inline Vec3 travel_of(const Piece& piece, Vec3 point, double from, double to) {
    if (!moves(piece)) return Vec3{0};
    return to_world(pose_at(piece, to), to_local(pose_at(piece, from), point)) - point;
}

// What the copies of a world share.
struct World::Built {
    explicit Built(Level whole);

    Level level;
    Tree tree;
    // Where each piece and each node hangs in the tree: four times its parent, plus its lane.
    std::vector<std::uint32_t> piece_places;
    std::vector<std::uint32_t> node_places;
};

class WorldIndex {
public:
    explicit WorldIndex(const World& world) : world_(world) {}

    std::uint64_t edition() const { return world_.edition_; }
    bool has_loose_pieces() const { return !world_.loose_.empty(); }
    bool may_have(Layers layers) const { return (world_.layers_used_ & layers) != 0; }
    const Piece* find(PieceId id) const { return world_.find(id); }

    // Each calls visit(piece) for the pieces that may have been there during the latest step.

    template <class Visit>
    void in_level(const Bounds& region, const Visit& visit) const {
        search_level(NearProbe(world_.built_->tree, region), visit);
    }

    template <class Visit>
    void loose(const Bounds& region, const Visit& visit) const {
        search_loose([&](const Bounds& room) { return bounds_overlap(room, region); }, visit);
    }

    template <class Visit>
    void near_to(const Bounds& region, const Visit& visit) const {
        in_level(region, visit);
        loose(region, visit);
    }

    // In the way of a sphere. A visit may shorten `reach`.
    template <class Visit>
    void along(const Sphere& sphere, Vec3 way, const double& reach, const Visit& visit) const {
        LineProbe probe(world_.built_->tree, sphere, way, reach);
        search_level(probe, [&](const Piece& piece) {
            visit(piece);
            probe.shorten(reach);
        });
        search_loose([&](const Bounds& room) { return is_in_way(room, sphere, way, reach); },
                     visit);
    }

private:
    static bool is_in_way(const Bounds& room, const Sphere& sphere, Vec3 way, double reach);

    template <class Probe, class Visit>
    void search_level(const Probe& probe, const Visit& visit) const {
        const Tree& tree = world_.built_->tree;
        const Piece* pieces = world_.built_->level.pieces().data();
        search_tree(
            tree, 0, probe, [&](std::size_t item) { visit(pieces[item]); },
            world_.hidden_ ? world_.hidden_->data() : nullptr);
    }

    template <class Test, class Visit>
    void search_loose(const Test& passes, const Visit& visit) const {
        world_.tree_.search(passes,
                            [&](std::uint64_t id) { visit(world_.loose_.at(PieceId{id}).piece); });
    }

    const World& world_;
};

}  // namespace seamless
