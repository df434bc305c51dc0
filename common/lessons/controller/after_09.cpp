// A character controller. It moves a player through a level, one step of the game at a time.

#include "seamless/character/controller.hpp"

namespace seamless::controller {

// The first half of a step: the platforms move, and carry, push or crush the player.
void ride_platforms(const Collider& /*me*/, CharacterBody& /*body*/, double /*dt*/) {}

// The second half: the level holds still, while the player goes at its own velocity.
void move_and_slide(const Collider& me, CharacterBody& body, double dt) {
    body.stance = {body.stance.foot + body.velocity * dt};
    for (const Nearest& contact : me.solid.each_piece_near(body.stance.foot, me.radius)) {
        body.stance.foot += (me.radius - contact.distance) * contact.normal;
        const double speed_out = dot(body.velocity, contact.normal);
        if (speed_out < 0) body.velocity -= speed_out * contact.normal;
        if (contact.normal.y >= me.ground_cosine) body.stance.ground = Ground{contact};
    }
}

}  // namespace seamless::controller
