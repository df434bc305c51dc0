#pragma once

#include "app/chapter.hpp"
#include "rules.hpp"

namespace game {

// Joins the rules to a window: the level, the keys, the picture, the sound and the panel.
class GameWindow : public ChapterOf<Game> {
public:
    GameWindow() : GameWindow("My game", "") {}

    Warnings load(const std::string& path) override;
    void restart() override;
    void step(Input input) override;

    void draw(const Viewport& viewport) override;
    void readouts() override;
    void trace(Trace& trace) const override;
    std::vector<double> measure() const override;
    std::string summary() const override;

protected:
    // With a script that plays until someone presses a key.
    GameWindow(const std::string& title, const std::string& demonstration);

    Parts parts;

private:
    void sound(const Event& event);

    FlatStage stage_;
    Tuning tuning_;
    bool shows_hitboxes_ = false;
    bool shows_flow_ = false;
    bool shakes_ = true;
};

}  // namespace game
