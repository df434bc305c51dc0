#pragma once

#include <span>
#include <vector>

#include "lessons/index/searched_level.hpp"
#include "lessons/swept/step_report.hpp"
#include "seamless/shapes/vector.hpp"
#include "seamless/world/piece.hpp"

namespace seamless::lessons {

struct ShapeParts;

// The level as one step sees it. A step asks many questions about one small place, so this asks
// the level once and remembers the pieces. What it remembers changes the speed, never an answer.
class Nearby {
public:
    // `expected` is where the questions will probably be. The level and the report must outlive it.
    Nearby(const SearchedLevel& level, const Bounds& expected, StepReport& step_report);

    // Calls visit(box, piece) for each piece that the sphere touches on its way, and perhaps
    // others.
    template <class Visit>
    void for_each(const Sphere& sphere, Vec3 motion, Visit visit) {
        Finds finds;
        find(sphere, motion, finds);
        for (const Piece* piece : finds.all()) {
            ++report.box_tests;
            if (moves(*piece)) {
                visit(pose_at(*piece, time), *piece);
            } else {
                visit(piece->box, *piece);
            }
        }
    }

    // The same for a sphere that stays where it is.
    template <class Visit>
    void for_each(const Sphere& sphere, Visit visit) {
        for_each(sphere, Vec3{0}, visit);
    }

    // Whether any piece that could reach the expected bounds moves.
    bool has_platforms() const { return has_platforms_; }

    double time = 0;  // the moment at which moving pieces are seen; it stays 0 before chapter 15
    StepReport& report;

    // From chapter 17: every piece is seen stretched downwards by this much, so that a sphere
    // feels what a capsule would.
    double stretch = 0;

    // If a reader's functions are to meet capsules.
    const ShapeParts* parts = nullptr;

    const SearchedLevel& level() const { return *level_; }

private:
    // A list that allocates memory only if it is long.
    struct Finds {
        Few<const Piece*, 32> few;
        std::vector<const Piece*> many;

        void add(const Piece& piece);
        std::span<const Piece* const> all() const {
            return many.empty() ? std::span(few.begin(), few.end()) : many;
        }
    };

    struct Found {
        const Piece* piece;
        const Bounds* room;
    };

    void find(const Sphere& sphere, Vec3 motion, Finds& finds);

    const SearchedLevel* level_;
    Bounds expected_;
    Few<Found, 32> remembered_;  // if it is full, some may be missing
    bool has_platforms_ = false;
};

}  // namespace seamless::lessons
