#include "twins.hpp"

#include <algorithm>

namespace seamless {

TwinWorlds make_twin_worlds(const Level& level, std::uint64_t seed, int halvings) {
    std::vector<Piece> pieces = level.pieces();
    for (Piece& piece : pieces) {
        piece.tagged = true;
        piece.motion = {};
    }
    return {World(pieces), World(cut_for_showing(pieces, seed, halvings))};
}

double depth_in(const Level& level, const Sphere& sphere) {
    double depth = 0;
    for (const Touch& touch : collect_touches(level, sphere)) {
        depth = std::max(depth, touch.contact.depth);
    }
    return depth;
}

Twins start_twins(const TwinWorlds& worlds, const PlayerSettings& settings) {
    const FrameBoxPlayer glider{{{settings.start}}};
    return {{start_runner(worlds.whole, settings), glider},
            {start_runner(worlds.cut, settings), glider}};
}

void step_twins(Twins& twins, const std::function<void(Twin&)>& step) {
    // [step_twins]
    step(twins.on_whole);
    step(twins.on_cut);
    twins.deviation = std::max(twins.deviation, twins.apart());
    // [/step_twins]
}

void step_glider(Twin& twin, const PlayerSettings& settings, Input input, double dt) {
    // Without is_obstacle, it would leave through the first wall that it met.
    const FrameBoxParts keeping_walls{.responds_anyway = is_obstacle};
    step_framebox(twin.glider, twin.world.level(), settings, input, dt, keeping_walls);
    const Player& player = twin.glider.player;
    twin.actor.position = player.body.position;
    twin.actor.velocity = player.body.velocity;
    twin.actor.ground.reset();
    if (player.grounded) {
        twin.actor.ground = Ground{{{}, player.body.position - settings.radius * up, up}};
    }
}

}  // namespace seamless
