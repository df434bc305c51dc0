#pragma once

#include "lessons/namespace.hpp"
#include "lessons/swept/deepest_contact.hpp"

namespace seamless::lessons {

// Whether the first contact is the one to believe: the deeper, or else the winner of a tie.
bool outranks(const SolidContact& a, const SolidContact& b);

}  // namespace seamless::lessons
