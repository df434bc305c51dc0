#include "motion/slide.hpp"

namespace seamless {

// [slide]
Vec2 slide(Vec2 velocity, Vec2 normal) {
    return {velocity.x * normal.x < 0 ? 0 : velocity.x, velocity.y * normal.y < 0 ? 0 : velocity.y};
}
// [/slide]

}  // namespace seamless
