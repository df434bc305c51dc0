#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "seamless/world/piece.hpp"
#include "seamless/world/tree.hpp"

namespace seamless {

// A level, a clock, and all that has happened to the level since it was made. A copy is a saved
// game: it shares the level, and has its own changes. Threads may read one world at once.
//
// A bad argument, such as NaN or the id of a piece that has gone, throws std::invalid_argument and
// changes nothing.
class World {
public:
    World() : World(Level{}) {}

    // Pieces that seldom change are quickest here. They can still be moved or removed.
    explicit World(std::vector<Piece> pieces);
    explicit World(std::initializer_list<Piece> pieces) : World(std::vector<Piece>(pieces)) {}
    explicit World(Level level);

    // [world_changes]
    // A piece with a `motion` sets off from its `box` now.
    PieceId add(const Piece& piece);
    void remove(PieceId id);

    // The piece glides there during the next step, carrying and pushing, and then stops.
    void move_to(PieceId id, Vec3 centre, const std::optional<Axes>& axes = {});

    // The piece is there at once, and still. Nothing goes with it.
    void place(PieceId id, Vec3 centre, const std::optional<Axes>& axes = {});

    // Moves the clock and the pieces on by one step. A dt of 0 is a pause.
    void advance(double dt);
    // [/world_changes]

    // Changes a box's size at once, about its centre.
    void resize(PieceId id, Vec3 half_size);

    bool contains(PieceId id) const { return find(id) != nullptr; }

    // The reference lasts until the world next changes.
    const Piece& piece(PieceId id) const;

    // Where the piece is now.
    Box pose(PieceId id) const;

    // As it was made, whatever has happened since.
    const Level& level() const;

    double time() const { return time_; }
    double step_start() const { return step_start_; }
    double dt() const { return dt_; }
    std::uint64_t steps() const { return steps_; }  // calls of advance, pauses included

    // Calls visit(piece, room), in no particular order, for each piece that may have been in the
    // region during the latest step. `room` holds it all through that step.
    void for_each_near(const Bounds& region,
                       const std::function<void(const Piece&, const Bounds&)>& visit) const;

private:
    friend class WorldIndex;
    struct Built;

    // A piece that was added, or has been taken out of the level to be moved.
    struct Loose {
        Piece piece;
        ChangingTree::Leaf leaf = 0;
        std::optional<Box> goal{};     // for the next step
        std::optional<Box> arrival{};  // of the latest step, without the rounding of a glide
        bool is_listed = false;        // in steered_
        bool rides = false;            // it is a body, and its motion is a platform's doing
    };

    // A piece that never turns back, and the time at which it may leave its place in the tree.
    using Drifter = std::pair<double, PieceId>;

    const Piece* find(PieceId id) const;
    Box checked_pose(PieceId id, Vec3 centre, const std::optional<Axes>& axes) const;
    void take_from_level(PieceId id);
    Loose& keep_loose(const Piece& piece);
    Loose& loosen(PieceId id);
    Bounds room_for(const Piece& piece);
    void refile(Loose& loose);
    void shed_spare_room();
    void follow_drifters();
    bool steer(Loose& loose);
    void carry_bodies();
    Vec3 ride_of(const Piece& body) const;

    std::shared_ptr<const Built> built_;
    std::shared_ptr<std::vector<std::uint8_t>> hidden_;  // in the level's tree: what has left it
    std::uint64_t edition_ = 0;  // only worlds whose levels have the same pieces left share one
    std::unordered_map<PieceId, Loose> loose_;
    ChangingTree tree_;
    std::vector<PieceId> steered_;   // by move_to
    std::vector<Drifter> drifters_;  // a heap, with the soonest first
    std::vector<PieceId> bodies_;
    Layers layers_used_ = 0;
    bool has_timetables_ = false;
    std::uint64_t last_id_ = 0;
    double time_ = 0;
    double step_start_ = 0;
    double dt_ = 0;
    std::uint64_t steps_ = 0;
};

}  // namespace seamless
