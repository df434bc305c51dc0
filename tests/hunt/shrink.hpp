#pragma once

#include "hunt/faults.hpp"

namespace seamless {

// Takes away furniture, rows of the script and steps, for as long as the room keeps its fault.
Room shrink(Room room, Fault fault, const Stepper& controller);

}  // namespace seamless
