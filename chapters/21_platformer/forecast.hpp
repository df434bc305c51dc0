#pragma once

#include <optional>

#include "lessons/part.hpp"
#include "seamless/flat/flat_actor.hpp"

namespace seamless {

// The functions that a forecast is made of. Left alone, they are the book's.
struct ForecastParts {
    Part<seamless::sweep_polygon> sweep_polygon{};
    Part<seamless::nudge> nudge{};
};

// The two questions that move_flat asks, put early enough for the answers to be seen.
struct Forecast {
    std::optional<RealRect> stop{};  // where the hero would hit something, at its present velocity
    std::optional<RealRect> nudged{};  // where it could get past the corner over its head
};

Forecast forecast_for(const FlatActor& hero, const FlatView& view, const ForecastParts& parts);

}  // namespace seamless
