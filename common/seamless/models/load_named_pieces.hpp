#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "seamless/stage/game_stage.hpp"

namespace seamless {

// Says whether the game gives a meaning to an object's name.
using NameTest = bool (*)(std::string_view name);

// A piece for each of a model's objects, as named_pieces makes them. An object whose name has a
// meaning takes in those below it whose names have none, and is kept even if it is empty. The
// formats and the limits are load_model's. Throws InputError.
std::vector<NamedPiece> load_named_pieces(const std::string& path, NameTest has_meaning = nullptr);

}  // namespace seamless
