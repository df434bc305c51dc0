#pragma once

#include <string>

namespace seamless {

// A sound that a game has asked for.
struct Sound {
    std::string file;   // one of About::sounds
    double volume = 1;  // from 0 to 1
    double pitch = 1;   // 2 is an octave higher, and half as long
};

}  // namespace seamless
