#pragma once

// An orange disc that is fired at a blue one, again and again.

#include <optional>

#include "seamless/shapes/convex.hpp"

namespace seamless {

struct Shot {
    Disc orange;
    Disc blue;
    std::optional<Vec2> hit_at{};  // the orange one's centre when they met
    double seconds = 0;
};

// `aim` is how far the blue disc is below the orange one's path. The orange one's mass is 1.
inline Shot new_shot(double aim, double blue_mass) {
    return {.orange = {.centre = {-280, 0}, .radius = 50, .velocity = {200, 0}},
            .blue = {.centre = {0, aim}, .radius = 50, .inverse_mass = 1 / blue_mass}};
}

}  // namespace seamless
