#include "exercise.hpp"

namespace exercise {

Entries overlapped_characters(const Field& field, Rect rect) {
    Entries entries;
    for (const Character& character : field.characters) {
        if (check_overlap(character.rect, rect)) entries.push_back(&character);
    }
    if (rect.left < 0 || rect.right >= field.width) entries.push_back(nullptr);
    return entries;
}

Character move(const Character& self, const Entries& entries) {
    // One entry is free: it is taken to be the Character itself.
    if (entries.size() > 1) return {self.rect, -self.speed};
    return {next_rect(self), self.speed};
}

Character move_skipping_self(const Character& self, const Entries& entries) {
    for (const Character* entry : entries) {
        if (entry != &self) return {self.rect, -self.speed};
    }
    return {next_rect(self), self.speed};
}

}  // namespace exercise
