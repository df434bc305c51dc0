#pragma once

#include "exercises/runner/check_exit.hpp"

namespace seamless {

// Makes running out of processor time or memory end the program with its own exit code, after
// Catch2 has reported which check was running and on what inputs.
void report_exhausted_limits();

}  // namespace seamless
