#pragma once

#include <algorithm>
#include <cmath>
#include <glm/exponential.hpp>
#include <glm/vec4.hpp>

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

#include "seamless/shapes/vector.hpp"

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

}  // namespace seamless
