#pragma once

#include <string>

#include "app/space_chapter.hpp"
#include "lessons/index/searched_level.hpp"
#include "lessons/swept/mover.hpp"
#include "lessons/swept/step_report.hpp"

namespace seamless {

struct WalkerState {
    Mover mover{};
    Mover ghost{};        // given the same input, under the previous chapter's controller
    Input input{};        // of the latest step
    StepReport report{};  // likewise
    Vec3 moved{0};        // likewise, in metres
};

// What chapters 14 and 15 share: a player, a ghost that shows what the previous chapter's
// controller would do in its place, and a level that can be cut up under them both.
class WalkerChapter : public ChapterOf<WalkerState, SpaceChapter> {
public:
    // `previous` names the previous controller, as in "chapter 13".
    WalkerChapter(About facts, std::string previous);

    Warnings load(const std::string& path) override;
    void restart() override;
    void step(Input input) override;
    std::string summary() const override;

protected:
    virtual StepReport advance(Mover& mover, Input input) const = 0;
    virtual StepReport advance_previous(Mover& mover, Input input) const = 0;

    // The stage's solid as it is played: perhaps cut up, and with no index.
    const SearchedLevel& level() const { return level_; }

    bool uses_previous() const { return uses_previous_; }

    // Lets the mouse turn the camera, and moves it after the player.
    void follow_player(const Viewport& viewport);

    // The player and its ghost, with their trails and the player's latest contact.
    void draw_walkers(Scene& scene, std::span<const Piece> pieces) const;

private:
    void cut_level();

    SearchedLevel level_;
    std::string previous_;
    int halvings_ = 0;
    bool uses_previous_ = false;
    bool shows_ghost_ = true;
    Vec3 aim_{0};  // from the player to where the camera looks
    int trail_every_ = 4;
    int trail_length_ = 24;
};

}  // namespace seamless
