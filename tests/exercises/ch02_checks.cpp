#include "exercise.hpp"
#include "support/expect.hpp"

using namespace seamless;

namespace {

constexpr Rect block{9, 7, 18, 12};

// Which of the two is called a must never matter, so each case is asked both ways round.
template <class Result>
void expect_both_ways(Result (*function)(Rect, Rect), Rect other, const Result& expected) {
    for (const auto& [a, b] : {std::pair{other, block}, std::pair{block, other}}) {
        CAPTURE(a, b);
        expect(function(a, b), expected);
    }
}

void expect_overlap(Rect other, bool expected) {
    expect_both_ways(exercise::check_overlap, other, expected);
}

void expect_shared(Rect other, std::optional<Rect> expected) {
    expect_both_ways(exercise::shared_rect, other, expected);
}

}  // namespace

TEST_CASE("rectangles with a corner in each other overlap", "[check_overlap]") {
    expect_overlap({6, 5, 11, 8}, true);
    expect_overlap({16, 5, 21, 8}, true);
}

TEST_CASE("side by side, with a gap between, they are apart", "[check_overlap]") {
    expect_overlap({1, 5, 6, 8}, false);
}

TEST_CASE("one above the other, with a gap between, they are apart", "[check_overlap]") {
    expect_overlap({11, 1, 16, 4}, false);
}

TEST_CASE("sharing one column, or one row, is overlapping", "[check_overlap]") {
    expect_overlap({4, 8, 9, 11}, true);
    expect_overlap({11, 4, 16, 7}, true);
}

TEST_CASE("neighbours that share no pixel are apart", "[check_overlap]") {
    expect_overlap({3, 8, 8, 11}, false);
    expect_overlap({11, 3, 16, 6}, false);
}

TEST_CASE("sharing one corner pixel is overlapping", "[check_overlap]") {
    expect_overlap({4, 4, 9, 7}, true);
}

TEST_CASE("one wholly inside the other overlaps it", "[check_overlap]") {
    expect_overlap({11, 8, 16, 11}, true);
    expect_overlap(block, true);
}

TEST_CASE("a cross overlaps, though no corner is inside the other", "[check_overlap]") {
    expect_overlap({12, 3, 14, 16}, true);
}

TEST_CASE("overlapping corners share the rectangle between them", "[shared_rect]") {
    expect_shared({6, 5, 11, 8}, Rect{9, 7, 11, 8});
    expect_shared({16, 5, 21, 8}, Rect{16, 7, 18, 8});
}

TEST_CASE("rectangles that are apart share nothing", "[shared_rect]") {
    expect_shared({1, 5, 6, 8}, std::nullopt);
    expect_shared({11, 1, 16, 4}, std::nullopt);
    expect_shared({1, 1, 6, 4}, std::nullopt);
}

TEST_CASE("one wholly inside the other shares all of itself", "[shared_rect]") {
    expect_shared({11, 8, 16, 11}, Rect{11, 8, 16, 11});
}

TEST_CASE("a cross shares its middle", "[shared_rect]") {
    expect_shared({12, 3, 14, 16}, Rect{12, 7, 14, 12});
}

TEST_CASE("one column, or one pixel, is still a rectangle", "[shared_rect]") {
    expect_shared({4, 8, 9, 11}, Rect{9, 8, 9, 11});
    expect_shared({4, 4, 9, 7}, Rect{9, 7, 9, 7});
}

TEST_CASE("neighbours share nothing", "[shared_rect]") {
    expect_shared({3, 8, 8, 11}, std::nullopt);
    expect_shared({11, 3, 16, 6}, std::nullopt);
}
