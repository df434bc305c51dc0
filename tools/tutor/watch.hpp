#pragma once

#include "tutor/checkout.hpp"

namespace seamless::tutor {

// Checks a chapter on each save, and moves to the next when it passes, until the reader quits or
// the book is finished.
void watch(const Checkout& checkout, const Chapter& first);

}  // namespace seamless::tutor
