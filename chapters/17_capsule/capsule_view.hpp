#pragma once

#include <span>
#include <string>

#include "draw/scene.hpp"
#include "lessons/swept/against_piece.hpp"

namespace seamless {

// What the stretch adds below each box that is clear of the capsule's soles. Draw it last.
void draw_stretch(Scene& scene, std::span<const Piece> boxes, const Capsule& capsule);

// An outline in the player's place, if any of these boxes hides its foot or its head.
void outline_if_hidden(Scene& scene, const Capsule& capsule, std::span<const Piece> boxes);

// Where the capsule touches the level: at most one contact for each piece, at its true height.
std::vector<SolidContact> touches_of(const Capsule& capsule, const SearchedLevel& level,
                                     double time);

// "foot, head", or "nothing"
std::string parts_in_words(std::span<const SolidContact> touches, const Capsule& capsule);

}  // namespace seamless
