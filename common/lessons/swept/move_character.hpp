#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/mover.hpp"
#include "lessons/swept/nearby.hpp"
#include "lessons/swept/platform_parts.hpp"
#include "seamless/character/player_settings.hpp"

namespace seamless::lessons {

// One step, of more than 0 seconds, from mover.time. The platforms carry
// and push the mover, and then it goes at the velocity `wish` as far as it can. Of the settings it
// reads only the radius, the slope limit and the step height.
void move_character(Mover& mover, Vec3 wish, Nearby& nearby, const PlayerSettings& settings,
                    double dt, const PlatformParts& parts = {});

}  // namespace seamless::lessons
