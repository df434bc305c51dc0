#include "close_up.hpp"

#include <fmt/format.h>

#include "app/readouts.hpp"
#include "lessons/rectangles/circle_rect.hpp"

namespace seamless {

static std::string corner_text(RealRect rect) {
    return fmt::format("({:.1f}, {:.1f})", rect.left, rect.top);
}

static std::string distance_text(std::optional<double> distance) {
    return distance ? fmt::format("a hit at {:.1f} px", *distance) : "no hit";
}

void CloseUp::restart() {
    const Cell end = cell_at({layout_.area.right, layout_.area.bottom}, tile_width);
    state = {{std::vector(end.y, std::string(end.x, '.'))}, layout_.tail, layout_.tip};
    for (const Cell tile : layout_.tiles) state.map.rows[tile.y][tile.x] = '#';
}

bool CloseUp::drag(const Canvas& canvas, const Pointer& pointer) {
    const auto is_at = [&](Vec2 end) { return distance(canvas.mouse(), end) < tile_width / 2; };
    if (pointer.pressed) {
        held_ = is_at(state.to) ? Held::Tip : is_at(state.from) ? Held::Tail : Held::Nothing;
    }
    const RealRect inside = widened(layout_.area, -1);
    if (held_ == Held::Nothing) {
        return canvas.mouse_is_over(inside) &&
               brush_.paint(state.map, canvas.mouse(), pointer, body_at(state.from));
    }

    const Vec2 point = round(
        clamp(canvas.mouse(), Vec2{inside.left, inside.top}, Vec2{inside.right, inside.bottom}));
    if (held_ == Held::Tip) state.to = point;
    if (held_ == Held::Tail && tiles_under(state.map, body_at(point)).empty()) state.from = point;
    if (!pointer.held) held_ = Held::Nothing;
    return true;
}

bool CloseUp::draw(const Viewport& viewport, const ViewSettings& view) {
    Canvas canvas(viewport, layout_.area);
    const bool dragged = drag(canvas, viewport.pointer);
    draw_tilemap(canvas, state.map, layout_.area);
    if (settings.shows_answer) draw_answer(canvas, view);
    canvas.outline(body_at(state.from), palette::text, 1.5);
    canvas.pen.arrow(canvas.to_window(state.from), canvas.to_window(state.to), palette::text, 1.5);
    for (const Vec2 end : {state.from, state.to}) {
        canvas.pen.ring(canvas.to_window(end), 11 * viewport.ui_scale, palette::text, 1.5);
    }
    draw_over_arrow(canvas);
    return dragged;
}

RealRect MoveScene::body_at(Vec2 tail) const {
    return {tail.x - 6, tail.y - 8, tail.x + 6, tail.y + 8};
}

// A step of one second with no gravity, so that the velocity is the whole move.
RealRect MoveScene::after(Vec2 move, decltype(step_by_axes) take_step,
                          const TileParts& parts) const {
    Platformer player{body_at(state.from), {0, move.y}};
    const PlatformerSettings weightless{.start = {}, .max_speed = 1, .gravity = 0};
    take_step(player, state.map, weightless, {move.x}, 1, parts);
    return player.rect;
}

Standing MoveScene::standing() const {
    const std::vector<Cell> cells = cells_looked_up(
        settings.parts,
        [this](const TileParts& listing) { after(state.to - state.from, step_by_axes, listing); });
    return {middle_of(by_axes()), std::ssize(cells)};
}

std::string MoveScene::summary() const {
    return fmt::format("x and then y ends at {}, and the sweep at {}", corner_text(by_axes()),
                       corner_text(swept()));
}

void MoveScene::draw_answer(Canvas& canvas, const ViewSettings& /*view*/) const {
    const RealRect pink = by_axes();
    const RealRect orange = swept();
    const Vec2 bend{middle_of(pink).x, state.from.y};
    canvas.box(orange, palette::orange);
    canvas.dashed_outline(pink, palette::pink);
    canvas.line(state.from, bend, palette::pink);
    canvas.arrow(bend, middle_of(pink), palette::pink);
    // The higher one is named above, so that the two labels never meet.
    const auto name = [&](RealRect rect, const std::string& words, Colour colour, bool above) {
        canvas.label({middle_of(rect).x, above ? rect.top : rect.bottom}, words, colour,
                     above ? Side::Above : Side::Below);
    };
    name(pink, "x, then y", palette::pink, pink.top <= orange.top);
    name(orange, "sweep", palette::orange, pink.top > orange.top);
}

void MoveScene::readouts() const {
    const Vec2 move = state.to - state.from;
    heading("One step");
    readout("Move", fmt::format("({:.0f}, {:.0f})", move.x, move.y));
    if (!settings.shows_answer) return;
    readout("x, then y", "top left at " + corner_text(by_axes()), palette::pink);
    readout("Sweep", "top left at " + corner_text(swept()), palette::orange);
}

Vec2 RayScene::direction() const {
    return direction_of(state.to - state.from).value_or(Vec2{1, 0});
}

TracedRay RayScene::ray() const {
    const double reach = distance(state.from, state.to);
    return traced_ray(state.map, state.from, direction(), reach, settings.parts);
}

std::optional<double> RayScene::sampled() const {
    const double reach = distance(state.from, state.to);
    return sample_tiles(state.map, state.from, direction(), reach, settings.stride);
}

Standing RayScene::standing() const {
    const TracedRay traced = ray();
    return {state.from + traced.length * direction(), std::ssize(traced.entries)};
}

std::string RayScene::summary() const {
    const TracedRay traced = ray();
    return fmt::format("the raycast goes {:.1f} px through {} cells, and the samples find {}",
                       traced.length, traced.entries.size(), distance_text(sampled()));
}

void RayScene::draw_answer(Canvas& canvas, const ViewSettings& view) const {
    const TracedRay traced = ray();
    const Vec2 end = state.from + traced.length * direction();
    for (const CellEntry& entry : traced.entries) mark_cell(canvas, entry.cell);
    if (traced.hit) canvas.box(rect_of(traced.hit->cell, tile_width), palette::orange);
    canvas.line(state.from, end, palette::orange, 5);
    if (!traced.hit) return;
    if (view.normals) canvas.arrow(end, end + 10.0 * traced.hit->normal, palette::yellow);
    if (view.contacts) canvas.spot(end, palette::yellow);
}

void RayScene::draw_over_arrow(Canvas& canvas) const {
    const std::optional<double> found = sampled();
    const double reach = found.value_or(distance(state.from, state.to));
    for (int along = settings.stride; along <= reach; along += settings.stride) {
        const Vec2 point = canvas.to_window(state.from + static_cast<double>(along) * direction());
        canvas.pen.spot(point, palette::pink, along == found ? 6 : std::min(settings.stride, 3));
    }
}

void RayScene::readouts() const {
    heading("The ray");
    readout("By samples", distance_text(sampled()), palette::pink);
    if (!settings.shows_answer) return;
    const TracedRay traced = ray();
    readout("Cell by cell", distance_text(traced.hit ? std::optional(traced.length) : std::nullopt),
            palette::orange);
    readout("Cells looked up", std::to_string(traced.entries.size()), palette::sky);
}

}  // namespace seamless
