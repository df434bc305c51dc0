#include "exercise.hpp"

namespace exercise {

bool check_overlap(Rect a, Rect b) {
    const bool apart_sideways = a.right < b.left || b.right < a.left;
    const bool apart_vertically = a.bottom < b.top || b.bottom < a.top;
    return !apart_sideways && !apart_vertically;
}

std::optional<Rect> shared_rect(Rect a, Rect b) {
    if (!check_overlap(a, b)) return std::nullopt;
    return Rect{std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                std::min(a.bottom, b.bottom)};
}

}  // namespace exercise
