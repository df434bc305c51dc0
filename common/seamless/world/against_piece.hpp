#pragma once

// The questions about one piece, whose pose is `pose`. Nothing else knows a box from a mesh.

#include <span>
#include <tuple>

#include "seamless/shapes/nearest.hpp"
#include "seamless/world/mesh.hpp"
#include "seamless/world/queries.hpp"
#include "seamless/world/search.hpp"

namespace seamless {

// The best answer so far. Its piece is PieceId{} until there is one.
struct Nearest : Hit {
    bool on_face = false;  // and not on an edge or a corner
    double rank = 0;       // the distance, and a little more to settle ties

    bool is_found() const { return piece != PieceId{}; }
};

// The most that a rank is above its distance.
inline constexpr double largest_handicap = 0.6 * touch_tolerance;

inline Nearest nothing_within(double reach) {
    return {{}, false, reach + largest_handicap};
}

// Rounding must not settle a tie, or a cut could. So what faces up wins, by a lopsided measure that
// tells mirror images apart too. Then a platform beats a floor that it is flush with. Then a face
// beats an edge, and an edge a corner. Too low, and far from the origin rounding outweighs these.
// Too high, and they hide a real overlap.
inline double handicap(Vec3 normal, int sharpness, const Piece& piece) {
    constexpr double unit = touch_tolerance / 50;
    const double facing = dot(normal, Vec3{0.13, 0.96, 0.23});
    return unit * (12 * (1 - facing) + (moves(piece) ? 0 : 3) + sharpness);
}

// Keeps the better of the two. The order in which answers come changes no bit of the winner.
inline void keep_better(Nearest& best, const Piece& piece, const Box& pose, const Separation& gap,
                        double distance) {
    const Vec3 normal = direction_to_world(pose, gap.normal);
    const double rank = distance + handicap(normal, gap.sharpness, piece);
    if (rank > best.rank) return;
    const Vec3 point = to_world(pose, gap.point) + piece.rounding * normal;
    const Nearest offer{{{piece.id, point, normal}, distance}, gap.sharpness == 0, rank};
    const auto key = [](const Nearest& n) {
        return std::tie(n.distance, n.normal.x, n.normal.y, n.normal.z, n.point.x, n.point.y,
                        n.point.z, n.piece);
    };
    if (rank < best.rank || key(offer) < key(best)) best = offer;
}

// Improves `best` if the piece comes nearer to an upright spine. If the spine is in the piece, the
// distance and the normal are 0. A mesh is searched from `branches`, if they are given.
inline void find_nearer(Nearest& best, const Piece& piece, const Box& pose, Vec3 foot,
                        double length, const std::span<const Tree::Node>* branches = nullptr) {
    const Spine spine = spine_in(pose, foot, length);
    const auto try_shape = [&](const auto& shape) {
        Separation gap;
        if (!separation(shape, spine, best.rank + piece.rounding, gap)) return;
        if (gap.distance < piece.rounding) gap = {spine.foot, Vec3{0}, piece.rounding};
        keep_better(best, piece, pose, gap, gap.distance - piece.rounding);
    };
    const Piece::Mesh* mesh = mesh_of(piece);
    if (!mesh) return try_shape(CentredBox{pose.half_size});

    NearProbe probe(mesh->tree, path_bounds(spine.foot, spine.at(length), 0),
                    best.rank + piece.rounding);
    search_tree(mesh->tree, branches ? *branches : root_of(mesh->tree), probe,
                [&](std::size_t item) {
                    try_shape(mesh->triangles[item]);
                    probe.shorten(best.rank + piece.rounding);
                });
}

// Improves `first` if a capsule that goes along `way` touches the piece sooner. The distance is how
// far it goes, or minus the depth if they overlap already.
void find_sooner(Nearest& first, const Piece& piece, const Box& pose, const Capsule& capsule,
                 Vec3 way);

// Whether the piece is a mesh that closes round the point.
bool encloses(const Piece& piece, const Box& pose, Vec3 point);

// How far the capsule can go along `way` in the world as it is now, up to `reach`.
double free_distance(const World& world, const Capsule& capsule, Vec3 way, double reach,
                     Filter filter);

}  // namespace seamless
