#include "world/level.hpp"

#include <utility>

#include "geometry/sphere_box.hpp"

namespace seamless {

Level::Level(std::vector<Piece> pieces) : pieces_(std::move(pieces)) {
    if (!pieces_.empty()) bounds_ = world_bounds(pieces_.front().box);
    for (const Piece& piece : pieces_) {
        const Bounds bounds = world_bounds(piece.box);
        bounds_ = {min(bounds_.low, bounds.low), max(bounds_.high, bounds.high)};
    }
}

}  // namespace seamless
