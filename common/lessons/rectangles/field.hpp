#pragma once

#include <vector>

#include "lessons/rectangles/rect.hpp"

namespace seamless::lessons {

// [field]
struct Character {
    Rect rect;
    int speed = 0;  // pixels per step; negative is leftwards

    bool operator==(const Character&) const = default;
};

// Its pixels run from 0 to width - 1 and from 0 to height - 1.
struct Field {
    int width = 0;
    int height = 0;
    std::vector<Character> characters;
};
// [/field]

// [entries]
// What a rectangle runs into: the address of each Character, and a null pointer for a wall.
using Entries = std::vector<const Character*>;
// [/entries]

// Where the Character will be after one step, if nothing stops it.
Rect next_rect(const Character& character);

}  // namespace seamless::lessons
