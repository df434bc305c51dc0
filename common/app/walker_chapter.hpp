#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/controller_chapter.hpp"

namespace seamless {

struct WalkerState {
    Runner player{};
    Runner ghost{};  // it has the same input
    Input input{};   // of the latest step
    Vec3 went{0};    // likewise, in metres
    Vec3 pushed{0};  // likewise, by a platform, in m/s
};

// What chapters 14 and 15 share: a player, a ghost that keeps rejoining it, and a level that can be
// cut up under them both.
class WalkerChapter : public ChapterOf<WalkerState, ControllerChapter> {
public:
    WalkerChapter(About facts, int number, const Controller& yours);

    void restart() override;
    void step(Input input) override;
    std::string summary() const override;

protected:
    // A faulty controller that the panel has put in the player's place, if any.
    virtual std::optional<Controller> stand_in() const;

    void use_stage() override;

    // The stage's pieces as they are played, which may be cut up.
    const std::vector<Piece>& pieces() const { return state.player.world.level().pieces(); }

    Sphere player_sphere() const { return {state.player.actor.position, stage.player.radius}; }

    // Lets the mouse turn the camera, and moves it after the player.
    void follow_player(const Viewport& viewport);

    // The player and its ghost, with their trails and what holds the player up.
    void draw_walkers(Scene& scene, std::span<const Piece> posed) const;

private:
    int chapter_;
    World world_;
    int halvings_ = 0;
    bool uses_previous_ = false;
    bool shows_ghost_ = true;
    Vec3 aim_{0};  // from the player to where the camera looks
    int trail_every_ = 4;
    int trail_length_ = 24;
};

}  // namespace seamless
