// Box2D's rays. A tile is a metre across, which is the scale that Box2D is tuned for.

#include "tilemap.hpp"

#ifdef SEAMLESS_HAS_BOX2D
#include <box2d/box2d.h>

#include <algorithm>
#include <memory>

namespace seamless::bench {

namespace {

b2Vec2 in_metres(Vec2 pixels) {
    return {static_cast<float>(pixels.x / tile_size), static_cast<float>(pixels.y / tile_size)};
}

b2AABB aabb_of(RealRect tile) {
    return {in_metres({tile.left, tile.top}), in_metres({tile.right, tile.bottom})};
}

// Each hit shortens the ray, so the last is the nearest.
struct NearestFixture : b2RayCastCallback {
    std::optional<float> share;

    float ReportFixture(b2Fixture*, const b2Vec2&, const b2Vec2&, float fraction) override {
        share = fraction;
        return fraction;
    }
};

struct NearestBox {
    const b2DynamicTree& tree;
    std::optional<float> share{};

    // NOLINTNEXTLINE(readability-identifier-naming): the name is Box2D's
    float RayCastCallback(const b2RayCastInput& input, int32 proxy) {
        b2RayCastOutput hit;
        if (!static_cast<b2AABB*>(tree.GetUserData(proxy))->RayCast(&hit, input)) return -1;
        share = hit.fraction;
        return hit.fraction;
    }
};

std::optional<double> pixels_along(std::optional<float> share, Vec2 from, Vec2 to) {
    if (!share) return std::nullopt;
    return *share * distance(from, to);
}

// As a game would: one static body, with a fixture for each tile.
RayCaster through_a_world(const std::vector<RealRect>& tiles) {
    const auto world = std::make_shared<b2World>(b2Vec2{0, 0});
    const b2BodyDef still;
    b2Body* const body = world->CreateBody(&still);
    for (const RealRect tile : tiles) {
        b2PolygonShape shape;
        shape.SetAsBox(0.5F, 0.5F, aabb_of(tile).GetCenter(), 0);
        body->CreateFixture(&shape, 0);
    }
    return [world](Vec2 from, Vec2 to) {
        NearestFixture nearest;
        world->RayCast(&nearest, in_metres(from), in_metres(to));
        return pixels_along(nearest.share, from, to);
    };
}

// Only its index, and its test of a ray against a box.
RayCaster through_a_tree(const std::vector<RealRect>& tiles) {
    const auto boxes = std::make_shared<std::vector<b2AABB>>(tiles.size());
    std::ranges::transform(tiles, boxes->begin(), aabb_of);
    const auto tree = std::make_shared<b2DynamicTree>();
    for (b2AABB& box : *boxes) tree->CreateProxy(box, &box);
    return [boxes, tree](Vec2 from, Vec2 to) {
        NearestBox nearest{*tree};
        tree->RayCast(&nearest, {in_metres(from), in_metres(to), 1});
        return pixels_along(nearest.share, from, to);
    };
}

}  // namespace

std::vector<RayEntrant> box2d_entrants(const Tilemap& map) {
    // Its tree is built one tile at a time, so their order changes the tree's shape.
    std::vector<RealRect> shuffled = map.tiles();
    std::ranges::shuffle(shuffled, std::mt19937(1));
    return {{"box2d", through_a_world(map.tiles())},
            {"box2d_tree", through_a_tree(map.tiles())},
            {"box2d_tree_shuffled", through_a_tree(shuffled)}};
}

}  // namespace seamless::bench
#else
std::vector<seamless::bench::RayEntrant> seamless::bench::box2d_entrants(const Tilemap&) {
    return {};
}
#endif
