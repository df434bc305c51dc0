#pragma once

// Walking down a Tree, four bounds at a time.

#include <algorithm>
#include <bit>
#include <cmath>

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

#include "seamless/world/tree.hpp"

namespace seamless {

// Four floats. Each operation is on all of them.
#if defined(__SSE2__) || defined(_M_X64)
// NOLINTBEGIN(portability-simd-intrinsics): the other branch is the portable one
struct Lanes {
    __m128 all;

    static Lanes each(float value) { return {_mm_set1_ps(value)}; }
    static Lanes from(const float* four) { return {_mm_loadu_ps(four)}; }
    void store(float* four) const { _mm_storeu_ps(four, all); }
    friend Lanes operator+(Lanes a, Lanes b) { return {_mm_add_ps(a.all, b.all)}; }
    friend Lanes operator-(Lanes a, Lanes b) { return {_mm_sub_ps(a.all, b.all)}; }
    friend Lanes operator*(Lanes a, Lanes b) { return {_mm_mul_ps(a.all, b.all)}; }
    friend Lanes min(Lanes a, Lanes b) { return {_mm_min_ps(a.all, b.all)}; }
    friend Lanes max(Lanes a, Lanes b) { return {_mm_max_ps(a.all, b.all)}; }
    // A bit for each lane in which it is so.
    friend unsigned at_most(Lanes a, Lanes b) { return _mm_movemask_ps(_mm_cmple_ps(a.all, b.all)); }
};
// NOLINTEND(portability-simd-intrinsics)
#else
struct Lanes {
    glm::vec<4, float, glm::packed_highp> all;

    static Lanes each(float value) { return {{value, value, value, value}}; }
    static Lanes from(const float* four) { return {{four[0], four[1], four[2], four[3]}}; }
    void store(float* four) const { std::copy_n(&all.x, 4, four); }
    friend Lanes operator+(Lanes a, Lanes b) { return {a.all + b.all}; }
    friend Lanes operator-(Lanes a, Lanes b) { return {a.all - b.all}; }
    friend Lanes operator*(Lanes a, Lanes b) { return {a.all * b.all}; }
    friend Lanes min(Lanes a, Lanes b) { return {glm::min(a.all, b.all)}; }
    friend Lanes max(Lanes a, Lanes b) { return {glm::max(a.all, b.all)}; }
    friend unsigned at_most(Lanes a, Lanes b) {
        unsigned bits = 0;
        for (int lane = 0; lane < 4; ++lane) bits |= a.all[lane] <= b.all[lane] ? 1U << lane : 0;
        return bits;
    }
};
#endif

// More than floats lose in a few sums with numbers of this size. Too low, and a search misses
// things. Too high, and it finds things that are not near.
inline double float_error(Vec3 place) {
    return 1e-6 * (std::abs(place.x) + std::abs(place.y) + std::abs(place.z)) + 1e-8;
}

// A probe says which of a node's four bounds are within reach, and gives each a key: the lowest is
// opened first. Its reach may be shortened during a search.

// For what is within some distance of a region.
class NearProbe {
public:
    NearProbe(const Tree& tree, const Bounds& region, double reach = 0) {
        const Vec3 low = region.low - tree.origin();
        const Vec3 high = region.high - tree.origin();
        for (int axis = 0; axis < 3; ++axis) {
            low_[axis] = Lanes::each(static_cast<float>(low[axis]));
            high_[axis] = Lanes::each(static_cast<float>(high[axis]));
        }
        shorten(reach);
    }

    // The bounds themselves allow for the rounding of any place that is near them.
    void shorten(double reach) { limit = static_cast<float>(1.00001 * reach * reach); }

    unsigned test(const Tree::Node& node, Lanes& keys) const {
        const auto squared_gap = [&](int axis) {
            const Lanes gap = max(max(Lanes::from(node.sides[axis]) - high_[axis],
                                      low_[axis] - Lanes::from(node.sides[axis + 3])),
                                  Lanes::each(0));
            return gap * gap;
        };
        keys = squared_gap(0) + squared_gap(1) + squared_gap(2);
        return at_most(keys, Lanes::each(limit));
    }

    float limit = 0;

private:
    Lanes low_[3];
    Lanes high_[3];
};

// For what a sphere may meet within some distance along a line.
class LineProbe {
public:
    LineProbe(const Tree& tree, const Sphere& sphere, Vec3 way, double reach) {
        const Vec3 start = sphere.centre - tree.origin();
        const double radius = sphere.radius + float_error(start);
        for (int axis = 0; axis < 3; ++axis) {
            const bool backwards = std::signbit(way[axis]);
            const auto speed = static_cast<float>(std::max(std::abs(way[axis]), 1e-20));
            const double sign = backwards ? -1 : 1;
            near_side_[axis] = axis + 3 * static_cast<int>(backwards);
            far_side_[axis] = axis + 3 * static_cast<int>(!backwards);
            slowness_[axis] = Lanes::each(static_cast<float>(sign) / speed);
            front_[axis] = Lanes::each(static_cast<float>(start[axis] + sign * radius));
            back_[axis] = Lanes::each(static_cast<float>(start[axis] - sign * radius));
        }
        shorten(reach);
    }

    void shorten(double reach) { limit = static_cast<float>(1.00001 * reach); }

    // The stretches in which the sphere is between each pair of sides must have a part in common.
    unsigned test(const Tree::Node& node, Lanes& keys) const {
        const auto enters = [&](int axis) {
            return (Lanes::from(node.sides[near_side_[axis]]) - front_[axis]) * slowness_[axis];
        };
        const auto leaves = [&](int axis) {
            return (Lanes::from(node.sides[far_side_[axis]]) - back_[axis]) * slowness_[axis];
        };
        keys = max(max(enters(0), enters(1)), max(enters(2), Lanes::each(0)));
        return at_most(keys, min(min(leaves(0), leaves(1)), min(leaves(2), Lanes::each(limit))));
    }

    float limit = 0;

private:
    Lanes slowness_[3];
    Lanes front_[3];
    Lanes back_[3];
    int near_side_[3];
    int far_side_[3];
};

// No tree is deeper than this.
inline constexpr int most_tree_levels = 48;

// Calls visit(item) for each item under `tops` that the probe reaches. `hidden`, if there is one,
// has a bit for each child of each of the tree's nodes, and those that are set are left out.
template <class Probe, class Visit>
void search_tree(const Tree& tree, std::span<const Tree::Node> tops, const Probe& probe,
                 const Visit& visit, const std::uint8_t* hidden = nullptr) {
    struct Waiting {
        float key;
        std::int32_t child;
    };
    Waiting stack[3 * most_tree_levels];
    Waiting* top = stack;
    const Tree::Node* const nodes = tree.nodes().data();
    const Tree::Node* next_top = tops.data();
    const Tree::Node* node = nullptr;
    while (true) {
        std::int32_t child = 0;
        if (node) {
            Lanes lanes;
            unsigned found = probe.test(*node, lanes);
            if (hidden) found &= ~hidden[node - nodes];
            if (found == 0) {
                node = nullptr;
                continue;
            }
            float keys[4];
            lanes.store(keys);
            // Go on with the nearest. The others wait.
            int nearest = std::countr_zero(found);
            while ((found &= found - 1) != 0) {
                const int lane = std::countr_zero(found);
                const int further = keys[lane] < keys[nearest] ? nearest : lane;
                nearest += lane - further;
                *top++ = {keys[further], node->children[further]};
            }
            child = node->children[nearest];
        } else if (top != stack) {
            if ((--top)->key > probe.limit) continue;
            child = top->child;
        } else if (next_top != tops.data() + tops.size()) {
            node = next_top++;
            continue;
        } else {
            return;
        }
        node = child < 0 ? nullptr : nodes + child;
        if (child < 0) visit(static_cast<std::size_t>(~child));
    }
}

inline std::span<const Tree::Node> root_of(const Tree& tree) {
    return {tree.nodes().data(), 1};
}

}  // namespace seamless
