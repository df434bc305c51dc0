#pragma once

#include "seamless/character/surroundings.hpp"

// The controller that this chapter begins with, and the usual step-up: up, forward and down.
seamless::Controller plain_stepping();
