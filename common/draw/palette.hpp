#pragma once

namespace seamless {

struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 1;
};

constexpr Colour from_hex(unsigned hex) {
    const auto part = [hex](unsigned shift) {
        return static_cast<float>(hex >> shift & 255U) / 255;
    };
    return {part(16), part(8), part(0)};
}

constexpr Colour faded(Colour colour, double alpha) {
    return {colour.red, colour.green, colour.blue, colour.alpha * static_cast<float>(alpha)};
}

constexpr Colour shaded(Colour colour, double brightness) {
    const auto by = static_cast<float>(brightness);
    return {colour.red * by, colour.green * by, colour.blue * by, colour.alpha};
}

// The accents follow Okabe and Ito's set, which stays distinct under the common kinds of colour
// blindness. Even so, whatever a colour says is also said in words or by a shape.
namespace palette {
inline constexpr Colour night = from_hex(0x161B22);   // behind the scene
inline constexpr Colour panel = from_hex(0x1F2630);   // the panel, and a 2D field
inline constexpr Colour widget = from_hex(0x323C4B);  // controls, and grid lines
inline constexpr Colour stone = from_hex(0x6F7C8F);   // plain solid things
inline constexpr Colour muted = from_hex(0x9AA6B6);   // secondary text
inline constexpr Colour text = from_hex(0xE8ECF1);
inline constexpr Colour orange = from_hex(0xE69F00);  // the player, or whatever is in question
inline constexpr Colour sky = from_hex(0x56B4E9);     // what it meets
inline constexpr Colour green = from_hex(0x1FB58B);   // cured, tagged, passed
inline constexpr Colour yellow = from_hex(0xF0E442);  // contacts and normals
inline constexpr Colour pink = from_hex(0xF08CC0);    // the fault
}  // namespace palette

}  // namespace seamless
