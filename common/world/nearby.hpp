#pragma once

#include "world/level.hpp"
#include "world/pose.hpp"
#include "world/step_report.hpp"

namespace seamless {

// The level as one step sees it. A step asks many questions about one small place, so this asks
// the level once and remembers the pieces. What it remembers changes the speed, never an answer.
class Nearby {
public:
    // `expected` is where the questions will probably be. The level and the report must outlive it.
    Nearby(const Level& level, const Bounds& expected, StepReport& step_report);

    // [nearby_for_each]
    // Calls visit(box, piece) for each piece that reaches into `bounds`, and perhaps for others.
    template <class Visit>
    void for_each(const Bounds& bounds, Visit visit) {
        const auto visit_posed = [&](const Piece& piece) {
            ++report.box_tests;
            if (moves(piece)) return visit(pose_at(piece, time), piece);
            return visit(piece.box, piece);
        };
        if (!remembered_.full() && bounds_contain(expected_, bounds)) {
            for (const Piece* piece : remembered_) visit_posed(*piece);
        } else {
            report.bounds_tests += level_.for_each_near(bounds, visit_posed);
        }
    }
    // [/nearby_for_each]

    // Whether any piece that could reach the expected bounds moves.
    bool has_platforms() const { return has_platforms_; }

    double time = 0;  // the moment at which moving pieces are seen; it stays 0 before chapter 15
    StepReport& report;

private:
    const Level& level_;
    Bounds expected_;
    Few<const Piece*, 32> remembered_;  // if it is full, some may be missing
    bool has_platforms_ = false;
};

}  // namespace seamless
