#include "lessons/rectangles/reversal.hpp"

#include <cstdlib>

#include "lessons/rectangles/field.hpp"
#include "lessons/rectangles/overlap.hpp"
#include "lessons/rectangles/shift.hpp"

namespace seamless::lessons {

Rect next_rect(const Character& character) {
    // A Character that has escaped the Field stops here, before its edges overflow an int.
    constexpr int end_of_the_world = 1'000'000'000;
    if (std::abs(character.rect.left) > end_of_the_world) return character.rect;
    return shifted(character.rect, character.speed, 0);
}

// [overlapped_characters]
Entries overlapped_characters(const Field& field, Rect rect) {
    Entries entries;
    for (const Character& character : field.characters) {
        if (check_overlap(character.rect, rect)) entries.push_back(&character);
    }
    if (rect.left < 0 || rect.right >= field.width) entries.push_back(nullptr);
    return entries;
}
// [/overlapped_characters]

// [move]
Character move(const Character& self, const Entries& entries) {
    // One entry is free: it is taken to be the Character itself.
    if (entries.size() > 1) return {self.rect, -self.speed};
    return {next_rect(self), self.speed};
}
// [/move]

// [move_skipping_self]
Character move_skipping_self(const Character& self, const Entries& entries) {
    for (const Character* entry : entries) {
        if (entry != &self) return {self.rect, -self.speed};
    }
    return {next_rect(self), self.speed};
}
// [/move_skipping_self]

// [step_reversal]
std::vector<Question> step_reversal(Field& field, const ReversalParts& parts) {
    std::vector<Question> questions;
    for (Character& character : field.characters) {
        const Rect next = next_rect(character);                 // propose
        const Entries entries = parts.overlapped(field, next);  // detect
        character = parts.move(character, entries);             // respond
        questions.push_back({next, entries});
    }
    return questions;
}
// [/step_reversal]

}  // namespace seamless::lessons
