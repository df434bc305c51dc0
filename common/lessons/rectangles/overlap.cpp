#include "lessons/rectangles/overlap.hpp"

#include <algorithm>

#include "lessons/rectangles/shift.hpp"

namespace seamless::lessons {

// [shifted]
Rect shifted(Rect rect, int dx, int dy) {
    return {rect.left + dx, rect.top + dy, rect.right + dx, rect.bottom + dy};
}
// [/shifted]

// [check_overlap]
bool check_overlap(Rect a, Rect b) {
    const bool apart_sideways = a.right < b.left || b.right < a.left;
    const bool apart_vertically = a.bottom < b.top || b.bottom < a.top;
    return !apart_sideways && !apart_vertically;
}
// [/check_overlap]

// [shared_rect]
std::optional<Rect> shared_rect(Rect a, Rect b) {
    if (!check_overlap(a, b)) return std::nullopt;
    return Rect{std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                std::min(a.bottom, b.bottom)};
}
// [/shared_rect]

}  // namespace seamless::lessons
