#include "lessons/swept/headroom.hpp"
#include "lessons/swept/first_hit.hpp"
#include "lessons/swept/margins.hpp"

namespace seamless::lessons {

// [has_headroom]
bool has_headroom(Nearby& nearby, const Sphere& head, double rise) {
    const Sphere smaller{head.centre, head.radius - skin_of(head)};
    return !first_hit(nearby, smaller, rise * up);
}
// [/has_headroom]

}  // namespace seamless::lessons
