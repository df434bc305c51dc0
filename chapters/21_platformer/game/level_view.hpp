#pragma once

#include "app/map_view.hpp"
#include "draw/pen.hpp"
#include "rules.hpp"
#include "scroll.hpp"

namespace game {

// A game as it looks at `time`, which may fall between two steps.
struct LevelView {
    Pen& pen;
    const Scroll& scroll;
    const FlatStage& stage;
    const Game& game;
    double time;

    MapView map() const;
    void draw_level() const;
    void draw_hero(RealRect rect, bool faces_left) const;
    void draw_ghost(RealRect ghost, RealRect hero) const;
    void draw_signs() const;

    // For seeing how the level is cut, what the hero touches, and where it can go.
    void draw_pieces() const;
    void draw_touches(bool shows_pieces, bool shows_normals) const;
    void draw_free_ways() const;
    void outline(const ConvexPolygon& corners, Colour colour) const;

private:
    ConvexPolygon in_window(ConvexPolygon corners, Vec2 offset = Vec2{0}) const;
    void draw_arrow(Vec2 direction, Colour colour) const;
    void draw_plain(const FlatThing& thing) const;
    void draw_taken_flag() const;
    std::vector<const FlatThing*> things_in(RealRect region) const;
};

}  // namespace game
