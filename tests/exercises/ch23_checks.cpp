#include <string>

#include "exercise.hpp"
#include "support/expect.hpp"

SHOW_AS(seamless::Cell, "({}, {})", value.x, value.y);
SHOW_AS(seamless::CellRange, "{{first {}, last {}}}", show(value.first), show(value.last));
SHOW_AS(seamless::CellEntry, "{{cell {}, distance {:.9g}}}", show(value.cell), value.distance);
SHOW_AS(seamless::DiscPair, "({}, {})", value.a, value.b);

using namespace seamless;

namespace {

std::string likely_mistake(RealRect rect, double size, CellRange got, CellRange expected) {
    const auto is_late = [](Cell a, Cell b) { return a.x == b.x + 1 || a.y == b.y + 1; };
    const auto is_early = [](Cell a, Cell b) { return a.x == b.x - 1 || a.y == b.y - 1; };
    const bool ends_on_line = std::fmod(rect.right, size) == 0 || std::fmod(rect.bottom, size) == 0;
    if (size != 16) return "the cell's size is taken to be 16, or a whole number";
    if (rect.left < 0)
        return "making an int rounds towards 0, and not down. Use floor or ceil first";
    if (got.first != expected.first) return "`first` is not the cell of the top left corner";
    if (is_late(got.last, expected.last)) {
        return ends_on_line ? "floor counts a cell that the edge only touches. Start from ceil"
                            : "`last` is one too far. It is a cell of the range, not the one after";
    }
    if (is_early(got.last, expected.last)) {
        return "`last` is one short. Divide the edge itself, round up, and only then subtract 1";
    }
    return "`last` does not come from the right and bottom edges, divided by the size";
}

void expect_cells(RealRect rect, double size, CellRange expected) {
    CAPTURE(rect, size);
    const CellRange got = exercise::cells_under(rect, size);
    INFO("A likely cause: " << likely_mistake(rect, size, got, expected) << '.');
    expect(got, expected);
}

std::string likely_mistake(Cell from, Vec2 direction, CellEntry got, CellEntry expected) {
    if (std::abs(got.cell.x - from.x) + std::abs(got.cell.y - from.y) != 1) {
        return "exactly one of the column and the row must change, and by 1";
    }
    if (direction.x == 0 || direction.y == 0) {
        return "dividing by a direction of 0. On that axis, the distance is infinity";
    }
    if (got.cell != expected.cell && near(got.distance, expected.distance)) {
        return std::abs(direction.x) == std::abs(direction.y)
                   ? "a tie changes the row. It should change the column"
                   : "the step is on the wrong axis, or does not follow the direction's sign";
    }
    if (direction.x < 0 || direction.y < 0) {
        return "measuring to the right or bottom side, although the ray is heading away from it";
    }
    return "a distance is not along the ray. It is (side - origin) / direction, on each axis";
}

void expect_next(Cell cell, Vec2 origin, Vec2 direction, CellEntry expected, double size = 16) {
    CAPTURE(cell, origin, direction, size);
    const CellEntry got = exercise::next_cell(cell, origin, direction, size);
    INFO("A likely cause: " << likely_mistake(cell, direction, got, expected) << '.');
    expect_that(got.cell == expected.cell && near(got.distance, expected.distance), got, expected);
}

// Both lists are sorted.
std::string likely_mistake(const std::vector<Cell>& cells, const std::vector<DiscPair>& got,
                           const std::vector<DiscPair>& expected) {
    for (const DiscPair pair : got) {
        if (pair.a == pair.b) return "a disc is paired with itself. Start the inner loop at i + 1";
        if (!std::ranges::binary_search(expected, pair)) {
            return "a cell is not a neighbour, or a pair holds i and j in place of the discs' "
                   "numbers";
        }
        if (std::ranges::count(got, pair) == 1) continue;
        if (cells[pair.a] == cells[pair.b]) return "a cell's own pairs are added both ways round";
        return "two neighbours each add the pair. Look at only one of any two opposite neighbours";
    }
    for (const DiscPair pair : expected) {
        if (std::ranges::binary_search(got, pair)) continue;
        const Cell a = cells[pair.a];
        const Cell b = cells[pair.b];
        if (a == b) return "the discs in a cell are not paired with each other";
        return fmt::format("no cell looks at its neighbour at an offset of {}, or the opposite one",
                           show(Cell{b.x - a.x, b.y - a.y}));
    }
    return "";
}

// Which cell gives a pair, and which way round, is the reader's choice.
void expect_pairs(const std::vector<Cell>& cell_of_each_disc,
                  const std::vector<DiscPair>& expected) {
    CAPTURE(cell_of_each_disc);
    std::vector<Vec2> centres;
    centres.reserve(cell_of_each_disc.size());
    for (const Cell cell : cell_of_each_disc) centres.push_back(Vec2(cell.x, cell.y) + 0.5);
    DiscGrid grid;
    grid.fill(centres, {4, 4}, 1);

    constexpr DiscPair earlier{-1, -1};
    std::vector pairs{earlier};
    for (int y = 0; y < grid.rows(); ++y) {
        for (int x = 0; x < grid.columns(); ++x) {
            if (!grid.discs_in({x, y}).empty()) exercise::add_pairs(grid, {x, y}, pairs);
        }
    }
    if (std::erase(pairs, earlier) == 0) FAIL("`pairs` has lost what it held. Only add to it.");
    for (DiscPair& pair : pairs) pair = {std::min(pair.a, pair.b), std::max(pair.a, pair.b)};
    std::ranges::sort(pairs);
    INFO("A likely cause: " << likely_mistake(cell_of_each_disc, pairs, expected) << '.');
    expect(pairs, expected);
}

}  // namespace

TEST_CASE("a rectangle inside one cell has it as both the first and the last", "[cells_under]") {
    expect_cells({34, 18, 46, 30}, 16, {{2, 1}, {2, 1}});
}

TEST_CASE("a larger rectangle covers a block of cells", "[cells_under]") {
    expect_cells({10, 20, 70, 40}, 16, {{0, 1}, {4, 2}});
}

TEST_CASE("a right or bottom edge on a line does not reach the cell beyond", "[cells_under]") {
    expect_cells({42, 48, 54, 64}, 16, {{2, 3}, {3, 3}});
    expect_cells({16, 32, 32, 48}, 16, {{1, 2}, {1, 2}});
}

TEST_CASE("a small part of a pixel over the line does reach it", "[cells_under]") {
    expect_cells({15.99, 31.99, 32.01, 48.01}, 16, {{0, 1}, {2, 3}});
}

TEST_CASE("left of 0 and above 0, the cells have negative numbers", "[cells_under]") {
    expect_cells({-5, -20, 7, -4}, 16, {{-1, -2}, {0, -1}});
    expect_cells({-32, -16, -16, 0}, 16, {{-2, -1}, {-2, -1}});
}

TEST_CASE("cells may be of any size", "[cells_under]") {
    expect_cells({6, 1, 11, 5}, 2.5, {{2, 0}, {4, 1}});
}

TEST_CASE("a ray that meets the right side first goes into the next column", "[next_cell]") {
    expect_next({1, 1}, {28, 26}, {0.8, 0.6}, {{2, 1}, 5});
}

TEST_CASE("one that meets the bottom first goes into the next row", "[next_cell]") {
    expect_next({1, 1}, {20, 29}, {0.8, 0.6}, {{1, 2}, 5});
}

TEST_CASE("the distance is from the origin, even in a later cell", "[next_cell]") {
    expect_next({2, 2}, {28, 26}, {0.8, 0.6}, {{3, 2}, 25});
}

TEST_CASE("the nearer side is not always the one that the ray meets first", "[next_cell]") {
    expect_next({0, 0}, {4, 9}, {0.96, 0.28}, {{1, 0}, 12.5});
}

TEST_CASE("a ray that goes left or up leaves by the left or the top", "[next_cell]") {
    expect_next({0, 0}, {4, 10}, {-0.8, -0.6}, {{-1, 0}, 5});
    expect_next({0, 0}, {4, 3}, {0.8, -0.6}, {{0, -1}, 5});
    expect_next({-1, 2}, {-2, 27}, {-0.8, 0.6}, {{-1, 3}, 5}, 10);
}

TEST_CASE("a ray along one axis never crosses a line of the other", "[next_cell]") {
    expect_next({1, 1}, {20, 26}, {1, 0}, {{2, 1}, 12});
    expect_next({1, 1}, {20, 26}, {0, -1}, {{1, 0}, 10});
}

TEST_CASE("that holds even when it runs exactly along a line", "[next_cell]") {
    expect_next({1, 1}, {20, 16}, {1, 0}, {{2, 1}, 12});
    expect_next({1, 1}, {16, 20}, {0, 1}, {{1, 2}, 12});
}

TEST_CASE("a ray that starts on the side that it leaves by goes no distance", "[next_cell]") {
    expect_next({1, 1}, {16, 20}, {-0.8, 0.6}, {{0, 1}, 0});
}

TEST_CASE("through a corner, only the column changes", "[next_cell]") {
    const double part = std::sqrt(0.5);
    expect_next({0, 0}, {8, 8}, {part, part}, {{1, 0}, 8 / part});
    expect_next({0, 0}, {8, 8}, {-part, -part}, {{-1, 0}, 8 / part});
}

TEST_CASE("a disc by itself is in no pair", "[add_pairs]") {
    expect_pairs({{1, 1}}, {});
}

TEST_CASE("three discs in one cell make three pairs", "[add_pairs]") {
    expect_pairs({{1, 1}, {1, 1}, {1, 1}}, {{0, 1}, {0, 2}, {1, 2}});
}

TEST_CASE("discs in cells that share a side are paired once, and not twice", "[add_pairs]") {
    expect_pairs({{1, 1}, {2, 1}}, {{0, 1}});
    expect_pairs({{1, 2}, {1, 1}}, {{0, 1}});
}

TEST_CASE("so are discs in cells that meet at a corner, on either diagonal", "[add_pairs]") {
    expect_pairs({{1, 1}, {2, 2}}, {{0, 1}});
    expect_pairs({{2, 1}, {1, 2}}, {{0, 1}});
}

TEST_CASE("discs with a whole cell between them are not paired", "[add_pairs]") {
    expect_pairs({{0, 0}, {2, 0}, {0, 2}, {2, 2}}, {});
}

TEST_CASE("a pair holds the discs' numbers, and not their places in a cell's list", "[add_pairs]") {
    expect_pairs({{3, 3}, {0, 0}, {3, 2}, {0, 0}, {3, 3}, {1, 0}},
                 {{0, 2}, {0, 4}, {1, 3}, {1, 5}, {2, 4}, {3, 5}});
}
