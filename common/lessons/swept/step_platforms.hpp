#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/drive.hpp"
#include "lessons/swept/platform_parts.hpp"
#include "lessons/swept/step_report.hpp"

namespace seamless::lessons {

// Chapters 15 and 16: the book's rules of walking, on top of move_character, in a level
// that is all solid and never changes. Draw each piece at pose_at(piece, mover.time).
StepReport step_platforms(Mover& mover, const SearchedLevel& level, const PlayerSettings& settings,
                          Input input, double dt, const PlatformParts& parts = {});

}  // namespace seamless::lessons
