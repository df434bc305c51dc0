#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <cmath>
#include <set>

#include "seamless/world/search.hpp"
#include "support/dice.hpp"

using namespace seamless;

namespace {

// Counts the nodes that a search opens.
template <class Probe>
struct Counting : Probe {
    using Probe::Probe;
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
    unsigned test(const Tree::Node& node, Lanes& keys) const {
        ++opened;
        return Probe::test(node, keys);
    }
    mutable int opened = 0;
};

}  // namespace

TEST_CASE("A tree and its list of branches find all that a region touches, near or far") {
    const int count = GENERATE(0, 1, 4, 5, 17, 3000);
    const Vec3 origin = GENERATE(Vec3{0}, Vec3{3e6, 0, -1e5});
    Dice dice(count);
    std::vector<Bounds> items(count);
    for (Bounds& item : items) {
        const Vec3 corner = origin + dice.vector(-1, 1) * std::pow(10, dice.whole(0, 3));
        item = {corner, corner + dice.vector(0, 1) * std::pow(10, dice.whole(-3, 1))};
    }
    const Tree tree(items);
    for (int trial = 0; trial < 60; ++trial) {
        const Vec3 corner = count == 0 ? origin : items[dice.whole(0, count - 1)].high;
        const Bounds region{corner, corner + dice.vector(0, 3)};
        std::set<std::size_t> found;
        tree.for_each_in(region, [&](std::size_t item) { REQUIRE(found.insert(item).second); });
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (bounds_overlap(items[i], region) && !found.contains(i)) FAIL("missed " << i);
        }
        std::vector<Tree::Node> branches;
        tree.list_branches(region, branches);
        REQUIRE(4 * branches.size() <= Tree::most_branches);
        const auto tick_off = [&](std::size_t item) { REQUIRE(found.erase(item) == 1); };
        for (const Tree::Node& node : branches) {
            for (const std::int32_t child : node.children) {
                if (child < 0) tick_off(~child);
                if (child > 0) search_tree(tree, child, NearProbe(tree, region), tick_off);
            }
        }
        REQUIRE(found.empty());
    }
}

TEST_CASE("A tree copes with items that are all alike, or that grow without end") {
    const double growth = GENERATE(1.0, 1.01);
    std::vector<Bounds> items;
    items.reserve(2000);
    for (int i = 0; i < 2000; ++i) items.push_back({Vec3{0}, Vec3{std::pow(growth, i)}});
    int found = 0;
    Tree(items).for_each_in({}, [&](std::size_t) { ++found; });
    CHECK(found == 2000);
}

TEST_CASE("A long diagonal line opens few nodes, and none past its first hit") {
    std::vector<Bounds> posts;
    for (int x = 0; x < 100; ++x) {
        for (int z = 0; z < 100; ++z) posts.push_back(path_bounds({x, 0, z}, {x, 0, z}, 0.2));
    }
    const Tree tree(posts);
    const bool stops = GENERATE(false, true);
    Counting<LineProbe> probe(tree, {}, normalize(Vec3{1, 0, 1}), 150);
    int offered = 0;
    search_tree(tree, 0, probe, [&](std::size_t) {
        ++offered;
        if (stops) probe.shorten(0.5);
    });
    CHECK(offered == (stops ? 1 : 100));
    CHECK(probe.opened < (stops ? 12 : 400));
}

TEST_CASE("Items that are added in a row are found in few tests") {
    ChangingTree tree;
    for (int i = 0; i < 4096; ++i) tree.insert(path_bounds({i, 0, 0}, {i, 0, 0}, 0.3), i);
    const std::uint64_t wanted = GENERATE(0, 2000, 4095);
    const Vec3 place{wanted, 0, 0};
    int tests = 0;
    std::vector<std::uint64_t> found;
    const auto holds_it = [&](const Bounds& room) {
        ++tests;
        return bounds_overlap(room, {place, place});
    };
    tree.search(holds_it, [&](std::uint64_t id) { found.push_back(id); });
    CHECK(found == std::vector{wanted});
    CHECK(tests < 40);
}
