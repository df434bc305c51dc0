#pragma once

#include <optional>
#include <span>
#include <string>

#include "draw/scene.hpp"
#include "exercise.hpp"

// The two warm-ups, as the reader or the book wrote them.
struct Sweeps {
    std::function<decltype(exercise::time_to_reach)> time_to_reach;
    std::function<decltype(exercise::distance_to_leave)> distance_to_leave;
};

// A bullet that is fired at the player, and goes through all that is in the way.
struct Bullet {
    seamless::Sphere start;
    seamless::Vec3 heading{0};
    std::optional<double> hits_player{};  // these three are metres from the start
    std::optional<double> goes_in{};      // to the first piece in its way
    double comes_out = 0;
};

Bullet fire_at(const seamless::Sphere& player, seamless::Vec3 gun,
               std::span<const seamless::Piece> pieces, const Sweeps& sweeps);

void draw_bullet(seamless::Scene& scene, const Bullet& bullet);

// "hits after 2.000 m, and 0.100 m through a piece"
std::string story_of(const Bullet& bullet);
