#pragma once

#include <string>

#include "draw/scene.hpp"
#include "sim/controls.hpp"

namespace seamless {

// Asks whether a point is inside a box, in the right way or in one of two wrong ways.
class PointTest {
public:
    void add_controls(Controls& controls);
    bool is_on() const { return method_ != 0; }

    std::string summary(const Box& box) const;
    void draw(Scene& scene, const Box& box) const;
    void readouts(const Box& box) const;

private:
    Box tested(const Box& box) const;  // the space that the method takes for the box
    std::string verdict(const Box& box) const;
    Colour verdict_colour(const Box& box) const;

    int method_ = 0;
    Vec3 point_{6, 2.5, 1.5};
};

}  // namespace seamless
