#include "landmarks.hpp"

#include <array>

#include "seamless/world/piece.hpp"

using namespace seamless;

void name_landmarks(Scene& scene, std::span<const Piece> posed) {
    struct Landmark {
        std::size_t piece;
        const char* name;
        Vec3 offset;  // from its centre to the label
    };
    constexpr std::array<Landmark, 7> landmarks{{{3, "shuttle", {0, 0, -3}},
                                                 {5, "turntable", {0, 0, -3.7}},
                                                 {7, "lift", {0, -0.9, -1.8}},
                                                 {9, "gallery", {0, 1.5, -1.5}},
                                                 {10, "press", {0, 1.7, 0}},
                                                 {12, "ram", {0, 1.8, -1}},
                                                 {13, "ram", {0, 1.8, -1}}}};
    for (const auto& [piece, name, offset] : landmarks) {
        if (piece >= posed.size()) return;
        scene.label(posed[piece].box.centre + offset, name, palette::text, Side::Centre);
    }
}

void draw_outset(Scene& scene, const Piece& platform, double time) {
    const Box start = pose_at(platform, 0);
    const Box now = pose_at(platform, time);
    // To one side, since whatever is left behind falls through the middle.
    const Vec3 outwards{0.55 * start.half_size.x, 0, 0};
    const Vec3 under = start.half_size * Vec3{0, -1, -1};
    scene.wire_box(start, faded(palette::green, 0.8));
    scene.label(start.centre + under - outwards, "where it started", palette::green, Side::Below);
    scene.label(now.centre + under, "where it is now", palette::green, Side::Below);
}
