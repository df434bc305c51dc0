#pragma once

#include <vector>

#include "seamless/flat/real_rect.hpp"
#include "seamless/shapes/convex.hpp"
#include "seamless/world/tree.hpp"

namespace seamless {

// [flat_piece]
// Out at `velocity` for half of `period`, and back. With no period, it never turns back.
struct FlatMotion {
    Vec2 velocity{0};
    double period = 0;

    bool operator==(const FlatMotion&) const = default;
};

struct FlatPiece {
    ConvexPolygon corners;  // at time 0. Two corners make a line
    bool one_way = false;   // a plank: it stops only feet that come down on its highest point
    FlatMotion motion{};
};
// [/flat_piece]

// How far the motion has taken something by that time.
Vec2 offset_at(const FlatMotion& motion, double time);

// Everything solid in a 2D game, in pixels with y down. It never changes once it is made.
class FlatLevel {
public:
    FlatLevel() = default;
    // Throws std::invalid_argument if a piece has no corners, or a number that is not finite.
    explicit FlatLevel(std::vector<FlatPiece> pieces);

    const std::vector<FlatPiece>& pieces() const { return pieces_; }

    // Calls visit(piece), in no particular order, for each piece that could ever touch the region.
    template <class Visit>
    void for_each_near(RealRect region, const Visit& visit) const {
        const Bounds bounds{{region.left, region.top, 0}, {region.right, region.bottom, 0}};
        tree_.for_each_in(bounds, [&](std::size_t id) { visit(pieces_[id]); });
    }

private:
    std::vector<FlatPiece> pieces_;
    Tree tree_;
};

}  // namespace seamless
