#pragma once

#include "app/readouts.hpp"

namespace seamless {

// What a test of two shapes' bounds says, in pink if the shapes themselves disagree.
inline void bounds_readout(bool bounds_meet, bool shapes_touch) {
    if (bounds_meet && !shapes_touch) {
        readout("Bounds", "overlap: a false alarm", palette::pink);
    } else {
        readout("Bounds", bounds_meet ? "overlap" : "apart");
    }
}

}  // namespace seamless
