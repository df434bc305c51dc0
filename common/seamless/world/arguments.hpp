#pragma once

// The checks behind the library's refusals. Each throws std::invalid_argument, naming `what`.

#include "seamless/world/piece.hpp"

namespace seamless {

// Past this, in metres or seconds, products of such numbers lose the world in their rounding.
inline constexpr double largest_argument = 1e9;

[[noreturn]] void refuse_argument(const char* what, const char* must);

inline void require(bool holds, const char* what, const char* must) {
    if (!holds) refuse_argument(what, must);
}

inline void require_finite(const Vec3& value, const char* what) {
    const auto fits = [](double number) { return std::abs(number) <= largest_argument; };
    require(fits(value.x) && fits(value.y) && fits(value.z), what, "be from -1e9 to 1e9");
}

inline void require_not_negative(double value, const char* what) {
    require(value >= 0 && value <= largest_argument, what, "be from 0 to 1e9");
}

inline void require_radius(double radius, const char* what) {
    require(radius >= 1e-6 && radius <= largest_argument, what, "be from 1e-6 to 1e9");
}

// Axes that are square to within a float's rounding, made exactly square and right-handed.
Axes checked_axes(const Axes& axes, const Piece& piece);

// Gives the piece such axes, and no glide, if all of its numbers make sense.
void check_piece(Piece& piece);

}  // namespace seamless
