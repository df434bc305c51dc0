#pragma once

#include <string>

#include "draw/palette.hpp"

namespace seamless {

// What a chapter fills its panel with. Dear ImGui's own functions work there too.

void heading(const std::string& words);

// A name on the left and its value on the right.
void readout(const std::string& name, const std::string& value, Colour colour = palette::text);

// A sentence or two, wrapped.
void remark(const std::string& words, Colour colour = palette::muted);

// Where values and sliders start, from the panel's left edge.
float value_column();

}  // namespace seamless
