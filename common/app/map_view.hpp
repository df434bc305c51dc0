#pragma once

#include <functional>

#include "draw/pen.hpp"
#include "seamless/stage/flat_stage.hpp"

namespace seamless {

// Draws what a 2D stage brings with it, as Tiled shows it, for one frame.
struct MapView {
    Pen& pen;
    const FlatStage& stage;
    RealRect shown;  // the part of the stage that is in the window
    double zoom;     // window pixels per stage pixel
    Vec2 origin;     // where the stage's (0, 0) is in the window
    double time;

    // On a whole pixel of the window, so that pictures stay sharp and tiles meet.
    Vec2 to_window(Vec2 point) const { return round(zoom * point) + origin; }

    // Fills the viewport with the map's background colour. Returns false if it has none.
    bool draw_background(const Viewport& viewport) const;

    // The solid that no sprite shows.
    void draw_plain_pieces() const;

    // From the back to the front. A sprite that shows a thing is first given to `change`, which
    // may move it, or fade it away.
    void draw_sprites(const std::function<void(Sprite&)>& change = {}) const;

    // One that the game has placed itself, such as the player's, with the frame of its choice.
    void draw_sprite(const Sprite& sprite, const Cutout& frame) const;
};

// The frame of an animation that shows at that time.
const Cutout& frame_at(const std::vector<Cutout>& frames, double time);

// For a panel: the layers that were taken as solid, such as "Ground, Ledges". Empty for a <Field>.
std::string solid_layers_of(const FlatStage& stage);

}  // namespace seamless
