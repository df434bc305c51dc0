#include "shapes_view.hpp"

#include <fmt/format.h>

namespace seamless {

std::string in_words(Vec2 v, int places) {
    const double scale = std::pow(10, places);
    const Vec2 shown = round(v * scale) / scale + 0.0;  // no "-0.0"
    return fmt::format("({0:.{2}f}, {1:.{2}f})", shown.x, shown.y, places);
}

Viewport half_of(Viewport viewport, int side) {
    // A canvas leaves a margin all round, and the two halves can share the one between them.
    const double shared = 18 * viewport.ui_scale;
    viewport.corner.x += side * (viewport.size.x / 2 - shared);
    viewport.size.x = viewport.size.x / 2 + shared;
    return viewport;
}

void draw_ground(Canvas& canvas, RealRect area, const std::string& title) {
    canvas.backdrop(area, 20);
    canvas.text({middle_of(area).x, area.top}, title, palette::text, Side::Below);
}

void draw_rect(Canvas& canvas, const TurnedRect& rect) {
    std::vector<Vec2> corners;
    for (const Vec2 corner : corners_of(rect)) corners.push_back(canvas.to_window(corner));
    canvas.pen.fill(corners, faded(palette::sky, 0.3));
    canvas.pen.outline(corners, palette::sky, 1.5);
}

void draw_axes(Canvas& canvas, const TurnedRect& rect) {
    draw_vector(canvas, rect.centre, 56.0 * rect.x_axis, "x", palette::sky);
    draw_vector(canvas, rect.centre, 56.0 * rect.y_axis, "y", palette::sky);
}

void draw_regions(Canvas& canvas, Vec2 half_size, double reach) {
    for (const double side : {-1, 1}) {
        const Vec2 at = side * half_size;
        canvas.line({at.x, -reach}, {at.x, reach}, faded(palette::sky, 0.35), 1);
        canvas.line({-reach, at.y}, {reach, at.y}, faded(palette::sky, 0.35), 1);
    }
}

void draw_circle(Canvas& canvas, const Circle& circle) {
    const Vec2 centre = canvas.to_window(circle.centre);
    canvas.pen.disc(centre, canvas.zoom() * circle.radius, faded(palette::orange, 0.25));
    canvas.pen.ring(centre, canvas.zoom() * circle.radius, palette::orange, 1.5);
    canvas.spot(circle.centre, palette::orange);
}

void draw_vector(Canvas& canvas, Vec2 from, Vec2 v, const std::string& name, Colour colour) {
    if (!(length(v) > 1)) return;
    canvas.arrow(from, from + v, colour);
    // A word is wider than it is high, so it needs more room beside a tip than above one.
    const Vec2 room = Vec2{5 + 4 * name.size(), 10} / canvas.zoom();
    canvas.text(from + v + room * normalize(v), name, colour);
}

}  // namespace seamless
