#pragma once

#include "tutor/checkout.hpp"

// The commands for working through the book. Each returns the tutor's exit code.

namespace seamless::tutor {

int run_command(const Checkout& checkout, const Words& arguments);
int check_command(const Checkout& checkout, const Words& arguments);
int watch_command(const Checkout& checkout, const Words& arguments);
int hint_command(const Checkout& checkout, const Words& arguments);
int solution_command(const Checkout& checkout, const Words& arguments);
int reset_command(const Checkout& checkout, const Words& arguments);
int catch_up_command(const Checkout& checkout, const Words& arguments);
int progress_command(const Checkout& checkout, const Words& arguments);

}  // namespace seamless::tutor
