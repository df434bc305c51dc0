#include "push_in_turn.hpp"

#include "lessons/sphere/tripping_player.hpp"

namespace seamless {

static constexpr int pushes_of(Method method) {
    return method == Method::Once ? 1 : 8;
}

template <Method How>
static void move_in_turn(const Collider& me, CharacterBody& character, double dt) {
    Body body{character.stance.foot + character.velocity * dt, character.velocity};
    for (int pushes = 0; pushes < pushes_of(How); ++pushes) {
        const Nearest contact = me.solid.nearest(body.position, me.radius);
        if (!contact.is_found()) break;
        me.solid.bumps.push_back(contact);
        body = respond(body, {contact.point, contact.normal, me.radius - contact.distance});
    }
    character.stance = {body.position};
    character.velocity = body.velocity;
    const Nearest below = me.solid.nearest(body.position - 1e-3 * me.radius * up, me.radius);
    if (below.normal.y >= me.ground_cosine) character.stance.ground = Ground{below};
}

Controller controller_for(Method method) {
    return {[](const Collider&, CharacterBody&, double) {},
            method == Method::Once ? move_in_turn<Method::Once> : move_in_turn<Method::Repeated>};
}

Clearance push_in_turn(const Nearby& nearby, const Sphere& sphere, Method method) {
    Clearance clear{sphere.centre};
    for (int pushes = 0; pushes < pushes_of(method); ++pushes) {
        const auto contact = deepest_contact(nearby, {clear.centre, sphere.radius});
        if (!contact || contact->depth <= 2 * touch_tolerance) break;
        clear.centre += contact->depth * contact->normal;
        clear.planes.add({contact->normal, contact->depth});
    }
    return clear;
}

}  // namespace seamless
