#pragma once

#include <string>
#include <vector>

#include "seamless/stage/game_stage.hpp"

namespace seamless {

// A piece for each of a model's named objects, as named_pieces makes them. The formats and the
// limits are load_model's. Throws InputError.
std::vector<NamedPiece> load_named_pieces(const std::string& path);

}  // namespace seamless
