#include "stored/contents.hpp"

#include <fmt/format.h>

#include "lessons/rectangles/field_stage.hpp"
#include "seamless/maps/load_map.hpp"
#include "seamless/models/load_model.hpp"
#include "seamless/world/mesh.hpp"
#include "sim/script_file.hpp"
#include "toolbox/files.hpp"
#include "toolbox/text.hpp"

namespace seamless {
namespace {

template <class Value>
std::string cell(const Value& value) {
    return fmt::format("{},", value);
}

template <class... Values>
std::string cells(const Values&... values);

std::string cell(Vec3 v) {
    return cells(v.x, v.y, v.z);
}

std::string cell(Vec2 v) {
    return cells(v.x, v.y);
}

std::string cell(const FlatMotion& motion) {
    return cells(motion.velocity, motion.period);
}

std::string cell(const RealRect& rect) {
    return cells(rect.left, rect.top, rect.right, rect.bottom);
}

std::string cell(const Box& box) {
    return cells(box.centre, box.half_size, box.axes.x, box.axes.y, box.axes.z);
}

template <class... Values>
std::string cells(const Values&... values) {
    return (cell(values) + ...);
}

Words rows_of(const ScriptFile& file, int format) {
    Words rows = file.warnings;
    for (const ScriptRow& row : file.script) {
        rows.push_back(cells(row.step, row.input.x, row.input.z, row.input.jump));
        if (format >= 2) rows.back() += cells(row.input.crouch, row.input.held);
    }
    return rows;
}

Words rows_of(const FieldStage& stage) {
    Words rows = stage.warnings;
    rows.push_back(cells(stage.field.width, stage.field.height));
    for (const Character& each : stage.field.characters) {
        const Rect rect = each.rect;
        rows.push_back(cells(rect.left, rect.top, rect.right, rect.bottom, each.speed));
    }
    for (const RealRect& block : stage.blocks) rows.push_back(cells(block));
    if (const auto& it = stage.player) {
        rows.push_back(cells(it->start, it->max_speed, it->jump_speed, it->gravity));
    }
    return rows;
}

Words rows_of(const FlatStage& stage, const fs::path& folder) {
    Words rows;
    for (const std::string& warning : stage.warnings) rows.push_back(replaced(warning, folder, ""));
    for (const FlatPiece& piece : stage.level.pieces()) {
        rows.push_back(cells(piece.one_way, piece.motion));
        for (const Vec2 corner : piece.corners) rows.back() += cell(corner);
    }
    for (const FlatThing& it : stage.things)
        rows.push_back(cells(it.kind, it.name, it.rect, it.motion));
    for (const Sprite& it : stage.sprites) {
        rows.push_back(cells(it.corner, it.across, it.down, it.opacity, it.motion));
        for (const Cutout& frame : *it.frames) rows.back() += cells(frame.source, frame.seconds);
    }
    const FlatPlayer& it = stage.player;
    rows.push_back(cells(stage.area, it.start, it.max_speed, it.jump_speed, it.gravity, it.inertia,
                         it.slope_limit, it.coyote_time, it.jump_buffer, it.jump_cut,
                         it.corner_reach));
    return rows;
}

Words rows_of(const GameStage& stage, int format) {
    Words rows = stage.warnings;
    for (const Piece& it : stage.level.pieces()) {
        rows.push_back(cells(static_cast<int>(it.type), it.box, it.tile_size.x, it.tile_size.y,
                             it.tagged, it.motion.velocity, it.motion.period, it.motion.spin));
        if (!mesh_of(it)) continue;
        for (const auto& [a, b, c] : mesh_of(it)->triangles) rows.push_back(cells(a, b, c));
    }
    for (const Box& box : stage.route.checkpoints) rows.push_back(cells("checkpoint", box));
    if (stage.route.goal) rows.push_back(cells("goal", *stage.route.goal));
    const PlayerSettings& it = stage.player;
    rows.push_back(cells(it.start, it.radius, it.max_speed, it.inertia, it.jump_speed, it.gravity,
                         it.slope_limit, it.step_height));
    if (format >= 2) rows.back() += cell(it.height);
    return rows;
}

}  // namespace

std::string contents_of(const std::string& path, int format) {
    const std::string text = lower_case(read_file(path));
    const Kinds kinds{"Coin", "Hazard", "Checkpoint", "Goal", "Sign"};
    Words rows;
    if (path.ends_with(".csv")) {
        rows = rows_of(load_script(path, format == 1 ? Buttons::Jump : Buttons::All), format);
    } else if (contains(text, "<gamestage")) {
        rows = rows_of(load_stage_with_models(path), format);
    } else if (format == 1) {
        rows = rows_of(load_field_stage(path));
    } else {
        rows = rows_of(load_map(path, kinds), fs::path(path).parent_path());
    }
    return joined(rows, "\n");
}

}  // namespace seamless
