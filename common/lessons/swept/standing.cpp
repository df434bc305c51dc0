#include "lessons/swept/standing.hpp"
#include "lessons/swept/deepest_contact.hpp"

namespace seamless::lessons {

// [is_standing]
bool is_standing(Nearby& nearby, const Sphere& sphere) {
    constexpr double steepest_ground = 0.707;  // the y of the normal of a 45° slope
    const auto below = contact_below(nearby, sphere);
    return below && below->normal.y >= steepest_ground;
}
// [/is_standing]

}  // namespace seamless::lessons
