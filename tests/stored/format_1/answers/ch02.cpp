#include "exercise.hpp"

namespace exercise {

bool check_overlap(Rect a, Rect b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

std::optional<Rect> shared_rect(Rect a, Rect b) {
    if (!check_overlap(a, b)) return std::nullopt;
    return Rect{std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                std::min(a.bottom, b.bottom)};
}

}  // namespace exercise
