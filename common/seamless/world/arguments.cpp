#include "seamless/world/arguments.hpp"

#include <cmath>
#include <stdexcept>
#include <string>

#include "seamless/shapes/bounds.hpp"
#include "seamless/world/mesh.hpp"

namespace seamless {

namespace {

// Axes may be this far from square. Too low, and axes that were worked out in floats are refused.
// Too high, and a matrix with a scale in it is taken for a turn.
constexpr double most_skew = 1e-5;

// Axes that are this near to square are left as they are, so that squaring twice changes nothing.
constexpr double exact_skew = 1e-14;

double skew_of(const Axes& axes) {
    const auto& [x, y, z] = axes;
    return std::abs(dot(x, x) - 1) + std::abs(dot(y, y) - 1) + std::abs(dot(z, z) - 1) +
           std::abs(dot(x, y)) + std::abs(dot(y, z)) + std::abs(dot(z, x));
}

}  // namespace

void refuse_argument(const char* what, const char* must) {
    throw std::invalid_argument(std::string("Seamless: ") + what + " must " + must);
}

Axes checked_axes(const Axes& axes, const Piece& piece) {
    const double skew = skew_of(axes);
    require(skew <= most_skew, "a piece's axes", "have length 1, and be at right angles");
    const bool is_mirrored = dot(cross(axes.x, axes.y), axes.z) < 0;
    require(!is_mirrored || !piece.mesh, "a mesh's axes", "be a turn, and not a mirror image");
    if (skew <= exact_skew && !is_mirrored) return axes;
    // A box is its own mirror image, so z may be turned round.
    const Vec3 x = normalize(axes.x);
    const Vec3 y = normalize(axes.y - dot(axes.y, x) * x);
    return {x, y, cross(x, y)};
}

void check_piece(Piece& piece) {
    require_finite(piece.box.centre, "a piece's centre");
    for (int axis = 0; axis < 3; ++axis) {
        require_not_negative(piece.box.half_size[axis], "a piece's half_size");
    }
    require_not_negative(piece.rounding, "a piece's rounding");
    require_finite(piece.motion.velocity, "a piece's velocity");
    require_not_negative(piece.motion.period, "a piece's period");
    require_finite(Vec3{piece.motion.spin}, "a piece's spin");
    const Piece::Mesh* mesh = mesh_of(piece);
    require(!mesh || bounds_contain({-piece.box.half_size, piece.box.half_size}, mesh->bounds),
            "a mesh's half_size", "be left as mesh_piece made it");
    piece.box.axes = checked_axes(piece.box.axes, piece);
    piece.since = 0;
    piece.swerve = Vec3{0};
}

}  // namespace seamless
