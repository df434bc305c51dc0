#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "seamless/world/changing_tree.hpp"
#include "seamless/world/level.hpp"
#include "seamless/world/pose.hpp"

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

    bool contains(PieceId id) const { return find(id) != nullptr; }

    // The reference lasts until the world next changes.
    const Piece& piece(PieceId id) const;

    // Where the piece is now.
    Box pose(PieceId id) const;

    // As it was made, whatever has happened since.
    const Level& level() const { return *level_; }

    double time() const { return time_; }
    double step_start() const { return step_start_; }
    double dt() const { return dt_; }
    std::uint64_t steps() const { return steps_; }  // calls of advance, pauses included

    // Calls visit(piece, room), in no particular order, for each piece that may have been in the
    // region during the latest step. Returns how many bounds tests it made.
    // [world_for_each_near]
    template <class Visit, class Region = Bounds>
    int for_each_near(const Region& region, const Visit& visit) const {
        const int tests =
            level_->for_each_near(region, [&](const Piece& piece, const Bounds& room) {
                if (!has_left_level(piece.id)) visit(piece, room);
            });
        return tests + for_each_loose_near(region, visit);
    }
    // [/world_for_each_near]

    // The two halves of that.
    bool has_left_level(PieceId id) const { return left_level_.contains(id); }
    template <class Visit, class Region = Bounds>
    int for_each_loose_near(const Region& region, const Visit& visit) const {
        return tree_.search(region, [&](std::uint64_t id, const Bounds& room) {
            visit(loose_.at(PieceId{id}).piece, room);
        });
    }

private:
    // A piece that was added, or has been taken out of the level to be moved.
    struct Loose {
        Piece piece;
        ChangingTree::Leaf leaf = 0;
        std::optional<Box> goal{};     // for the next step
        std::optional<Box> arrival{};  // of the latest step, without the rounding of a glide
        bool is_listed = false;        // in moving_
    };

    const Piece* find(PieceId id) const;
    Box checked_pose(PieceId id, Vec3 centre, const std::optional<Axes>& axes) const;
    Loose& keep_loose(const Piece& piece);
    Loose& loosen(PieceId id);
    void list_as_moving(Loose& loose);
    bool carry_on(Loose& loose);
    void refile(Loose& loose);

    std::shared_ptr<const Level> level_;
    std::unordered_set<PieceId> left_level_;
    std::unordered_map<PieceId, Loose> loose_;
    ChangingTree tree_;
    std::vector<PieceId> moving_;
    std::uint64_t last_id_ = 0;
    double time_ = 0;
    double step_start_ = 0;
    double dt_ = 0;
    std::uint64_t steps_ = 0;
};

}  // namespace seamless
