#include "world/nearby.hpp"

namespace seamless {

Nearby::Nearby(const Level& level, const Bounds& expected, StepReport& step_report)
    : report(step_report), level_(level), expected_(expected) {
    report.bounds_tests += level.for_each_near(expected, [this](const Piece& piece) {
        remembered_.add(&piece);
        if (moves(piece)) has_platforms_ = true;
    });
}

}  // namespace seamless
