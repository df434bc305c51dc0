#include "exercise.hpp"

namespace exercise {

Body respond(Body body, const Contact& contact) {
    const double inwards = std::min(dot(body.velocity, contact.normal), 0.0);
    return {body.position + contact.depth * contact.normal,
            body.velocity - inwards * contact.normal};
}

PlayerState next_state(PlayerState state, bool jumped, bool touched) {
    if (touched) return PlayerState::Default;
    return jumped ? PlayerState::Jump : state;
}

}  // namespace exercise
