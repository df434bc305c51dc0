#include "seamless/world/level.hpp"

#include <algorithm>
#include <utility>

#include "seamless/shapes/sphere_box.hpp"
#include "seamless/world/against_piece.hpp"
#include "seamless/world/index_parts.hpp"
#include "seamless/world/mesh.hpp"
#include "seamless/world/pose.hpp"

namespace seamless {

Level::Level(std::vector<Piece> pieces, Search search) : Level(std::move(pieces), search, {}) {}

Level::Level(std::vector<Piece> pieces, const IndexParts& parts)
    : Level(std::move(pieces), Search::Index, parts) {}

Level::Level(std::vector<Piece> pieces, Search search, const IndexParts& parts)
    : pieces_(std::move(pieces)), search_(search) {
    if (!pieces_.empty()) bounds_ = placed_bounds(pieces_.front());
    list_.reserve(pieces_.size());
    for (Piece& piece : pieces_) {
        list_.push_back({widened(parts.travel_bounds(piece), piece.rounding), list_.size()});
        piece.id = PieceId{list_.size()};
        bounds_ = enclose(bounds_, placed_bounds(piece));
        top_speed_ = std::max(top_speed_, seamless::top_speed(piece));

        const double sinking = -piece.motion.velocity.y;
        shuttle_descent_ = std::max(shuttle_descent_, sinking * piece.motion.period / 2);
        if (piece.motion.period == 0) sinking_speed_ = std::max(sinking_speed_, sinking);
    }
    if (search_ == Search::Index) tree_ = BoundsTree(std::exchange(list_, {}), parts);
}

double Level::deepest_descent(double time) const {
    return std::max(shuttle_descent_, sinking_speed_ * time);
}

}  // namespace seamless
