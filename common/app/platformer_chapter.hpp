#pragma once

#include <optional>
#include <string>

#include "app/field_chapter.hpp"
#include "lessons/rectangles/platformer.hpp"

namespace seamless {

// What chapters 4 and 5 share: a level of blocks, and a player to run about in it.
class PlatformerChapter : public FieldChapter {
public:
    explicit PlatformerChapter(About facts);

    Warnings load(const std::string& path) override;

protected:
    // Puts a player that has fallen out of the field back at the start, and says if it did.
    bool bring_back(Platformer& player) const;

    // Lets the mouse carry the player about, and says whether it has hold of it.
    bool drag_player(Platformer& player, const Canvas& canvas, const Pointer& pointer);

    bool is_carrying() const override { return carried_at_.has_value(); }

    void draw_level(Canvas& canvas) const;

    PlatformerSettings settings;  // the stage's, until the panel changes them
    Blocks blocks;                // the stage's, and the side walls
    int trail_every = 4;          // steps between the outlines of a trail

private:
    RealRect area_of_play_;
    std::optional<Vec2> carried_at_;  // from the player's middle to the mouse
};

// One row of flat_columns.
void trace_platformer(Trace& trace, const Platformer& player);

// "up", "down", "left" or "right", for a vector along an axis.
std::string direction_name(Vec2 direction);

// The middle of the side of `rect` that something pushes on, if it pushes in that direction.
Vec2 pushed_side(RealRect rect, Vec2 direction);

void platformer_readouts(const Platformer& player);

}  // namespace seamless
