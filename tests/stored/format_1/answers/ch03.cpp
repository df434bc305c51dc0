#include "exercise.hpp"

namespace exercise {

Entries overlapped_characters(const Field& field, Rect rect) {
    Entries found;
    for (const Character& each : field.characters) {
        if (check_overlap(rect, each.rect)) found.push_back(&each);
    }
    if (rect.left < 0 || rect.right >= field.width) found.push_back(nullptr);
    return found;
}

Character move(const Character& self, const Entries& entries) {
    if (entries.size() > 1) return {self.rect, -self.speed};
    return {next_rect(self), self.speed};
}

Character move_skipping_self(const Character& self, const Entries& entries) {
    for (const Character* entry : entries) {
        if (entry != &self) return {self.rect, -self.speed};
    }
    return move(self, {});
}

}  // namespace exercise
