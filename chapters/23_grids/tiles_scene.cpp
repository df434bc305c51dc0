#include "tiles_scene.hpp"

#include <fmt/format.h>

#include <numbers>

#include "app/readouts.hpp"

namespace seamless {

static RealRect area_of(const Tilemap& map) {
    return {0, 0, map.width() * tile_width, map.height() * tile_width};
}

static Tilemap playground() {
    return {{
        "##############################",
        "#............................#",
        "#............................#",
        "#.......................##...#",
        "#............................#",
        "#.......###..................#",
        "#.............###............#",
        "#..##...............###......#",
        "#............................#",
        "#...........#................#",
        "#......##.................####",
        "#............................#",
        "#...............#######......#",
        "#............................#",
        "#.........###................#",
        "#.......................#....#",
        "#......#................#....#",
        "##############################",
    }};
}

void TilesScene::restart() {
    state_ = {playground(), {settings.start}};
}

void TilesScene::step(Input input, double dt) {
    const auto take_step = sweeps ? step_by_sweep : step_by_axes;
    state_.looked_up = cells_looked_up(parts, [&](const TileParts& listing) {
        take_step(state_.player, state_.map, settings, input, dt, listing);
    });
    if (!penetrates(state_.player.rect, area_of(state_.map))) restart();
}

TilesScene::Light TilesScene::light() const {
    constexpr double reach = 600;  // more than from corner to corner
    const Vec2 lamp = middle_of(state_.player.rect);
    Light light;
    for (int index = 0; index < rays; ++index) {
        const double angle = 2 * std::numbers::pi * index / rays;
        const Vec2 direction{std::cos(angle), std::sin(angle)};
        const TracedRay ray = traced_ray(state_.map, lamp, direction, reach, parts);
        light.ends.push_back(lamp + ray.length * direction);
        light.looked_up += std::ssize(ray.entries);
    }
    return light;
}

Standing TilesScene::standing() const {
    return {middle_of(state_.player.rect), std::ssize(state_.looked_up)};
}

std::string TilesScene::summary() const {
    const RealRect rect = state_.player.rect;
    return fmt::format("the player is at ({:.2f}, {:.2f}) and looked up {} cells, and its rays {}",
                       rect.left, rect.top, state_.looked_up.size(), light().looked_up);
}

bool TilesScene::draw(const Viewport& viewport, const ViewSettings& /*view*/) {
    const RealRect area = area_of(state_.map);
    Canvas canvas(viewport, area);
    const bool painted =
        canvas.mouse_is_over(widened(area, -tile_width - 0.5)) &&
        brush_.paint(state_.map, canvas.mouse(), viewport.pointer, state_.player.rect);
    draw_tilemap(canvas, state_.map, area);
    for (const Vec2 end : light().ends) {
        canvas.line(middle_of(state_.player.rect), end, faded(palette::yellow, 0.3), 1.5);
    }
    for (const Cell cell : state_.looked_up) mark_cell(canvas, cell);
    canvas.fill(state_.player.rect, palette::night);  // or the lamp would drown it
    canvas.box(state_.player.rect, palette::orange);
    return painted;
}

void TilesScene::readouts() const {
    const Cell cell = cell_at(middle_of(state_.player.rect), tile_width);
    heading("The last step");
    readout(
        "Cells looked up",
        fmt::format("{} of {}", state_.looked_up.size(), state_.map.width() * state_.map.height()),
        palette::sky);
    readout("Player's cell", fmt::format("({}, {})", cell.x, cell.y));
    readout("Grounded", state_.player.grounded ? "yes" : "no");
    if (rays > 0) readout("Cells for all rays", std::to_string(light().looked_up), palette::yellow);
}

}  // namespace seamless
