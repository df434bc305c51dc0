#pragma once

#include "app/map_view.hpp"
#include "rules.hpp"

namespace game {

// A game as it looks part of the way through its latest step.
class ArenaView {
public:
    // `share` is how much of that step to show, from 0 to 1.
    ArenaView(Pen& pen, const Viewport& viewport, const FlatStage& stage, const Game& game,
              double share, bool shakes);

    void draw() const;
    void draw_hud() const;

    // For seeing what the rules see.
    void draw_hitboxes() const;
    void draw_flow() const;

    // From the hero to a point of the window, in the stage's pixels.
    Vec2 from_hero_to(Vec2 point) const;

private:
    Vec2 place_of(const Creature& creature) const;
    void draw_things() const;
    void draw_bullets() const;
    void draw_bar(Vec2 middle, Vec2 size, double share, Colour colour) const;
    void draw_news() const;

    Pen& pen_;
    const Viewport& viewport_;
    const Game& game_;
    double share_;
    MapView map_;
};

}  // namespace game
