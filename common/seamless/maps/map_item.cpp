// Where a map's tiles, objects and player stand, in its pixels.

#include "seamless/maps/map_files.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>
#include <utility>

#include "seamless/flat/outline.hpp"

namespace seamless {

// `placing` takes the tile's own pixels to the map's.
static void give_tile(MapItem& item, const UsedTile& used, const Placing& placing) {
    const MapTile& tile = *used.tile;
    if (item.type.empty()) item.type = tile.type;
    item.customs = either_of(std::move(item.customs), tile.customs);
    for (const MapObject& object : tile.shapes) {
        if (const auto shape = object.shape()) {
            item.shapes.emplace_back(placing(*shape), object.customs);
        }
    }
    if (tile.shapes.empty()) {
        item.shapes.emplace_back(placing(DrawnShape{polygon_of({0, 0, tile.size.x, tile.size.y})}),
                                 Customs{});
        item.is_scenery = used.set->says_what_collides;
    }
    if (tile.frames) {
        item.sprite =
            Sprite{tile.frames, placing.origin, tile.size.x * placing.x, tile.size.y * placing.y};
    }
}

MapItem item_of_tile(const UsedTile& used, Vec2 cell_corner, Vec2 cell_size) {
    Vec2 size = used.set->fills_cell ? cell_size : used.tile->size;
    if (used.is_on_its_side()) std::swap(size.x, size.y);
    // A tile of another size than its cell keeps to the cell's bottom left.
    const Placing in_cell{cell_corner + Vec2{0, cell_size.y - size.y}};
    MapItem item;
    give_tile(item, used, in_cell(used.filling(size)));
    return item;
}

MapItem item_of_object(const PlacedObject& placed, Vec2 layer_offset, Vec2 cell_size) {
    const auto& [object, used] = placed;
    const Placing on_layer{layer_offset};
    MapItem item{0, object.id, object.type, object.name, object.customs, object.is_visible};
    if (used) {
        const Vec2 size = object.size == Vec2{0} ? used->tile->size : object.size;
        const Placing in_object = Placing{-used->set->anchor * size}(used->filling(size));
        give_tile(item, *used, on_layer(object.placing()(in_object)));
        if (item.sprite) item.sprite->opacity = object.opacity;
    } else if (const auto shape = object.shape()) {
        item.shapes.emplace_back(on_layer(*shape), Customs{});
    } else {
        // A point has no size, so it stands for the feet of something as large as the player.
        item.rect = moved_by(player_to_suit(cell_size.y).start, on_layer(object.position));
    }
    return item;
}

FlatPlayer player_to_suit(double tile_height) {
    const double scale = tile_height / 16;
    FlatPlayer player{{-6 * scale, -16 * scale, 6 * scale, 0}};
    player.max_speed *= scale;
    player.jump_speed *= scale;
    player.gravity *= scale;
    return player;
}

FlatPlayer player_for(const FlatStage& stage, std::optional<Vec2> hint) {
    const RealRect area = stage.area;
    FlatPlayer player = player_to_suit(std::min(stage.tile_size.y, area.right - area.left));
    const RealRect body = player.start;
    const double scale = -body.top / 16;
    player.start = moved_by(body, {(area.left + area.right) / 2, area.top});

    std::vector<Vec2> places;
    for (const FlatPiece& piece : stage.level.pieces()) {
        const RealRect rect = piece.bounds;
        const double x = std::min(rect.left + 8 * scale, (rect.left + rect.right) / 2);
        if (area.left <= x && x <= area.right) places.emplace_back(x, rect.top - scale);
    }
    // A roof is a last resort.
    std::ranges::sort(places, {}, [&](Vec2 place) {
        return std::tuple(place.y + body.top < area.top, hint ? distance(place, *hint) : place.x,
                          -place.y);
    });

    const double steepest = -std::cos(player.slope_limit * std::numbers::pi / 180);
    for (const Vec2 place : places) {
        const RealRect rect = moved_by(body, place);
        const auto floor = cast_box(stage.level, rect, centre_of(rect) + Vec2{0, 16 * scale});
        if (!floor || floor->distance == 0 || floor->normal.y > steepest) continue;
        player.start = rect;
        break;
    }
    return player;
}

}  // namespace seamless
