#pragma once

// Walking down a Tree, four bounds at a time.

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/exponential.hpp>
#include <glm/vec4.hpp>

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

#include "seamless/shapes/vector.hpp"
#include "seamless/world/tree.hpp"

namespace seamless {

// Four floats. Each operation is on all of them.
#if defined(__SSE2__) || defined(_M_X64)
// NOLINTBEGIN(portability-simd-intrinsics): the other branch is the portable one
struct Lanes {
    __m128 all;

    static Lanes each(float value) { return {_mm_set1_ps(value)}; }
    static Lanes of(float x, float y, float z) { return {_mm_setr_ps(x, y, z, 0)}; }
    static Lanes from(const float* four) { return {_mm_loadu_ps(four)}; }
    void store(float* four) const { _mm_storeu_ps(four, all); }
    template <int Lane>
    Lanes spread() const {
        return {_mm_shuffle_ps(all, all, Lane * 0b01010101)};
    }
    friend Lanes operator+(Lanes a, Lanes b) { return {_mm_add_ps(a.all, b.all)}; }
    friend Lanes operator-(Lanes a, Lanes b) { return {_mm_sub_ps(a.all, b.all)}; }
    friend Lanes operator*(Lanes a, Lanes b) { return {_mm_mul_ps(a.all, b.all)}; }
    friend Lanes operator/(Lanes a, Lanes b) { return {_mm_div_ps(a.all, b.all)}; }
    friend Lanes sqrt(Lanes a) { return {_mm_sqrt_ps(a.all)}; }
    friend Lanes min(Lanes a, Lanes b) { return {_mm_min_ps(a.all, b.all)}; }
    friend Lanes max(Lanes a, Lanes b) { return {_mm_max_ps(a.all, b.all)}; }
    // For a positive `size`.
    friend Lanes with_sign(Lanes size, Lanes sign) {
        return {_mm_or_ps(size.all, _mm_and_ps(sign.all, _mm_set1_ps(-0.0F)))};
    }
    // A bit for each lane in which it is so.
    friend unsigned at_most(Lanes a, Lanes b) {
        return _mm_movemask_ps(_mm_cmple_ps(a.all, b.all));
    }
};
// NOLINTEND(portability-simd-intrinsics)
#else
struct Lanes {
    glm::vec<4, float, glm::packed_highp> all;

    static Lanes each(float value) { return {{value, value, value, value}}; }
    static Lanes of(float x, float y, float z) { return {{x, y, z, 0}}; }
    static Lanes from(const float* four) { return {{four[0], four[1], four[2], four[3]}}; }
    void store(float* four) const { std::copy_n(&all.x, 4, four); }
    template <int Lane>
    Lanes spread() const {
        return each(all[Lane]);
    }
    friend Lanes operator+(Lanes a, Lanes b) { return {a.all + b.all}; }
    friend Lanes operator-(Lanes a, Lanes b) { return {a.all - b.all}; }
    friend Lanes operator*(Lanes a, Lanes b) { return {a.all * b.all}; }
    friend Lanes operator/(Lanes a, Lanes b) { return {a.all / b.all}; }
    friend Lanes sqrt(Lanes a) { return {glm::sqrt(a.all)}; }
    friend Lanes min(Lanes a, Lanes b) { return {glm::min(a.all, b.all)}; }
    friend Lanes max(Lanes a, Lanes b) { return {glm::max(a.all, b.all)}; }
    friend Lanes with_sign(Lanes size, Lanes sign) {
        for (int lane = 0; lane < 4; ++lane)
            size.all[lane] = std::copysign(size.all[lane], sign.all[lane]);
        return size;
    }
    friend unsigned at_most(Lanes a, Lanes b) {
        unsigned bits = 0;
        for (int lane = 0; lane < 4; ++lane) bits |= a.all[lane] <= b.all[lane] ? 1U << lane : 0;
        return bits;
    }
};
#endif

// Starts to fetch what will soon be read.
template <class Thing>
void prefetch([[maybe_unused]] const Thing& thing) {
#ifdef __GNUC__
    __builtin_prefetch(&thing);
    __builtin_prefetch(reinterpret_cast<const char*>(&thing + 1) - 1);
#endif
}

inline Lanes lanes_of(Vec3 v) {
    return Lanes::of(static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z));
}

// Four vectors, or one vector four times over.
struct LaneVectors {
    Lanes x, y, z;

    LaneVectors operator-(const LaneVectors& b) const { return {x - b.x, y - b.y, z - b.z}; }
    LaneVectors operator*(Lanes scale) const { return {x * scale, y * scale, z * scale}; }
    friend Lanes dot(const LaneVectors& a, const LaneVectors& b) {
        return a.x * b.x + a.y * b.y + a.z * b.z;
    }
};

inline LaneVectors four_times(Lanes vector) {
    return {vector.spread<0>(), vector.spread<1>(), vector.spread<2>()};
}

inline LaneVectors vectors_from(const float (*rows)[4]) {
    return {Lanes::from(rows[0]), Lanes::from(rows[1]), Lanes::from(rows[2])};
}

// ---- Probes, and the search ----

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
    NearProbe(const Tree& tree, const Bounds& region, double reach = 0)
        : low_(four_times(lanes_of(region.low - tree.origin()))),
          high_(four_times(lanes_of(region.high - tree.origin()))) {
        shorten(reach);
    }

    // The bounds themselves allow for the rounding of any place that is near them.
    void shorten(double reach) { limit = static_cast<float>(1.00001 * reach * reach); }

    unsigned test(const Tree::Node& node, Lanes& keys) const {
        const auto gap = [&](int axis, Lanes low, Lanes high) {
            return max(
                max(Lanes::from(node.sides[axis]) - high, low - Lanes::from(node.sides[axis + 3])),
                Lanes::each(0));
        };
        const LaneVectors gaps{gap(0, low_.x, high_.x), gap(1, low_.y, high_.y),
                               gap(2, low_.z, high_.z)};
        keys = dot(gaps, gaps);
        return at_most(keys, Lanes::each(limit));
    }

    float limit = 0;

private:
    LaneVectors low_;
    LaneVectors high_;
};

// For what a sphere may meet within some distance along a line.
class LineProbe {
public:
    LineProbe(const Tree& tree, const Sphere& sphere, Vec3 way, double reach) {
        const Vec3 start = sphere.centre - tree.origin();
        const Lanes heading = lanes_of(way);
        const Lanes speed = max(max(heading, Lanes::each(0) - heading), Lanes::each(1e-20F));
        const Lanes slowness = with_sign(Lanes::each(1) / speed, heading);
        const auto radius =
            static_cast<float>(sphere.radius + float_error(abs(start) + sphere.radius));
        const Lanes ahead = with_sign(Lanes::each(radius), heading);
        slowness_ = four_times(slowness);
        front_ = four_times(lanes_of(start) + ahead);
        back_ = four_times(lanes_of(start) - ahead);
        const unsigned backwards = at_most(slowness, Lanes::each(0));
        for (unsigned axis = 0; axis < 3; ++axis)
            near_side_[axis] = axis + 3 * (backwards >> axis & 1);
        shorten(reach);
    }

    void shorten(double reach) { limit = static_cast<float>(1.00001 * reach); }

    // The stretches in which the sphere is between each pair of sides must have a part in common.
    unsigned test(const Tree::Node& node, Lanes& keys) const {
        const auto near_side = [&](unsigned axis) {
            return Lanes::from(node.sides[near_side_[axis]]);
        };
        const auto far_side = [&](unsigned axis) {
            return Lanes::from(node.sides[2 * axis + 3 - near_side_[axis]]);
        };
        keys = max(
            max((near_side(0) - front_.x) * slowness_.x, (near_side(1) - front_.y) * slowness_.y),
            max((near_side(2) - front_.z) * slowness_.z, Lanes::each(0)));
        const Lanes leaves =
            min(min((far_side(0) - back_.x) * slowness_.x, (far_side(1) - back_.y) * slowness_.y),
                min((far_side(2) - back_.z) * slowness_.z, Lanes::each(limit)));
        return at_most(keys, leaves);
    }

    float limit = 0;

private:
    LaneVectors slowness_;
    LaneVectors front_;
    LaneVectors back_;
    std::size_t near_side_[3];
};

// A LineProbe takes the sphere for a cube, which among fine detail meets far more. So this takes
// small bounds for balls as well.
class SphereProbe {
public:
    SphereProbe(const Tree& tree, const Sphere& sphere, Vec3 way, double reach)
        : limit(static_cast<float>(1.00001 * reach)),
          cube_(tree, sphere, way, reach),
          start_(lanes_of(sphere.centre - tree.origin())),
          way_(lanes_of(way)),
          radius_(static_cast<float>(sphere.radius)),
          error_(static_cast<float>(
              float_error(abs(sphere.centre - tree.origin()) + sphere.radius + reach))) {}

    void shorten(double reach) {
        cube_.shorten(reach);
        limit = cube_.limit;
    }

    unsigned test(const Tree::Node& node, Lanes& keys) const {
        const unsigned found = cube_.test(node, keys);
        const auto size = [&](int axis) { return node.sides[axis + 3][0] - node.sides[axis][0]; };
        if (size(0) + size(1) + size(2) > 4 * radius_ || found == 0) return found;

        const Lanes half = Lanes::each(0.5F);
        const LaneVectors low = vectors_from(node.sides);
        const LaneVectors corner = (vectors_from(node.sides + 3) - low) * half;
        const LaneVectors way = four_times(way_);
        const LaneVectors to_start = four_times(start_) - low - corner;
        const Lanes behind = dot(to_start, way);
        const LaneVectors aside = to_start - way * behind;
        const Lanes reach = sqrt(dot(corner, corner)) + Lanes::each(radius_ + 2 * error_);
        const Lanes spare = reach * reach - dot(aside, aside);
        const Lanes zero = Lanes::each(0);
        keys = max(zero - behind - sqrt(max(spare, zero)), keys);
        return found & at_most(zero, spare) & at_most(keys, Lanes::each(limit));
    }

    float limit;

private:
    LineProbe cube_;
    Lanes start_;
    Lanes way_;
    float radius_;
    float error_;
};

// No tree is deeper than this.
inline constexpr int most_tree_levels = 48;

// Calls visit(item) for each item under the node `start` that the probe reaches. `hidden`, if there
// is one, has a bit for each child of each of the tree's nodes, and those that are set are left
// out.
template <class Probe, class Visit>
void search_tree(const Tree& tree, std::int32_t start, const Probe& probe, const Visit& visit,
                 const std::uint8_t* hidden = nullptr) {
    struct Waiting {
        float key;
        std::int32_t child;
    };
    Waiting stack[3 * most_tree_levels];
    Waiting* top = stack;
    const Tree::Node* const nodes = tree.nodes().data();
    const Tree::Node* node = nodes + start;
    while (true) {
        std::int32_t child = 0;
        if (node) {
            Lanes lanes;
            for (const std::int32_t next : node->children) prefetch(nodes[std::max(next, 0)]);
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
        } else {
            return;
        }
        node = child < 0 ? nullptr : nodes + child;
        if (child < 0) visit(std::size_t{~static_cast<std::uint32_t>(child)});
    }
}

inline std::span<const Tree::Node> root_of(const Tree& tree) {
    return {tree.nodes().data(), 1};
}

}  // namespace seamless
