#pragma once

namespace seamless::tutor {

// tutor ROOT [COMMAND [ARGUMENT...]], where ROOT is the checkout. Returns the exit code.
int obey(int argc, const char* const* argv);

}  // namespace seamless::tutor
