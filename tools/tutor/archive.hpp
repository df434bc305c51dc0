#pragma once

#include <functional>
#include <optional>

#include "toolbox/files.hpp"

namespace seamless::tutor {

// Unpacks the members that are `wanted` of a zip, a tar, a 7z or a rar, whatever its name. Returns
// nothing if it is none of these, and otherwise what is wrong with it, or "". A damaged member is
// left out. Throws if `folder` cannot be written, or would take more than a gigabyte.
std::optional<std::string> unpack(const fs::path& file, const fs::path& folder,
                                  const std::function<bool(const fs::path&)>& wanted);

}  // namespace seamless::tutor
