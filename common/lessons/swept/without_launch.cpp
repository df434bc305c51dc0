#include <algorithm>

#include "lessons/swept/without_launch.hpp"

namespace seamless::lessons {

// [without_launch]
Vec3 without_launch(Vec3 before, Vec3 after) {
    after.y = std::min(after.y, std::max(before.y, 0.0));
    return after;
}
// [/without_launch]

}  // namespace seamless::lessons
