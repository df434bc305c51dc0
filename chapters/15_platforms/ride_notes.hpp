#pragma once

// What the platforms did to the player, worked out afterwards for the picture and the panel.

#include <functional>
#include <span>

#include "app/walker_chapter.hpp"

using CarryPoint = std::function<seamless::Vec3(seamless::Vec3 point, const seamless::Box& before,
                                                const seamless::Box& after)>;

// The moving piece that the runner stands on, or null.
const seamless::Piece* platform_under(const seamless::Runner& runner);

// How fast that piece will carry it during the next step.
seamless::Vec3 carrying_velocity(const seamless::Runner& runner, double dt,
                                 const CarryPoint& carry_point);

// The push out of the moving piece that overlaps the sphere most deeply, or (0, 0, 0).
seamless::Vec3 platform_push(const seamless::World& world, const seamless::Sphere& sphere);

// How far the latest jump among these states rose above the spot that it left, which may itself
// have been rising.
double latest_jump_height(std::span<const seamless::WalkerState* const> past);
