#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "lessons/namespace.hpp"
#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/shapes.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::lessons {

// How many times a texture fits along the face's u and along its v. One tile of it measures
// tile_size, in metres.
Vec2 texture_repeats(const Face& face, Vec2 tile_size);

// The bounds that fill exactly the same space as both, if the two match along at least two axes
// and leave no gap along the third. Lengths within touch_tolerance count as equal.
std::optional<Bounds> merged_bounds(const Bounds& a, const Bounds& b);

// Where the box starts and ends along each of `axes`, measured from the world's origin. Nothing,
// unless its own axes are those, in any order and pointing either way.
std::optional<Bounds> bounds_along(const Axes& axes, const Box& box);

// The functions that merging is made of. Left alone, they are the book's.
struct MergeParts {
    std::function<std::optional<Bounds>(const Bounds&, const Bounds&)> merged_bounds =
        seamless::merged_bounds;
    std::function<std::optional<Bounds>(const Axes&, const Box&)> bounds_along =
        seamless::bounds_along;
};

// The same solid, with each row or grid of flush pieces made into one TilingFixedBox (or, of
// plates, one TilingPlate). That has no tag, and takes the place of its earliest piece in the list.
// Pieces whose textures repeat differently stay apart, and a MovingBox never merges.
std::vector<Piece> merge_pieces(const std::vector<Piece>& pieces, const MergeParts& parts = {});

}  // namespace seamless::lessons
