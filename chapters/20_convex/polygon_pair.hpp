#pragma once

// An orange triangle and a blue pentagon, which the reader can move and turn.

#include "draw/canvas.hpp"
#include "seamless/shapes/convex.hpp"

namespace seamless {

struct Placing {
    Vec2 centre{0};
    double angle = 0;  // radians, clockwise on the screen
};

struct PolygonPair {
    Placing orange;
    Placing blue{{-30, 20}};
    double legs = 0;  // how far the orange one is through its tour
    bool touring = true;
};

// As they are after that many legs of the tour.
PolygonPair pair_on_tour(double legs);
void step_tour(PolygonPair& pair, double dt);

ConvexPolygon orange_polygon(const PolygonPair& pair);
ConvexPolygon blue_polygon(const PolygonPair& pair);

// The corners must go clockwise.
void draw_polygon(Canvas& canvas, const ConvexPolygon& polygon, Colour colour);

// A spot on each corner, to show that it can be held.
void draw_handles(Canvas& canvas, const PolygonPair& pair);

// Holding a corner turns a polygon, and holding the rest of it moves it.
class PolygonGrip {
public:
    // Returns whether it has hold of one.
    bool drag(PolygonPair& pair, const Canvas& canvas, const Pointer& pointer);

private:
    void take_hold(Placing PolygonPair::* which, const PolygonPair& pair,
                   const ConvexPolygon& polygon, const Canvas& canvas);

    Placing PolygonPair::* held_ = nullptr;
    bool turning_ = false;
    Placing from_mouse_;  // what to add to the mouse's position, or to its angle about the centre
};

}  // namespace seamless
