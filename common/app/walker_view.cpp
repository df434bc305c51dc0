#include "app/walker_view.hpp"

#include "seamless/world/piece.hpp"

namespace seamless {

void trace_rider(Trace& trace, const Mover& mover) {
    const auto& [p, v] = mover.body;
    trace.row({p.x, p.y, p.z, v.x, v.y, v.z, mover.grounded, mover.crushed});
}

std::vector<Piece> posed_pieces(std::span<const Piece> pieces, double time) {
    std::vector<Piece> posed(pieces.begin(), pieces.end());
    for (Piece& piece : posed) piece.box = pose_at(piece, time);
    return posed;
}

std::string footing_in_words(const Mover& mover) {
    if (mover.crushed) return "crushed";
    if (mover.grounded) return "on the ground";
    return mover.wedged ? "wedged" : "in the air";
}

}  // namespace seamless
