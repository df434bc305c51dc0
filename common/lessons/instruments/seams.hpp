#pragma once

#include <optional>
#include <vector>

#include "lessons/sphere/body.hpp"
#include "lessons/sphere/tripping_player.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::lessons {

// The line where two pieces' faces meet flush, edge to edge. The panels use these to count and
// to stage catches; no player ever looks at them.
struct Seam {
    Vec3 middle{0};
    Vec3 normal{0};  // of the two faces
    Vec3 across{0};  // length 1, over the seam from one face to the other
    Vec3 along{0};   // length 1
    double half_length = 0;
    bool tagged = false;  // both pieces are

    bool is_in_floor() const { return normal.y > 0.999; }
    bool is_in_wall() const { return std::abs(along.y) > 0.999; }
};

// It compares every pair, so it stops at the first 1,000 pieces or the first 1,000 seams.
std::vector<Seam> find_seams(const Level& level);

// Points along the edges that two of a mesh's triangles share, where the piece's box puts them.
// Seen from `eye`, each has mesh on both sides, so no ray from there should get past it. Only the
// first few hundred triangles are looked at, and a box has none.
std::vector<Vec3> seam_targets(const Piece& piece, Vec3 eye);

// A step on which a seam threw the player off a surface that is flat.
struct SeamCatch {
    Sphere sphere;  // before the response
    Contact contact;
    double tilt = 0;   // radians between the contact's normal and the surface's
    double speed = 0;  // m/s away from the surface, after the response
};

struct SeamCount {
    int crossings = 0;
    int catches = 0;  // how many of those crossings caught
};

// An onlooker's record of how the player has fared at seams.
struct SeamTally {
    SeamCount untagged;
    SeamCount tagged;
    std::optional<SeamCatch> latest;
    bool counted = false;  // this crossing has caught already
};

// Adds one step, which took the player from `from` to `body` and made those touches.
void add_step(SeamTally& tally, const std::vector<Seam>& seams, Vec3 from, const Body& body,
              double radius, const Touches& touches);

}  // namespace seamless::lessons
