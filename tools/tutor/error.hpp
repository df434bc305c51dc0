#pragma once

#include <stdexcept>

namespace seamless::tutor {

// A command that cannot be carried out as it was typed. The tutor exits with 2; after any other
// exception, with 1.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace seamless::tutor
