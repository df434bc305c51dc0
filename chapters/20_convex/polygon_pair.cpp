#include "polygon_pair.hpp"

#include <algorithm>

#include "app/round_trip.hpp"
#include "lessons/rectangles/turned_rect.hpp"
#include "seamless/shapes/polygon_gap.hpp"

namespace seamless {

// The orange polygon's x, y and angle: clear, a little way in, clear, deep inside, and clear.
constexpr std::array<Vec3, 5> polygon_stops{
    {{60, -60, 1.1}, {80, -20, 1}, {95, 95, 0.1}, {-20, 25, -0.6}, {-90, -85, 0}}};

PolygonPair pair_on_tour(double legs) {
    const Vec3 stop = round_trip(polygon_stops, legs);
    return {.orange = {{stop.x, stop.y}, stop.z}, .legs = legs};
}

void step_tour(PolygonPair& pair, double dt) {
    constexpr double seconds_per_leg = 2;
    if (pair.touring) pair = pair_on_tour(pair.legs + dt / seconds_per_leg);
}

static ConvexPolygon placed(ConvexPolygon polygon, Placing placing) {
    const TurnedRect frame = turned_rect(placing.centre, {0, 0}, placing.angle);
    for (Vec2& corner : polygon) corner = out_of_frame(frame, corner);
    return polygon;
}

ConvexPolygon orange_polygon(const PolygonPair& pair) {
    return placed({{-55, -35}, {70, -20}, {-20, 60}}, pair.orange);
}

ConvexPolygon blue_polygon(const PolygonPair& pair) {
    return placed({{-70, -30}, {-10, -75}, {65, -35}, {55, 50}, {-40, 65}}, pair.blue);
}

void draw_polygon(Canvas& canvas, const ConvexPolygon& polygon, Colour colour) {
    std::vector<Vec2> corners = polygon;
    for (Vec2& corner : corners) corner = canvas.to_window(corner);
    canvas.pen.fill(corners, faded(colour, 0.28));
    canvas.pen.outline(corners, colour, 1.5);
}

void draw_handles(Canvas& canvas, const PolygonPair& pair) {
    for (const Vec2 corner : blue_polygon(pair)) {
        canvas.pen.spot(canvas.to_window(corner), palette::sky, 3);
    }
    for (const Vec2 corner : orange_polygon(pair)) {
        canvas.pen.spot(canvas.to_window(corner), palette::orange, 3);
    }
}

static double angle_of(Vec2 v) {
    return std::atan2(v.y, v.x);
}

void PolygonGrip::take_hold(Placing PolygonPair::* which, const PolygonPair& pair,
                            const ConvexPolygon& polygon, const Canvas& canvas) {
    const Vec2 mouse = canvas.mouse();
    const bool on_corner =
        std::ranges::any_of(polygon, [&](Vec2 corner) { return distance(corner, mouse) < 16; });
    if (!on_corner && polygon_gap({mouse}, polygon).width > 0) return;

    const auto [centre, angle] = pair.*which;
    held_ = which;
    turning_ = on_corner;
    from_mouse_ = {centre - mouse, angle - angle_of(mouse - centre)};
}

bool PolygonGrip::drag(PolygonPair& pair, const Canvas& canvas, const Pointer& pointer) {
    if (!pointer.held) held_ = nullptr;
    if (pointer.pressed) {
        // Orange comes second, so that it wins where they overlap.
        take_hold(&PolygonPair::blue, pair, blue_polygon(pair), canvas);
        take_hold(&PolygonPair::orange, pair, orange_polygon(pair), canvas);
    }
    if (held_ == nullptr) return false;

    constexpr Vec2 limit{130, 150};  // keeps it in view
    Placing& placing = pair.*held_;
    if (turning_) {
        placing.angle = angle_of(canvas.mouse() - placing.centre) + from_mouse_.angle;
    } else {
        placing.centre = clamp(canvas.mouse() + from_mouse_.centre, -limit, limit);
    }
    pair.touring = false;
    return true;
}

}  // namespace seamless
