// Chapter 21's checks of my_platformer.cpp: slopes, planks, pieces that move, and corners.

#include <functional>

#include "lessons/trials/platformer_trial_parts.hpp"

namespace seamless::lessons::platformer_trial {
namespace {

// A floor with these pieces on it.
PlatformerTrial among(std::vector<FlatPiece> pieces, PlatformerTrial trial) {
    trial.chapter = 21;
    trial.blocks.push_back(thick_floor);
    trial.pieces = std::move(pieces);
    return trial;
}

std::string end_of(const Path& path) {
    const RealRect end = path.back().rect;
    return fmt::format("It ended with its left at x = {:.1f} and its feet at y = {:.1f}", end.left,
                       end.bottom);
}

Verdict judge_end(const Path& path, double left, double feet, const char* likely_mistake) {
    if (is_at(path.back().rect.left, left) && is_at(path.back().rect.bottom, feet)) return {};
    return Fault{fmt::format("{}, and they should be at {} and {}.", end_of(path), left, feet),
                 likely_mistake};
}

// ---- Slopes ----

Verdict judge_ramp(const Path& path) {
    return judge_end(path, 148, 120,
                     "It should land on the slope, and not on the rectangle round it. Keep the "
                     "time that is in the span of every one of piece.extents.");
}

PlatformerTrial ramp() {
    return among({{{{80, floor_top}, {240, 80}, {240, floor_top}}}},
                 {.name = "ramp",
                  .claim = "the player falls on to a ramp, and stays where it lands",
                  .settings = {player_at(148, 48)},
                  .inputs = keys({{40}}),
                  .judge = judge_ramp});
}

// It rises at 45 degrees from x = 96 to 160, and is then level.
std::vector<FlatPiece> hill_of_tiles() {
    std::vector<FlatPiece> tiles;
    for (int row = 0; row < 4; ++row) {
        const Vec2 foot{96 + 16 * row, floor_top - 16 * row};
        tiles.push_back({{foot, foot + Vec2{16, -16}, foot + Vec2{16, 0}}});
        for (int left = 112 + 16 * row; left < trial_field_width; left += 16) {
            tiles.push_back({polygon_of(moved_by(RealRect{0, -16, 16, 0}, {left, foot.y}))});
        }
    }
    return tiles;
}

Verdict judge_uphill(const Path& path) {
    for (std::size_t step = 1; step < path.size(); ++step) {
        const double gone = gone_right(path, step - 1, step);
        if (is_at(gone, 2)) continue;
        return Fault{fmt::format("At x = {:.1f} it went {:.2f} px across, and should go 2.",
                                 path[step].rect.right, gone),
                     "A hill is not a wall, and takes nothing from the speed. The nearest free way "
                     "is stretched until its x is the desired x."};
    }
    return judge_end(path, 220, 96, "A slope bends the heading, and never adds to the velocity.");
}

PlatformerTrial uphill() {
    return among(hill_of_tiles(), {.name = "uphill",
                                   .claim = "the player runs up a hill of tiles at full speed",
                                   .settings = {player_at(40)},
                                   .inputs = keys({{90, 1}}),
                                   .judge = judge_uphill});
}

Verdict judge_steep(const Path& path) {
    return judge_end(path, 148, floor_top,
                     "A face that rises by more than player.steepest is a wall. The player cannot "
                     "climb it or stand on it, and a fall slips down it.");
}

PlatformerTrial steep() {
    return among({{{{160, floor_top}, {208, 64}, {208, floor_top}}}},
                 {.name = "steep",
                  .claim = "the player slips down a steep face, and cannot run up it",
                  .settings = {player_at(176, 96)},
                  .inputs = keys({{50, 1}}),
                  .judge = judge_steep});
}

Verdict judge_downhill(const Path& path) {
    for (std::size_t step = 1; step < path.size(); ++step) {
        if (path[step].grounded) continue;
        return Fault{fmt::format("It took off at x = {:.1f}.", path[step].rect.right),
                     "After the move, look down as far as the steepest slope could have fallen, "
                     "and put the player back on the ground."};
    }
    return judge_end(path, 20, floor_top, "Keeping to a slope moves the player only downwards.");
}

PlatformerTrial downhill() {
    return among(hill_of_tiles(), {.name = "downhill",
                                   .claim = "the player's feet never leave a hill as it runs down",
                                   .settings = {player_at(200, 96)},
                                   .inputs = keys({{90, -1}}),
                                   .judge = judge_downhill});
}

Verdict judge_kerb(const Path& path) {
    if (!std::all_of(path.begin() + 1, path.end(), std::mem_fn(&Platformer::grounded))) return {};
    return Fault{"It was pulled down a ledge 3 px high, and never fell.",
                 "Put the player back on the ground only if a slope is the reason that it left, "
                 "or a lip no higher than a third of player.step_height."};
}

PlatformerTrial kerb() {
    return among({}, {.name = "kerb",
                      .claim = "a low ledge is still a ledge",
                      .blocks = {{0, floor_top - 3, 160, floor_top}},
                      .settings = {player_at(100, floor_top - 3), 240},
                      .inputs = keys({{30, 1}}),
                      .judge = judge_kerb});
}

Verdict judge_hill_jump(const Path& path) {
    double clear = 0;
    for (const Platformer& player : path) {
        const double hill = std::clamp(256 - player.rect.right, 96.0, floor_top);
        clear = std::max(clear, hill - player.rect.bottom);
    }
    if (clear > 8) return {};
    return Fault{fmt::format("It left the slope by {:.1f} px, and should by about 11.", clear),
                 "The hill swallowed the jump. On the step of a jump, add the speed of the climb "
                 "to velocity.y."};
}

PlatformerTrial hill_jump() {
    return among(hill_of_tiles(), {.name = "hill_jump",
                                   .claim = "a jump keeps the speed of a climb",
                                   .settings = {player_at(70), 180, 200},
                                   .inputs = keys({{6, 1}, {1, 1, true}, {12, 1}}),
                                   .judge = judge_hill_jump});
}

// ---- Planks ----

Verdict judge_one_way(const Path& path) {
    return judge_end(path, 154, 120,
                     "A piece that is one_way counts only while the player is above it.");
}

PlatformerTrial one_way() {
    return among({{polygon_of({112, 120, 208, 124}), true}},
                 {.name = "one_way",
                  .claim = "the player jumps up through a plank, and lands on it",
                  .settings = {player_at(154)},
                  .inputs = keys({{wait}, {1, 0, true}, {40}}),
                  .judge = judge_one_way});
}

Verdict judge_stairs(const Path& path) {
    return judge_end(path, 180, 112,
                     "The player is above a plank if it is clear of any one extent that is_top. "
                     "A sloping plank has one along its normal.");
}

PlatformerTrial stairs() {
    return among({{{{96, floor_top}, {224, 96}, {224, 100}, {96, floor_top + 4}}, true}},
                 {.name = "stairs",
                  .claim = "the player walks up a sloping plank",
                  .settings = {player_at(60)},
                  .inputs = keys({{60, 1}}),
                  .judge = judge_stairs});
}

// ---- Pieces that move ----

Verdict judge_ferry(const Path& path) {
    if (!is_at(gone_right(path, 0, 20), 20)) {
        return Fault{fmt::format("The ferry went 20 px, and took the player {:.1f}.",
                                 gone_right(path, 0, 20)),
                     "Rewind the solid to find the floor's velocity, and travel at that."};
    }
    return judge_end(path, 134, 128,
                     "The ferry went on without it. Keep player.carried while it is in the air.");
}

PlatformerTrial ferry() {
    return among({{polygon_of({48, 128, 112, 136}), false, {{60, 0}}}},
                 {.name = "ferry",
                  .claim = "the player rides a ferry, and a hop lands where it began",
                  .settings = {player_at(74, 128)},
                  .inputs = keys({{20}, {1, 0, true}, {39}}),
                  .judge = judge_ferry});
}

Verdict judge_lift(const Path& path) {
    double clear = 0;
    for (std::size_t step = 0; step < path.size(); ++step) {
        clear = std::max(clear, 156 - 1.5 * static_cast<double>(step) - path[step].rect.bottom);
    }
    if (std::abs(clear - 64) <= 6) return {};
    return Fault{fmt::format("It rose {:.1f} px above the lift, and should rise about 64.", clear),
                 "When the player leaves the ground, move carried.y into velocity.y, just once."};
}

PlatformerTrial lift() {
    return among({{polygon_of({128, 156, 192, floor_top}), false, {{0, -90}}}},
                 {.name = "lift",
                  .claim = "a jump keeps the speed of a lift",
                  .settings = {player_at(154, 156)},
                  .inputs = keys({{wait}, {1, 0, true}, {40}}),
                  .judge = judge_lift});
}

Verdict judge_ram(const Path& path) {
    return judge_end(path, 214, floor_top,
                     "The ram did not push it. Sweep against each piece at the player's velocity "
                     "minus the piece's, and give way to whatever is met.");
}

PlatformerTrial ram() {
    return among({{polygon_of({32, 128, 64, floor_top}), false, {{150, 0}}}},
                 {.name = "ram",
                  .claim = "a moving block pushes the player along",
                  .settings = {player_at(100)},
                  .inputs = keys({{60}}),
                  .judge = judge_ram});
}

Verdict judge_wedge(const Path& path) {
    if (std::ranges::any_of(path, &PlatformerMoment::crushed)) {
        return Fault{"It was crushed, although it had room to the right.",
                     "Try the velocities that keep pace with two sides at once. They may be "
                     "several times as fast as either piece."};
    }
    // The block's underside reaches its head on step 18, and then moves it a pixel a step.
    if (is_at(path[40].rect.left, 152)) return {};
    return Fault{fmt::format("After 40 steps its left was at x = {:.1f}, and should be at 152.",
                             path[40].rect.left),
                 "It should keep pace with the block's underside, and with the floor."};
}

PlatformerTrial wedge() {
    return among({{{{112, 48}, {176, 48}, {176, 80}, {112, 144}}, false, {{0, 60}}}},
                 {.name = "wedge",
                  .claim = "a sloping block that comes down squeezes the player out",
                  .settings = {player_at(130)},
                  .inputs = keys({{60}}),
                  .judge = judge_wedge});
}

Verdict judge_press(const Path& path) {
    // The press reaches its head halfway through step 21.
    const auto step = std::ranges::find(path, true, &PlatformerMoment::crushed) - path.begin();
    if (step == 21 || step == 22) return {};
    return Fault{step > 22 ? end_of(path) + ", and was not crushed when the press reached it."
                           : fmt::format("It was crushed on step {}, with room to spare.", step),
                 "Set player.crushed when no velocity is free, and only then."};
}

PlatformerTrial press() {
    return among({{polygon_of({112, 64, 208, 123.5}), false, {{0, 60}}}},
                 {.name = "press",
                  .claim = "a press crushes the player when it leaves no room",
                  .settings = {player_at(154)},
                  .inputs = keys({{30}}),
                  .judge = judge_press});
}

// ---- Lips and corners ----

Verdict judge_lip(const Path& path) {
    return judge_end(path, 220, floor_top - 0.25,
                     "Lift the player over a lip as low as this one, and "
                     "go on at the same speed.");
}

PlatformerTrial lip() {
    return among({}, {.name = "lip",
                      .claim = "a lip of a quarter of a pixel does not stop the player",
                      .blocks = {{160, floor_top - 0.25, trial_field_width, floor_top}},
                      .settings = {player_at(100)},
                      .inputs = keys({{60, 1}}),
                      .judge = judge_lip});
}

Verdict judge_clip(const Path& path) {
    if (height_reached(path) > 58) return {};
    return Fault{fmt::format("It rose {:.1f} px, and should rise about 64.", height_reached(path)),
                 "Only 3 px of its head were under the block, and player.corner_reach is 4. Shift "
                 "it aside, and keep velocity.y."};
}

PlatformerTrial clip() {
    return among({}, {.name = "clip",
                      .claim = "a jump that clips a corner is nudged round it",
                      .blocks = {{96, 104, 157, 120}},
                      .settings = {player_at(154)},
                      .inputs = keys({{wait}, {1, 0, true}, {40}}),
                      .judge = judge_clip,
                      .corner_reach = 4});
}

}  // namespace

std::vector<PlatformerTrial> slope_and_platform_trials() {
    return {ramp(),  uphill(), steep(), downhill(), kerb(),  hill_jump(), one_way(), stairs(),
            ferry(), lift(),   ram(),   wedge(),    press(), lip(),       clip()};
}

}  // namespace seamless::lessons::platformer_trial
