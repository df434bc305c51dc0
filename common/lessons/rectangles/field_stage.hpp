#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lessons/rectangles/field.hpp"
#include "lessons/rectangles/platformer.hpp"

namespace seamless::lessons {

// A 2D stage. docs/stage-format.md describes the file.
struct FieldStage {
    Field field;
    std::vector<RealRect> blocks;
    std::optional<PlatformerSettings> player;
    std::vector<std::string> warnings;  // what was skipped, each as "file:line: ..."
};

// Throws InputError.
FieldStage load_field_stage(const std::string& path);

}  // namespace seamless::lessons
