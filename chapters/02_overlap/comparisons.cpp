#include "comparisons.hpp"

#include <string>

namespace seamless {

std::array<Comparison, 4> comparisons_of(Rect a, Rect b) {
    return {{{"a.right < b.left", "a is left of b", true, a.right, b.left},
             {"b.right < a.left", "a is right of b", true, b.right, a.left},
             {"a.bottom < b.top", "a is above b", false, a.bottom, b.top},
             {"b.bottom < a.top", "a is below b", false, b.bottom, a.top}}};
}

void draw_rulers(Canvas& canvas, RealRect field) {
    constexpr double least_zoom = 20;  // window pixels: the width of two digits
    if (canvas.zoom() < least_zoom) return;
    for (int x = 0; x < field.right; ++x) {
        canvas.text({x + 0.5, -0.5}, std::to_string(x), palette::muted);
    }
    for (int y = 0; y < field.bottom; ++y) {
        canvas.text({-0.6, y + 0.5}, std::to_string(y), palette::muted);
    }
}

void draw_dividing_line(Canvas& canvas, RealRect field, const Comparison& comparison) {
    const double middle = (comparison.low + 1.0 + comparison.high) / 2;
    const Vec2 from = comparison.sideways ? Vec2{middle, 0} : Vec2{0, middle};
    const Vec2 to = comparison.sideways ? Vec2{middle, field.bottom} : Vec2{field.right, middle};
    canvas.dashed(from, to, palette::green);
    canvas.label(to, comparison.meaning, palette::green,
                 comparison.sideways ? Side::Above : Side::Left);
}

}  // namespace seamless
