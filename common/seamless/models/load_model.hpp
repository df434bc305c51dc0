#pragma once

#include <string>
#include <vector>

#include "seamless/stage/game_stage.hpp"

namespace seamless {

// The corners of a model's triangles, three at a time, in the file's own right-handed axes.
// docs/stage-format.md has the formats and the limits. Throws InputError.
std::vector<Vec3> load_model(const std::string& path);

// load_game_stage, with meshes.
inline GameStage load_stage_with_models(const std::string& path) {
    return load_game_stage(path, load_model);
}

}  // namespace seamless
