#pragma once

#include <span>
#include <vector>

#include "seamless/shapes/tolerance.hpp"
#include "seamless/world/level.hpp"
#include "seamless/world/pose.hpp"
#include "seamless/world/step_report.hpp"

namespace seamless {

class World;
struct ShapeParts;

// The level as one step sees it. A step asks many questions about one small place, so this asks
// the level once and remembers the pieces. What it remembers changes the speed, never an answer.
class Nearby {
public:
    // `expected` is where the questions will probably be. The level and the report must outlive it.
    Nearby(const Level& level, const Bounds& expected, StepReport& step_report,
           Level::Memory* kept = nullptr);

    // The part of a world that one character, or one question, can feel.
    struct View {
        const World& world;
        Filter filter;
    };

    // The same for a world that changes, seen at its present time.
    Nearby(const View& view, const Bounds& expected, StepReport& step_report,
           Level::Memory* kept = nullptr);

    // Calls visit(box, piece) for each piece that the sphere touches on its way, and perhaps
    // others.
    template <class Visit>
    void for_each(const Sphere& sphere, Vec3 motion, Visit visit) {
        Finds finds;
        find(sphere, motion, finds);
        for (const Piece* piece : finds.all()) {
            ++report.box_tests;
            if (anything_moves_ && moves(*piece)) {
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

    // With a memory: that this piece of the level is still there, and no other has been put near.
    bool world_is_unchanged_at(const Piece& piece) const {
        return !view_ || (remembered_.empty() && sees(piece));
    }

    // Whether any piece that could reach the expected bounds moves.
    bool has_platforms() const { return has_platforms_; }

    double time = 0;  // the moment at which moving pieces are seen; it stays 0 before chapter 15
    StepReport& report;

    // From chapter 17: every piece is seen stretched downwards by this much, so that a sphere
    // feels what a capsule would.
    double stretch = 0;

    // If a reader's functions are to meet capsules and meshes.
    const ShapeParts* parts = nullptr;

    // If a game wants to know where the step went and what it met. journal.hpp has the Journal.
    struct Journal;
    Journal* journal = nullptr;

    const Level& level() const { return *level_; }
    bool anything_moves() const { return anything_moves_; }
    bool is_of_a_world() const { return view_ != nullptr; }
    Level::Memory* memory = nullptr;  // if the character has one, and the level has an index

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
    bool sees(const Piece& piece) const;
    void begin(Level::Memory* kept);

    // A memory finds the level's own pieces. The rest are searched for once a step.
    template <class Visit>
    void search_memory(const Bounds& path, double reach, const Visit& visit);
    template <class Visit>
    void search_rest(const Bounds& region, const Visit& visit);

    const Level* level_;
    const View* view_ = nullptr;
    Bounds expected_;
    Few<Found, 32> remembered_;  // if it is full, some may be missing
    bool has_platforms_ = false;
    bool anything_moves_ = false;
};

}  // namespace seamless
