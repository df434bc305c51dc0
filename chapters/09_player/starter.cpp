// Chapter 9's exercises. Write your answers in exercise.cpp, which `./book check 9` copies from
// starter.cpp. Do not edit starter.cpp itself.

#include "exercise.hpp"

namespace exercise {

// Return the body after it has responded to one contact.
//
// Push its position out along contact.normal by contact.depth (metres). Then take away whatever
// part of its velocity (m/s) points into the surface, and keep the rest. A body that is already
// leaving the surface keeps all of its velocity. A depth of 0 is still a contact.
Body respond(Body body, const Contact& contact) {
    throw NotWritten("respond");
}

// Return the player's state at the end of a step. `state` is what it was at the start, `jumped`
// says whether it jumped on this step, and `touched` whether it then touched anything.
//
// A jump starts the Jump state, and any contact ends it, even one on the very step of the jump.
// Nothing else changes the state.
PlayerState next_state(PlayerState state, bool jumped, bool touched) {
    throw NotWritten("next_state");
}

}  // namespace exercise
