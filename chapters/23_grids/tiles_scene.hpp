#pragma once

#include "scenes.hpp"

namespace seamless {

// A platformer on a tilemap that the mouse can draw on.
class TilesScene : public GridScene {
public:
    void restart() override;
    void step(Input input, double dt) override;
    std::any save() const override { return state_; }
    void restore(const std::any& snapshot) override { state_ = std::any_cast<State>(snapshot); }

    Standing standing() const override;
    std::string summary() const override;
    std::string keys() const override {
        return "Left and right to run, Space to jump. Drag to draw tiles, or to erase them";
    }

    bool draw(const Viewport& viewport, const ViewSettings& view) override;
    void readouts() const override;

    TileParts parts;
    PlatformerSettings settings{.start = {34, 256, 46, 272}};
    bool sweeps = false;
    int rays = 0;  // of the lamp that the player carries

private:
    struct State {
        Tilemap map;
        Platformer player;
        std::vector<Cell> looked_up{};  // in the last step
    };

    struct Light {
        std::vector<Vec2> ends;
        std::int64_t looked_up = 0;
    };

    Light light() const;

    State state_;
    TileBrush brush_;
};

}  // namespace seamless
