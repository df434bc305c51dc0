#include "exercise.hpp"

namespace exercise {

Body respond(Body body, const Contact& contact) {
    body.position += contact.depth * contact.normal;
    const double speed_out = dot(body.velocity, contact.normal);
    if (speed_out < 0) body.velocity -= speed_out * contact.normal;
    return body;
}

PlayerState next_state(PlayerState state, bool jumped, bool touched) {
    if (touched) return PlayerState::Default;
    return jumped ? PlayerState::Jump : state;
}

}  // namespace exercise
