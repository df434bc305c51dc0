#pragma once

#include "toolbox/text.hpp"

namespace seamless::press {

// Every line of both, after a '-' if it goes, a '+' if it comes and a ' ' if it stays.
Words diff_of(const Words& before, const Words& after);

// Only the changes and the lines round them, with dots for what is left out.
Words abridged(const Words& diff);

}  // namespace seamless::press
