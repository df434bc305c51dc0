#pragma once

#include "toolbox/process.hpp"

// A full disk or an interrupt says nothing about a reader's code, so it must never be a verdict.
// These throw std::runtime_error if that is how a program ended.

namespace seamless::tutor {

void require_compiler_ran(const Ending& ending);
void require_checks_ran(const Ending& ending);

}  // namespace seamless::tutor
