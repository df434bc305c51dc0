#pragma once

// What comes into the garden, and when.

#include <algorithm>
#include <array>
#include <cmath>

#include "rules.hpp"

namespace game {

// Groups of bugs that come out of the nests in turn, at an even rate.
struct Brood {
    int wave;
    Species species;
    int groups;
    int size;      // of each group
    double start;  // seconds into the wave
    double seconds;
};

inline constexpr std::array broods{
    Brood{1, Species::Ant, 8, 8, 0, 7},      Brood{2, Species::Ant, 9, 10, 0, 11},
    Brood{2, Species::Wasp, 5, 2, 3, 10},    Brood{3, Species::Beetle, 6, 1, 0, 10},
    Brood{3, Species::Ant, 10, 14, 1, 12},   Brood{4, Species::Spitter, 9, 1, 0, 11},
    Brood{4, Species::Ant, 9, 16, 2, 12},    Brood{4, Species::Wasp, 4, 3, 7, 8},
    Brood{5, Species::Ant, 110, 4, 0, 3},    Brood{5, Species::Beetle, 3, 1, 3, 2},
    Brood{6, Species::Wasp, 11, 5, 0, 14},   Brood{6, Species::Ant, 5, 20, 2, 12},
    Brood{7, Species::Ant, 9, 30, 0, 14},    Brood{7, Species::Beetle, 4, 2, 1, 12},
    Brood{7, Species::Spitter, 7, 1, 3, 12}, Brood{8, Species::Queen, 1, 1, 0, 1},
    Brood{8, Species::Ant, 13, 22, 2, 22},   Brood{8, Species::Wasp, 6, 3, 6, 18},
};

inline constexpr int last_wave = broods.back().wave;
inline constexpr double pause_before_wave = 1.5;  // seconds

inline Creature hatch(Game& game, Species species, Vec2 centre) {
    const Traits& traits = traits_of(species);
    const unsigned layer = species == Species::Hero ? hero_layer : bug_layer;
    return {.species = species,
            .body = {centre, traits.radius, traits.mass},
            .target = {layer, ++game.last_id, traits.health},
            .was = centre,
            .born_at = game.time,
            .ready_at = game.time + traits.rest};
}

// A kind that is not named here is a sensor, which the hero can touch.
inline FlatPiece piece_for(const FlatThing& thing) {
    FlatPiece piece = piece_of({thing.rect});
    if (thing.kind == "Barrel") piece = circle_piece(centre_of(thing.rect), 13);
    piece.layers = sensor_layer;
    if (thing.kind == "Barrel" || thing.kind == "Crate") piece.layers = prop_layer;
    if (thing.kind == "Water") piece.layers = water_layer;
    return piece;
}

// A thing comes with the wave that its property Wave names, or else is there from the start.
// Barrels come back with every wave.
inline void place_things(Game& game, const FlatStage& stage) {
    game.things.resize(stage.things.size());
    for (std::size_t index = 0; index < stage.things.size(); ++index) {
        const FlatThing& thing = stage.things[index];
        const double due = thing.properties.number("Wave");
        const bool comes = due == game.wave || (due < game.wave && thing.kind == "Barrel");
        if (!comes || game.things[index].piece) continue;
        if (thing.kind == "Ant") {
            game.bugs.push_back(hatch(game, Species::Ant, centre_of(thing.rect)));
            continue;
        }
        FlatPiece piece = piece_for(thing);
        piece.user = index;
        game.things[index] = {game.level.add(piece), thing.kind == "Crate" ? 5 : 2};
    }
    game.flow.reset();
}

inline Game new_game(const FlatStage& stage) {
    Game game{.level = stage.level};
    // A stage has a wall on its left and on its right. Add one above it, and one below.
    const auto [left, top, right, bottom] = stage.area;
    game.level.add(piece_of({{left - 64, top - 64, right + 64, top}}));
    game.level.add(piece_of({{left - 64, bottom, right + 64, bottom + 64}}));
    game.hero = hatch(game, Species::Hero, centre_of(stage.player.start));
    place_things(game, stage);
    return game;
}

// Lets out the bugs that are due in this step. Returns whether more are to come in this wave.
inline bool hatch_broods(Game& game, const std::vector<Vec2>& nests) {
    bool more_to_come = false;
    for (const Brood& brood : broods) {
        if (brood.wave != game.wave) continue;
        const auto out_by = [&](double time) {
            const double share = (time - game.wave_at - brood.start) / brood.seconds;
            return static_cast<int>(std::ceil(brood.groups * std::clamp(share, 0.0, 1.0)));
        };
        for (int group = out_by(game.level.step_start()); group < out_by(game.time); ++group) {
            const Vec2 nest = nests[static_cast<std::size_t>(group + brood.size) % nests.size()];
            for (int bug = 0; bug < brood.size; ++bug) {
                game.bugs.push_back(hatch(game, brood.species, nest + Vec2{bug % 3, bug % 5}));
            }
        }
        more_to_come = more_to_come || out_by(game.time) < brood.groups;
    }
    return more_to_come;
}

// A map with no nest has no waves, and cannot be won.
inline void run_waves(Game& game, const FlatStage& stage, int first_wave) {
    std::vector<Vec2> nests;
    for (std::size_t index = 0; index < stage.things.size(); ++index) {
        const FlatThing& thing = stage.things[index];
        if (game.things[index].piece && thing.kind == "Nest")
            nests.push_back(centre_of(thing.rect));
    }
    if (nests.empty() || hatch_broods(game, nests) || !game.bugs.empty()) return;
    if (game.wave == last_wave) {
        game.ended_at = game.time;
        return;
    }
    do {
        ++game.wave;
        place_things(game, stage);
    } while (game.wave < std::min(first_wave, last_wave));
    game.wave_at = game.time + pause_before_wave;
    tell(game, Happened::Wave, game.hero.body.centre);
}

}  // namespace game
