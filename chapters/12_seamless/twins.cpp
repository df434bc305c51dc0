#include "twins.hpp"

#include <algorithm>

#include "lessons/swept/deepest_contact.hpp"

namespace seamless {

TwinLevels make_twin_levels(const Level& level, std::uint64_t seed, int halvings) {
    std::vector<Piece> pieces = level.pieces();
    for (Piece& piece : pieces) piece.tagged = true;
    return {SearchedLevel(pieces), SearchedLevel(cut_for_showing(pieces, seed, halvings))};
}

double depth_in(const SearchedLevel& level, const Sphere& sphere) {
    StepReport report;
    Nearby nearby(level, {sphere.centre - sphere.radius, sphere.centre + sphere.radius}, report);
    const auto contact = deepest_contact(nearby, sphere);
    return contact ? std::max(contact->depth, 0.0) : 0;
}

Twins start_twins(Vec3 start) {
    const Runner runner{.mover = {{start}}, .rider = {{{start}}}};
    return {runner, runner};
}

static void step_runner(Runner& runner, Rule rule, const SearchedLevel& level,
                        const PlayerSettings& settings, Input input, double dt,
                        const SeamlessParts& parts) {
    if (rule == Rule::Chapter12) {
        runner.report = step_seamless(runner.mover, level, settings, input, dt, parts);
        return;
    }
    // Without is_obstacle, chapter 10's player would leave through the first wall that it met.
    const FrameBoxParts keeping_walls{.responds_anyway = is_obstacle};
    Player& player = runner.rider.player;
    const Touches touches = rule == Rule::Chapter9 ? step_player(player, level, settings, input, dt)
                                                   : step_framebox(runner.rider, level, settings,
                                                                   input, dt, keeping_walls);
    runner.mover = {player.body, player.grounded};
    runner.report = {};
    for (const Touch& touch : touches) runner.report.used.add(touch.contact);
}

void step_twins(Twins& twins, Rule rule, const TwinLevels& levels, const PlayerSettings& settings,
                Input input, double dt, const SeamlessParts& parts) {
    // [step_twins]
    step_runner(twins.on_whole, rule, levels.whole, settings, input, dt, parts);
    step_runner(twins.on_cut, rule, levels.cut, settings, input, dt, parts);
    twins.deviation = std::max(twins.deviation, twins.apart());
    // [/step_twins]
}

}  // namespace seamless
