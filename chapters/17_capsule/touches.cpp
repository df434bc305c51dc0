#include "touches.hpp"

#include <fmt/ranges.h>

#include <set>

#include "seamless/shapes/sphere_box.hpp"
#include "seamless/world/against_piece.hpp"

namespace seamless {

static const char* name_of(CapsulePart part) {
    if (part == CapsulePart::Side) return "side";
    return part == CapsulePart::Foot ? "foot" : "head";
}

std::vector<Touch> touches_of(const Capsule& capsule, std::span<const Piece> boxes,
                              const TouchParts& parts) {
    const Segment spine{capsule.foot.centre, capsule.head().centre};
    std::vector<Touch> touches;
    for (const Piece& piece : boxes) {
        Nearest nearest = nothing_within(1.001 * capsule.foot.radius);
        find_nearer(nearest, piece, piece.box, spine.from, capsule.stretch);
        if (nearest.normal == Vec3{0}) continue;  // out of reach, or the spine is in the box
        const auto normal_at = [&](Vec3 end) {
            return normalize(end - closest_point(piece.box, end));
        };
        touches.push_back({nearest, parts.closest_on_segment(spine, nearest.point),
                           parts.nearest_part(normal_at(spine.from), normal_at(spine.to))});
    }
    return touches;
}

void draw_spine(Scene& scene, const Capsule& capsule, std::span<const Touch> touches) {
    scene.line(capsule.foot.centre, capsule.head().centre, palette::sky, 3);
    for (const Touch& touch : touches) {
        scene.line(touch.surface.point, touch.on_spine, palette::yellow);
        scene.spot(touch.on_spine, palette::sky);
        if (touch.part == CapsulePart::Foot) continue;
        scene.label(touch.on_spine, name_of(touch.part), palette::yellow, Side::Below);
    }
}

std::string touches_in_words(std::span<const Touch> touches, const Capsule& capsule) {
    std::set<std::string> words;
    for (const Touch& touch : touches) {
        words.insert(fmt::format("{} {:.2f} m", name_of(touch.part),
                                 touch.on_spine.y - capsule.foot.centre.y));
    }
    return words.empty() ? "nothing" : fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace seamless
