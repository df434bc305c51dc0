// A platformer of your own. Chapters 4, 5 and 21 say what to add.

#include "lessons/platformer/platformer.hpp"

namespace seamless::platformer {

// One step of the game, which lasts `dt` seconds.
void move_and_slide(Platformer& player, const Blocks& blocks, const PlatformerSettings& settings,
                    Input input, double dt) {}

}  // namespace seamless::platformer
