#pragma once

#include "tutor/checkout.hpp"

// An exercise.cpp of an earlier format may include headers of the book that have since moved.

namespace seamless::tutor {

// The source with each such #include mended. `headers` are today's, as paths from common/.
std::string migrated(std::string source, const Words& headers);

// The same for a source in `folder`, which may hold headers of the reader's own.
std::string migrated(const Checkout& checkout, const std::string& source, const fs::path& folder);

}  // namespace seamless::tutor
