#include "lessons/swept/nearby.hpp"

namespace seamless::lessons {

Nearby::Nearby(const SearchedLevel& level, const Bounds& expected, StepReport& step_report)
    : report(step_report), level_(&level), expected_(expected) {
    report.bounds_tests +=
        level.for_each_near(expected, [&](const Piece& piece, const Bounds& room) {
            remembered_.add({&piece, &room});
            if (moves(piece)) has_platforms_ = true;
        });
}

inline void Nearby::Finds::add(const Piece& piece) {
    if (!few.full()) return few.add(&piece);
    if (many.empty()) many.assign(few.begin(), few.end());
    many.push_back(&piece);
}

void Nearby::find(const Sphere& sphere, Vec3 motion, Finds& finds) {
    const double reach = sphere.radius + 4 * touch_tolerance;
    Bounds path = path_bounds(sphere.centre, sphere.centre + motion, 0);
    path.high.y += stretch;
    const auto offer = [&](const Piece& piece, const Bounds& room) {
        const Vec3 gap = max(max(path.low - room.high, room.low - path.high), 0.0);
        if (dot(gap, gap) <= reach * reach) finds.add(piece);
    };
    if (remembered_.full() || !bounds_contain(expected_, widened(path, reach))) {
        report.bounds_tests += level_->for_each_near(widened(path, reach), offer);
        return;
    }
    for (const auto& [piece, room] : remembered_) offer(*piece, *room);
}

}  // namespace seamless::lessons
