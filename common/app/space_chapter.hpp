#pragma once

#include "app/chapter.hpp"
#include "draw/scene.hpp"
#include "lessons/sphere/body.hpp"
#include "seamless/stage/game_stage.hpp"

namespace seamless {

// The reminder of the keys, for a chapter with a player.
inline constexpr const char* player_keys =
    "Arrows or WASD: move     Space: jump     Drag: orbit     Wheel: zoom";

// What the chapters with a 3D stage share: the stage, and a camera that circles and follows.
class SpaceChapter : public Chapter {
public:
    explicit SpaceChapter(About facts);

    Warnings load(const std::string& path) override;
    Input steer(Input keys) const override { return relative_to(camera, keys); }

protected:
    // Sliders for the player's top speed and gravity.
    void add_player_controls();

    // Lets the mouse turn the camera, and moves it after a point.
    void follow_with_camera(const Viewport& viewport, Vec3 point);

    // The player's sphere, with its shadow on these pieces.
    void draw_player(Scene& scene, Vec3 position, std::span<const Piece> pieces,
                     Colour colour = palette::orange) const;

    // A contact's point and normal, as far as the overlay switches allow.
    void draw_contact(Scene& scene, const Contact& contact, Colour colour = palette::yellow) const;

    GameStage stage;
    Camera camera;

private:
    bool camera_placed_ = false;
};

// A row of space_columns.
void trace_body(Trace& trace, const Body& body, bool grounded);

// "(1.000, 0.625, 5.000)"
std::string in_words(Vec3 v);

}  // namespace seamless
