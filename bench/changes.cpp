#include "changes.hpp"

#include <cmath>
#include <random>

#include "levels.hpp"
#include "seamless/shapes/rotation.hpp"
#include "seamless/world/world.hpp"

namespace seamless::bench {

namespace {

constexpr int busy_frames = 100;

// A floor, with crates that circle and tumble above it.
class BusyWorld {
public:
    BusyWorld(int side, int crates)
        : tiles_(pieces_of(flat_tiles(side))), world_(tiles_), reach_(side / 2.0) {
        for (int i = 0; i < crates; ++i) {
            crates_.push_back(crate());
            ids_.push_back(world_.add(crates_.back()));
        }
        move_crates();
    }

    // Each call of move_to, and its share of advance. The game's own sums are not timed.
    double move_crates() {
        double total = 0;
        std::vector<Box> goals(ids_.size());
        for (int frame = 0; frame < busy_frames; ++frame) {
            for (std::size_t i = 0; i < goals.size(); ++i) {
                const double angle = world_.time() + static_cast<double>(i);
                const Vec3 round{5 * std::cos(angle), 0, 5 * std::sin(angle)};
                goals[i] = {crates_[i].box.centre + round, {}, axes_from_rot({angle, angle, 0})};
            }
            total += nanoseconds_each(goals.size(), [&] {
                for (std::size_t i = 0; i < goals.size(); ++i) {
                    world_.move_to(ids_[i], goals[i].centre, goals[i].axes);
                }
                world_.advance(dt);
            });
        }
        return total / busy_frames;
    }

    // Each works on a copy, so that every repetition finds the same world.
    void add_and_remove(ChangeResult& result) {
        World world = world_;
        std::vector<Piece> more(ids_.size());
        for (Piece& piece : more) piece = crate();
        keep_least(result.add_ns, nanoseconds_each(more.size(), [&] {
                       for (Piece& piece : more) piece.id = world.add(piece);
                   }));
        keep_least(result.remove_ns, nanoseconds_each(more.size(), [&] {
                       for (const Piece& piece : more) world.remove(piece.id);
                   }));
    }

    // The tiles' ids count from 1.
    void change_tiles(ChangeResult& result) const {
        World world = world_;
        const std::size_t apart = tiles_.size() / ids_.size();
        keep_least(result.remove_tile_ns, nanoseconds_each(ids_.size(), [&] {
                       for (std::size_t i = 0; i < ids_.size(); ++i)
                           world.remove(PieceId{i * apart + 1});
                   }));
        world.advance(dt);  // the crates stop, so that the next is all the tiles' doing
        keep_least(result.move_tile_ns, nanoseconds_each(ids_.size(), [&] {
                       for (std::size_t i = 0; i < ids_.size(); ++i) {
                           world.move_to(PieceId{i * apart + 2},
                                         tiles_[i * apart + 1].box.centre + 0.1 * up);
                       }
                       world.advance(dt);
                   }));
    }

private:
    Piece crate() {
        std::uniform_real_distribution place(-reach_, reach_);
        return {.box = {{place(random_), 3, place(random_)}, Vec3{0.5}}};
    }

    std::vector<Piece> tiles_;
    World world_;
    double reach_;
    std::mt19937 random_{1};
    std::vector<Piece> crates_;
    std::vector<PieceId> ids_;
};

}  // namespace

ChangeResult measure_changes(int side, int crates, int repetitions) {
    BusyWorld world(side, crates);
    ChangeResult result{side * side, crates};
    for (int i = 0; i < repetitions; ++i) {
        keep_least(result.move_ns, world.move_crates());
        world.add_and_remove(result);
        world.change_tiles(result);
    }
    return result;
}

}  // namespace seamless::bench
