#pragma once

#include <utility>

#include "scenes.hpp"

namespace seamless {

// A few large tiles, and an arrow whose ends can be dragged.
class CloseUp : public GridScene {
public:
    // What all the close-ups share.
    struct Settings {
        TileParts parts;
        bool shows_answer = true;
        int stride = 10;  // between a ray's samples
    };

    // How it starts.
    struct Layout {
        RealRect area;  // whole cells, with no negative numbers
        std::vector<Cell> tiles;
        Vec2 tail;
        Vec2 tip;
    };

    CloseUp(const Settings& shared, Layout layout) : settings(shared), layout_(std::move(layout)) {}

    void restart() override;
    std::any save() const override { return state; }
    void restore(const std::any& snapshot) override { state = std::any_cast<State>(snapshot); }

    std::string keys() const override {
        return "Drag either end of the arrow. Drag elsewhere to draw tiles, or to erase them";
    }

    bool draw(const Viewport& viewport, const ViewSettings& view) override;

protected:
    virtual void draw_answer(Canvas& canvas, const ViewSettings& view) const = 0;
    virtual void draw_over_arrow(Canvas& /*canvas*/) const {}

    // What must stay clear of tiles, with the arrow's tail at this point.
    virtual RealRect body_at(Vec2 tail) const { return {tail.x, tail.y, tail.x, tail.y}; }

    const Settings& settings;

    struct State {
        Tilemap map;
        Vec2 from{0};
        Vec2 to{0};
    } state;

private:
    enum class Held { Nothing, Tail, Tip };

    bool drag(const Canvas& canvas, const Pointer& pointer);

    Layout layout_;
    Held held_ = Held::Nothing;
    TileBrush brush_;
};

// One step of a player, taken in x and then in y, and by a sweep.
class MoveScene : public CloseUp {
public:
    using CloseUp::CloseUp;

    Standing standing() const override;
    std::string summary() const override;
    void readouts() const override;

private:
    void draw_answer(Canvas& canvas, const ViewSettings& view) const override;
    RealRect body_at(Vec2 tail) const override;
    RealRect after(Vec2 move, decltype(step_by_axes) take_step, const TileParts& parts) const;
    RealRect by_axes() const { return after(state.to - state.from, step_by_axes, settings.parts); }
    RealRect swept() const { return after(state.to - state.from, step_by_sweep, settings.parts); }
};

// A raycast, beside a ray that only tests points along its way.
class RayScene : public CloseUp {
public:
    using CloseUp::CloseUp;

    Standing standing() const override;
    std::string summary() const override;
    void readouts() const override;

private:
    void draw_answer(Canvas& canvas, const ViewSettings& view) const override;
    void draw_over_arrow(Canvas& canvas) const override;
    Vec2 direction() const;
    TracedRay ray() const;
    std::optional<double> sampled() const;
};

}  // namespace seamless
