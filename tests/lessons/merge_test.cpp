#include "lessons/sphere/merge.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <numbers>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/rotation.hpp"
#include "support/dice.hpp"
#include "support/near.hpp"
#include "support/show.hpp"

using namespace seamless;

namespace {

using Pieces = std::vector<Piece>;

// The piece between two corners, given in the frame of a box.
Piece between(Vec3 low, Vec3 high, const Box& frame = {}) {
    return {{to_world(frame, (low + high) / 2.0), (high - low) / 2.0, frame.axes}};
}

// The same solid, with its axes in another order and pointing other ways.
Piece redescribed(Piece piece, Dice& dice) {
    auto& [x, y, z] = piece.box.axes;
    Vec3& half = piece.box.half_size;
    for (int turns = dice.whole(0, 6); turns > 0; --turns) {
        if (dice.whole(0, 1) == 0) {
            piece.box.axes = {y, -x, z};
            half = {half.y, half.x, half.z};
        } else {
            piece.box.axes = {x, z, -y};
            half = {half.x, half.z, half.y};
        }
    }
    return piece;
}

void shuffle(Pieces& pieces, Dice& dice) {
    for (int last = static_cast<int>(pieces.size()) - 1; last > 0; --last) {
        std::swap(pieces[last], pieces[dice.whole(0, last)]);
    }
}

Pieces grid(glm::ivec3 count, Vec3 cell, const Box& frame = {}) {
    Pieces pieces;
    for (int i = 0; i < count.x * count.y * count.z; ++i) {
        const int row = i / count.x;
        const Vec3 at(glm::ivec3{i % count.x, row % count.y, row / count.y});
        pieces.push_back(between(at * cell, (at + 1.0) * cell, frame));
    }
    return pieces;
}

bool is_solid(const Pieces& pieces, Vec3 point) {
    return std::ranges::any_of(pieces, [&](const Piece& piece) {
        const Vec3 beyond = abs(to_local(piece.box, point)) - piece.box.half_size;
        return beyond.x <= 0 && beyond.y <= 0 && beyond.z <= 0;
    });
}

// Boxes on a small lattice, so that many are flush, overlap or form an L. Some are then nudged
// or turned, so that they only nearly fit.
Pieces jumble(const Box& frame, Dice& dice) {
    Pieces pieces;
    for (int count = 0; count < 16; ++count) {
        Vec3 low(dice.whole(0, 2), dice.whole(0, 1), dice.whole(0, 2));
        Vec3 high = low + 1.0;
        high[dice.whole(0, 2)] += dice.whole(0, 1);
        if (dice.whole(0, 5) == 0) low[dice.whole(0, 2)] += 0.1;
        Piece piece = redescribed(between(low, high, frame), dice);
        if (dice.whole(0, 9) == 0) piece.box.axes = dice.box().axes;
        pieces.push_back(piece);
    }
    return pieces;
}

const Piece first_slab = between({0, 0, 0}, {4, 0.5, 2});
const Piece next_slab = between({4, 0, 0}, {8, 0.5, 2});

}  // namespace

TEST_CASE("merging never changes the solid") {
    Dice dice(11);
    std::size_t removed = 0;
    int solid_points = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const Box frame = trial % 3 == 0 ? Box{} : dice.box();
        Pieces pieces = jumble(frame, dice);
        if (trial % 2 == 0) std::ranges::copy(jumble(dice.box(), dice), std::back_inserter(pieces));
        shuffle(pieces, dice);
        const Pieces merged = merge_pieces(pieces);
        removed += pieces.size() - merged.size();

        for (int count = 0; count < 300; ++count) {
            const Vec3 point = to_world(frame, dice.vector(-0.2, 4.2) * Vec3{1, 0.75, 1});
            const bool solid = is_solid(pieces, point);
            solid_points += solid ? 1 : 0;
            if (is_solid(merged, point) != solid) FAIL("trial " << trial << " at " << show(point));
        }
    }
    CHECK(removed > 150);
    CHECK(solid_points > 3000);
}

TEST_CASE("a row or a grid becomes one box, in any order, however it is turned or described") {
    Dice dice(12);
    for (int trial = 0; trial < 100; ++trial) {
        Box frame = trial % 3 == 0 ? Box{} : dice.box();
        if (trial % 5 == 0) frame.centre = dice.vector(-10'000, 10'000);
        const glm::ivec3 count{dice.whole(1, 5), dice.whole(1, 3), dice.whole(1, 5)};
        const Vec3 cell = dice.vector(0.1, 3);
        Pieces pieces = grid(count, cell, frame);
        for (Piece& piece : pieces) piece = redescribed(piece, dice);
        shuffle(pieces, dice);

        CAPTURE(trial);
        const Pieces merged = merge_pieces(pieces);
        REQUIRE(merged.size() == 1);
        const Vec3 size = Vec3(count) * cell;
        const Box& box = merged[0].box;
        CHECK(near(box.centre, to_world(frame, size / 2.0)));
        CHECK(near(abs(to_local({.axes = frame.axes}, direction_to_world(box, box.half_size))),
                   size / 2.0));
    }
}

TEST_CASE("one merge can make another possible along an earlier axis") {
    const Pieces pieces{first_slab, between({4, 0, 0}, {8, 0.5, 1}),
                        between({4, 0, 1}, {8, 0.5, 2})};
    CHECK(merge_pieces(pieces).size() == 1);
}

TEST_CASE("an L, a step, a gap and a pinwheel are left exactly as they were") {
    const std::vector<Pieces> shapes{
        {first_slab, between({4, 0, 0}, {8, 0.5, 6})},
        {first_slab, between({4, 0, 0}, {8, 0.501, 2})},
        {first_slab, between({4.000001, 0, 0}, {8, 0.5, 2})},
        {between({0, 0, 0}, {2, 1, 1}), between({2, 0, 0}, {3, 1, 2}),
         between({1, 0, 2}, {3, 1, 3}), between({0, 0, 1}, {1, 1, 3}),
         between({1, 0, 1}, {2, 1, 2})},
    };
    for (const Pieces& pieces : shapes) {
        CHECK(std::ranges::equal(merge_pieces(pieces), pieces, [](const Piece& a, const Piece& b) {
            return a.box.centre == b.box.centre && a.box.half_size == b.box.half_size;
        }));
    }
}

TEST_CASE("a merged face repeats its texture as often as its pieces did together") {
    Pieces pieces{first_slab, next_slab};
    for (Piece& piece : pieces) piece.tile_size = {2, 0.5};
    const Pieces merged = merge_pieces(pieces);
    REQUIRE(merged.size() == 1);
    const Face top = faces_of(merged[0].box)[2];
    CHECK(near(texture_repeats(top, merged[0].tile_size), Vec2{2 + 2, 4}));
}

TEST_CASE("pieces whose textures would change stay apart") {
    Piece coarse = next_slab;
    coarse.tile_size = {2, 2};
    CHECK(merge_pieces({first_slab, coarse}).size() == 2);

    const Axes sideways = axes_from_rot({0, std::numbers::pi / 2, 0});
    Pieces crosswise{first_slab, {{next_slab.box.centre, {1, 0.25, 2}, sideways}}};
    CHECK(merge_pieces(crosswise).size() == 1);
    for (Piece& piece : crosswise) piece.tile_size = {2, 1};
    CHECK(merge_pieces(crosswise).size() == 2);
}

TEST_CASE("plates merge into a plate, FrameBoxes into a TilingFixedBox, and MovingBoxes never") {
    const auto merged_as = [](Pieces pieces, PieceType type) {
        for (Piece& piece : pieces) piece.type = type;
        return merge_pieces(pieces);
    };
    const Pieces plates = merged_as(grid({2, 2, 1}, {1, 1, 0}), PieceType::TilingPlate);
    REQUIRE(plates.size() == 1);
    CHECK(plates[0].type == PieceType::TilingPlate);
    CHECK(plates[0].box.half_size == Vec3{1, 1, 0});

    const Pieces boxes = merged_as({first_slab, next_slab}, PieceType::FrameBox);
    REQUIRE(boxes.size() == 1);
    CHECK(boxes[0].type == PieceType::TilingFixedBox);

    CHECK(merged_as({first_slab, next_slab}, PieceType::MovingBox).size() == 2);
    CHECK(merge_pieces({}).empty());
}

TEST_CASE("a big shuffled grid costs a few comparisons for each piece, not one for each pair") {
    Dice dice(13);
    Pieces pieces = grid({100, 1, 100}, {0.3, 0.1, 0.7});
    shuffle(pieces, dice);
    std::size_t comparisons = 0;
    const MergeParts counting{.merged_bounds = [&](const Bounds& a, const Bounds& b) {
        ++comparisons;
        return merged_bounds(a, b);
    }};
    CHECK(merge_pieces(pieces, counting).size() == 1);
    CHECK(comparisons == 9'999 + 99);
}
