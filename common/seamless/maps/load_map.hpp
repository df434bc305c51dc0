#pragma once

#include "seamless/stage/flat_stage.hpp"

namespace seamless {

// Reads a map from the Tiled editor, as XML or JSON, or else a <Field>.
// docs/stage-format.md has the rules and the limits. Throws InputError.
FlatStage load_map(const std::string& path, const Kinds& kinds = {});

}  // namespace seamless
