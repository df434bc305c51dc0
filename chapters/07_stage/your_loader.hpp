#pragma once

#include <string>

#include "lessons/instruments/piece_text.hpp"
#include "lessons/part.hpp"
#include "seamless/shapes/rotation.hpp"
#include "seamless/stage/game_stage.hpp"

namespace seamless {

// The functions that turn a piece's text into a box. Left alone, they are the book's.
struct StageParts {
    Part<seamless::parse_vector> parse_vector{};
    Part<seamless::axes_from_rot> axes_from_rot{};
};

// The level with each box made again from its text. If the parts refuse what the book's accepted,
// the InputError blames the exercise and not the stage.
Level remade_with(const StageParts& parts, const Level& level, const std::vector<PieceText>& texts);

// The radians that the loader found in a Rot that it accepted, or (0, 0, 0) if there was none.
Vec3 angles_in(const std::string& rot, const StageParts& parts);

}  // namespace seamless
