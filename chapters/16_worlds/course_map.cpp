#include "course_map.hpp"

#include <array>

#include "app/comparison.hpp"
#include "world_view.hpp"

using namespace seamless;

namespace {

struct Row {
    double from;  // along z, in metres
    double to;
    double drop;  // from the middle of the picture, as a share of its height

    bool holds(Vec3 point) const { return from <= point.z && point.z < to; }
};

struct Landmark {
    const char* name;
    Vec3 point;
};

constexpr std::array<Row, 3> rows{{{-5, 41.5, -0.39}, {41.5, 93, -0.11}, {93, 131, 0.36}}};

constexpr std::array<Landmark, 10> landmarks{{{"start", {3, 0, -2}},
                                              {"patchwork floor", {3, 0, 8}},
                                              {"stairs", {3, 0, 18.5}},
                                              {"stepping stones", {3, 0, 32}},
                                              {"shuttle", {3, 0, 50}},
                                              {"turntable", {4, 0, 68}},
                                              {"crushers", {3, 0, 85.5}},
                                              {"ramp", {3, 1.5, 98}},
                                              {"lift", {3, 0, 108}},
                                              {"goal", {3, 0, 124}}}};

}  // namespace

void draw_course_map(const Viewport& viewport, const GameStage& stage, double time) {
    constexpr double metres_across = 58;
    const std::vector<Piece> posed = posed_pieces(stage.level.pieces(), time);
    for (const Row& row : rows) {
        Viewport shifted = viewport;
        shifted.corner.y += row.drop * viewport.size.y;
        Scene scene(shifted, {.target = {0, 2, (row.from + row.to) / 2},
                              .yaw = -90,
                              .pitch = 28,
                              .distance = 1.2 * metres_across * viewport.size.y / viewport.size.x});
        for (const Piece& piece : posed) {
            const bool is_yard = 2 * piece.box.half_size.z > metres_across;
            if (is_yard || !row.holds(piece.box.centre)) continue;
            scene.piece(piece, course_colour(piece));
        }
        const Vec3 start = stage.player.start;
        if (row.holds(start)) scene.sphere({start, stage.player.radius}, palette::orange);
        std::vector<Box> zones = stage.route.checkpoints;
        if (stage.route.goal) zones.push_back(*stage.route.goal);
        for (const Box& zone : zones) {
            if (row.holds(zone.centre)) scene.wire_box(zone, palette::yellow, 1);
        }
        for (const auto& [name, point] : landmarks) {
            if (row.holds(point)) scene.label(point, name, palette::text, Side::Below);
        }
    }
}
