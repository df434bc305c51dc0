#pragma once

#include <algorithm>
#include <utility>

#include "seamless/shapes/shapes.hpp"
#include "seamless/shapes/sphere_box.hpp"

namespace seamless {

// The least value, from 0 to 1, of a function that has one dip.
template <class Function>
double least_of(const Function& function, int rounds = 70) {
    constexpr double golden = 0.6180339887498949;
    double low = 0;
    double high = 1;
    double left = function(1 - golden);
    double right = function(golden);
    for (int round = 0; round < rounds; ++round) {
        if (left < right) {
            high = low + golden * (high - low);
            right = std::exchange(left, function(high - golden * (high - low)));
        } else {
            low = high - golden * (high - low);
            left = std::exchange(right, function(low + golden * (high - low)));
        }
    }
    return std::min({left, right, function(0.0), function(1.0)});
}

// From a capsule's spine to a box, by a search that shares nothing with the library's capsule.
inline double spine_distance(const Capsule& capsule, const Box& box) {
    const auto gap_at = [&](double share) {
        const Vec3 point = capsule.foot.centre + share * capsule.stretch * up;
        return distance(point, closest_point(box, point));
    };
    return capsule.stretch == 0 ? gap_at(0) : least_of(gap_at, 45);
}

}  // namespace seamless
