#pragma once

#include <filesystem>

#include "report.hpp"

namespace seamless::bench {

// Throws if the text cannot all be written, and then leaves the old file as it was.
void save(const std::filesystem::path& file, const std::string& text);

// The page, with each section between its <!-- results: KEY --> and the next <!-- /results -->.
// Throws if one has no place.
std::string page_with(const std::filesystem::path& page, const std::vector<Section>& sections);

}  // namespace seamless::bench
