#pragma once

#include "draw/camera.hpp"
#include "seamless/world/world.hpp"

namespace seamless {

// Keeps the level from coming between a camera and the player's head. Chapter 19 explains how.
class IndoorCamera {
public:
    // The camera to draw with. It comes in at once, and goes back out gently over `seconds`.
    Camera place(Camera wanted, const Sphere& head, const World& world, double seconds);

private:
    double share_ = 1;  // of the distance that is wanted
};

}  // namespace seamless
