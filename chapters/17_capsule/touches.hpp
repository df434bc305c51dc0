#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "draw/scene.hpp"
#include "lessons/warm_ups/capsule_part.hpp"

namespace seamless {

// The warm-ups that say where on a capsule a touch is.
struct TouchParts {
    std::function<CapsulePart(Vec3 foot_normal, Vec3 head_normal)> nearest_part;
    std::function<Vec3(const Segment&, Vec3)> closest_on_segment;
};

struct Touch {
    Surface surface;
    Vec3 on_spine{0};
    CapsulePart part = CapsulePart::Foot;
};

// One for each of these boxes that the capsule touches.
std::vector<Touch> touches_of(const Capsule& capsule, std::span<const Piece> boxes,
                              const TouchParts& parts);

// The spine, and a line to it from each touch.
void draw_spine(Scene& scene, const Capsule& capsule, std::span<const Touch> touches);

// Each part, and how far up the spine: "foot 0.00 m, side 0.60 m", or "nothing".
std::string touches_in_words(std::span<const Touch> touches, const Capsule& capsule);

}  // namespace seamless
