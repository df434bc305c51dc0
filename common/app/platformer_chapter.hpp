#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/field_chapter.hpp"
#include "lessons/rectangles/platformer.hpp"
#include "lessons/trials/platformer_trials.hpp"

namespace seamless {

// What chapters 4 and 5 share: a level of blocks, and a player to run about in it.
class PlatformerChapter : public FieldChapter {
public:
    explicit PlatformerChapter(About facts);

    Warnings load(const std::string& path) override;

protected:
    // Adds the last exercise, "controller", which is the reader's my_platformer.cpp, and the
    // control that plays its trials up to this chapter's.
    void add_controller(int chapter, PlatformerStep yours);

    // The stage or a trial has just set `blocks` and `settings`.
    virtual void level_changed() {}

    bool is_on_trial() const { return trial_ > 0; }

    // Whether the reader's file is written, and is to drive the player.
    bool is_yours() const;

    void step_yours(Platformer& player, const Blocks& among, Input input) const;

    // Puts a player that has fallen out of the field back at the start, and says if it did.
    bool bring_back(Platformer& player) const;

    // Lets the mouse carry the player about, and says whether it has hold of it.
    bool drag_player(Platformer& player, const Canvas& canvas, const Pointer& pointer);

    bool is_carrying() const override { return carried_at_.has_value(); }

    // The part of the level to draw in this frame.
    RealRect area_round(const Platformer& player, const Viewport& viewport);

    void draw_level(Canvas& canvas, const Viewport& viewport) const;

    PlatformerSettings settings;  // the stage's, until the panel changes them
    Blocks blocks;                // the stage's, and the side walls
    int trail_every = 4;          // steps between the outlines of a trail

private:
    void use_stage();
    void start_trial();

    PlatformerStep yours_ = nullptr;
    std::function<bool(PlatformerStep, const std::function<void()>&)> if_yours_;
    int trial_ = 0;                   // 0 for none, and otherwise one more than an index
    FieldStage loaded_;               // to go back to after a trial
    std::optional<double> usual_dt_;  // likewise
    RealRect area_of_play_;
    std::optional<Vec2> carried_at_;  // from the player's middle to the mouse
};

// One row of flat_columns.
void trace_platformer(Trace& trace, const Platformer& player);

// Whether two steps ended in the same place, but for rounding.
bool is_same_place(const Platformer& a, const Platformer& b);

// The book's player, as a ghost beside the reader's.
void draw_books_ghost(Canvas& canvas, RealRect ghost, RealRect player);

// "up", "down", "left" or "right", for a vector along an axis.
std::string direction_name(Vec2 direction);

// The middle of the side of `rect` that something pushes on, if it pushes in that direction.
Vec2 pushed_side(RealRect rect, Vec2 direction);

void platformer_readouts(const Platformer& player);

}  // namespace seamless
