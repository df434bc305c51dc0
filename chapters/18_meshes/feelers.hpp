#pragma once

#include <optional>
#include <string>

#include "draw/scene.hpp"
#include "lessons/part.hpp"
#include "seamless/shapes/triangle_parts.hpp"
#include "seamless/world/world.hpp"

namespace seamless {

// The functions that a triangle is felt with. Left alone, they are the book's.
struct TriangleParts {
    Part<seamless::is_over> is_over{};
    Part<seamless::closest_on_triangle> closest_on_triangle{};
    Part<seamless::sweep_plane> sweep_plane{};
};

// What they find among the triangles round the player's head.
struct Feelers {
    Sphere head;
    std::optional<Vec3> nearest{};
    std::optional<Vec3> stop{};  // of the head's centre, if it went straight on and met a face
};

Feelers feel_round(const Sphere& head, Vec3 heading, const World& world,
                   const TriangleParts& parts);

void draw_feelers(Scene& scene, const Feelers& feelers);

// "0.52 m to the nearest triangle, 1.20 m to a face ahead"
std::string feelers_in_words(const Feelers& feelers);

}  // namespace seamless
