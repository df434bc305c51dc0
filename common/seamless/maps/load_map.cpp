#include "seamless/maps/load_map.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>
#include <utility>

#include "seamless/flat/flat_actor.hpp"
#include "seamless/flat/outline.hpp"
#include "seamless/flat/penetration.hpp"
#include "seamless/maps/map_files.hpp"
#include "seamless/stage/flat_draft.hpp"
#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"

namespace seamless {

// A player for a map that has none. Its size and its speeds suit tiles of this height, and it
// starts just above the leftmost floor that has room for it, or of several, the lowest.
FlatPlayer player_for(const FlatStage& stage, double tile_height) {
    const RealRect area = stage.area;
    const double scale = std::min(tile_height, area.right - area.left) / 16;
    const RealRect body{-6 * scale, -16 * scale, 6 * scale, 0};
    FlatPlayer player{moved_by(body, {(area.left + area.right) / 2, area.top})};
    player.max_speed *= scale;
    player.jump_speed *= scale;
    player.gravity *= scale;

    std::vector<Vec2> places;
    for (const FlatPiece& piece : stage.level.pieces()) {
        const RealRect rect = rect_round(piece.corners);
        const double x = std::min(rect.left + 8 * scale, (rect.left + rect.right) / 2);
        if (area.left <= x && x <= area.right) places.emplace_back(x, rect.top - scale);
    }
    // A roof is a last resort.
    std::ranges::sort(places, {}, [&](Vec2 place) {
        return std::tuple(place.y + body.top < area.top, place.x, -place.y);
    });

    const FlatView view{stage.level, 0};
    for (const Vec2 place : places) {
        const RealRect rect = moved_by(body, place);
        if (view.piece_round(rect) != nullptr) continue;
        const double drop = std::min(view.time_to_hit(rect, {0, 1}, tile_height), tile_height);
        if (!is_standing({moved_by(rect, {0, drop})}, view)) continue;
        player.start = rect;
        break;
    }
    return player;
}

// A layer, with all that it has from the groups that it is in.
struct MapLayer {
    const tinyxml2::XMLElement* element = nullptr;
    Vec2 offset{0};
    double opacity = 1;  // 0 if it is hidden
    Customs customs{};
    bool is_solid = true;
};

// Decides what each tile and object of a map is: solid, a thing, the player, or only a picture.
class MapDraft : public FlatDraft {
public:
    MapDraft(XmlFile& file, const Kinds& kinds) : FlatDraft(kinds), file_(file) {}

    void add_tile(const UsedTile& used, Vec2 cell_corner, Vec2 cell_size, const MapLayer& layer);
    void add_object(const PlacedObject& placed, const MapLayer& layer, int line);

    std::optional<FlatPlayer> player;

private:
    // A tile or an object, in the map's pixels.
    struct Item {
        int line = 0;
        std::string type{};
        std::string name{};
        Customs customs{};
        RealRect rect{};
        std::vector<std::pair<FlatShape, Customs>> shapes{};
        std::optional<Sprite> sprite{};
    };

    static Item item_of(const MapTile& tile, const Placing& placing, const Customs& own,
                        const MapLayer& layer);
    void add(Item item, const MapLayer& layer, bool is_visible);

    XmlFile& file_;
    std::size_t items_ = 0;
};

static bool says_not_solid(const Customs& customs) {
    return customs.contains("Solid") && parse_bool(customs.at("Solid")) == false;
}

MapDraft::Item MapDraft::item_of(const MapTile& tile, const Placing& placing, const Customs& own,
                                 const MapLayer& layer) {
    Item item{.type = tile.type, .customs = either_of(either_of(own, tile.customs), layer.customs)};
    for (const MapObject& object : tile.shapes) {
        item.shapes.emplace_back(placing(*object.shape()), either_of(object.customs, item.customs));
    }
    if (tile.shapes.empty()) {
        const FlatShape square{polygon_of({0, 0, tile.size.x, tile.size.y})};
        item.shapes.emplace_back(placing(square), item.customs);
    }
    if (tile.frames) {
        item.sprite = Sprite{tile.frames, placing.origin, tile.size.x * placing.x,
                             tile.size.y * placing.y, layer.opacity};
    }
    return item;
}

void MapDraft::add_tile(const UsedTile& used, Vec2 cell_corner, Vec2 cell_size,
                        const MapLayer& layer) {
    Vec2 size = used.set->fills_cell ? cell_size : used.tile->size;
    if (used.is_on_its_side()) std::swap(size.x, size.y);
    // A tile of another size than its cell keeps to the cell's bottom left.
    const Vec2 corner = cell_corner + Vec2{0, cell_size.y - size.y} + used.set->offset;
    Item item = item_of(*used.tile, Placing{layer.offset + corner}(used.filling(size)), {}, layer);
    item.line = layer.element->GetLineNum();
    add(std::move(item), layer, true);
}

void MapDraft::add_object(const PlacedObject& placed, const MapLayer& layer, int line) {
    const auto& [object, used] = placed;
    const Placing on_layer{layer.offset};
    Item item{.customs = either_of(object.customs, layer.customs)};
    if (used) {
        const Vec2 size = object.size == Vec2{0} ? used->tile->size : object.size;
        const Vec2 corner = used->set->offset * size / used->tile->size - used->set->anchor * size;
        const Placing placing = on_layer(object.placing()(Placing{corner}(used->filling(size))));
        item = item_of(*used->tile, placing, object.customs, layer);
    } else if (const auto shape = object.shape()) {
        item.shapes.emplace_back(on_layer(*shape), item.customs);
    } else {
        // A point has no size, so it stands for the feet of something as large as the player.
        item.rect = moved_by({-6, -16, 6, 0}, on_layer(object.position));
    }
    if (!object.type.empty()) item.type = object.type;
    item.name = object.name;
    item.line = line;
    add(std::move(item), layer, object.is_visible);
}

void MapDraft::add(Item item, const MapLayer& layer, bool is_visible) {
    Outline corners;
    for (const auto& [shape, customs] : item.shapes) {
        corners.insert(corners.end(), shape.corners.begin(), shape.corners.end());
    }
    if (!corners.empty()) item.rect = rect_round(corners);
    items_ += 1 + corners.size() / 8;
    if (items_ > most_flat_pieces) {
        file_.refuse(item.line, "too many tiles and objects; expected at most 1,000,000");
    }

    Properties properties = Properties::of_values(file_, item.line, item.customs);
    if (same_name(item.type, "Player")) {
        if (player) return properties.skip("a second Player");
        player = read_flat_player(properties, item.rect);
        stage.player_sprite = item.sprite;
        return;
    }

    is_visible = is_visible && layer.opacity > 0;
    const FlatMotion motion = read_flat_motion(properties);
    if (const std::string* kind = kind_named(item.type)) {
        if (item.sprite) item.sprite->thing = stage.things.size();
        stage.things.push_back({*kind, item.rect, motion, item.name, is_visible && !item.sprite});
    } else if (layer.is_solid) {
        for (const auto& [shape, customs] : item.shapes) {
            if (says_not_solid(customs)) continue;
            Properties own = Properties::of_values(file_, item.line, customs);
            add_solid(shape, own, is_visible && !item.sprite);
        }
    }
    if (item.sprite && is_visible) {
        item.sprite->motion = motion;
        stage.sprites.push_back(*item.sprite);
    }
}

namespace {

using Element = tinyxml2::XMLElement;

// In all the layers together, empty or not. Each unpacks to 4 bytes.
constexpr double most_cells = 16'000'000;

void gather_layers(XmlFile& file, const MapLayer& group, std::vector<MapLayer>& layers) {
    for (const Element* element : file.children(*group.element)) {
        const std::string_view tag = element->Name();
        if (tag != "layer" && tag != "objectgroup" && tag != "imagelayer" && tag != "group") {
            continue;
        }
        Properties attributes = Properties::of_attributes(file, *element);
        MapLayer layer{element, group.offset, group.opacity, group.customs};
        layer.offset += Vec2{attributes.number("offsetx", pixel_range, 0),
                             attributes.number("offsety", pixel_range, 0)};
        layer.opacity *= attributes.number("opacity", {0, 1, "from 0 to 1"}, 1);
        if (!attributes.flag("visible", true)) layer.opacity = 0;
        const std::string name = attribute_of(*element, "name");
        if (same_name(name, "Collision") || same_name(name, "Solid")) layer.customs["Solid"] = "1";
        layer.customs = customs_of(*element, layer.customs);

        if (tag == "group") {
            gather_layers(file, layer, layers);
        } else {
            layers.push_back(layer);
        }
    }
}

// From the back to the front.
std::vector<MapLayer> layers_of(XmlFile& file) {
    std::vector<MapLayer> layers;
    gather_layers(file, {&file.root()}, layers);
    const auto is_marked = [](const MapLayer& layer) {
        return layer.customs.contains("Solid") && parse_bool(layer.customs.at("Solid")) != false;
    };
    if (std::ranges::any_of(layers, is_marked)) {
        for (MapLayer& layer : layers) layer.is_solid = is_marked(layer);
    }
    return layers;
}

class MapReader {
public:
    MapReader(const std::string& path, const Kinds& kinds)
        : path_(path), file_(path, "map"), draft_(file_, kinds) {}

    FlatStage read() {
        Properties map = Properties::of_attributes(file_, file_.root());
        if (map.text("orientation") != "orthogonal") map.refuse("orientation", "orthogonal");
        cell_ = {map.number("tilewidth", field_size_range),
                 map.number("tileheight", field_size_range)};
        if (!map.flag("infinite", false)) {
            covered_ = {Vec2{0}, cell_ * Vec2{map.whole_number("width", field_size_range),
                                              map.whole_number("height", field_size_range)}};
        }

        MapFiles files(file_, draft_.stage);
        for (const MapLayer& layer : layers_of(file_)) {
            for (const Element* data : elements_in(*layer.element, "data")) {
                read_tiles(*data, layer, files);
            }
            for (const Element* object : elements_in(*layer.element, "object")) {
                draft_.add_object(files.object(*object), layer, object->GetLineNum());
            }
            for (const Element* image : elements_in(*layer.element, "image")) {
                read_backdrop(*image, layer);
            }
        }
        return finish();
    }

private:
    // An infinite map keeps its tiles in chunks. A finite one's layer is its own one chunk.
    void read_tiles(const Element& data, const MapLayer& layer, const MapFiles& files) {
        const std::vector<const Element*> chunks = elements_in(data, "chunk");
        for (const Element* chunk : chunks) read_chunk(*chunk, data, *chunk, layer, files);
        if (chunks.empty() && !file_.root().BoolAttribute("infinite")) {
            read_chunk(*layer.element, data, data, layer, files);
        }
    }

    void read_chunk(const Element& frame, const Element& data, const Element& holder,
                    const MapLayer& layer, const MapFiles& files) {
        Properties attributes = Properties::of_attributes(file_, frame);
        const Vec2 first{attributes.whole_number("x", pixel_range, 0),
                         attributes.whole_number("y", pixel_range, 0)};
        const int width = attributes.whole_number("width", field_size_range);
        const int height = attributes.whole_number("height", field_size_range);
        cells_ += 1.0 * width * height;
        if (cells_ > most_cells) {
            attributes.refuse_object("the layers are too large; expected 16,000,000 cells at most");
        }

        const int line = holder.GetLineNum();
        const std::vector<Gid> gids = read_gids(file_, data, holder, std::size_t(width) * height);
        if (gids.size() - std::ranges::count(gids, 0U) > most_flat_pieces) {
            file_.refuse(line, "too many tiles; expected at most 1,000,000");
        }
        for (int index = 0; index < width * height; ++index) {
            if (gids[index] == 0) continue;
            const int row = index / width;
            const Vec2 corner = cell_ * (first + Vec2(index % width, row));
            draft_.add_tile(files.tile(gids[index], line), corner, cell_, layer);
        }
    }

    void read_backdrop(const Element& image, const MapLayer& layer) {
        const std::optional<Cutout> cutout = read_image(file_, image, draft_.stage);
        if (!cutout || layer.opacity == 0) return;
        draft_.stage.sprites.push_back({std::make_shared<const std::vector<Cutout>>(1, *cutout),
                                        layer.offset,
                                        {cutout->source.right, 0},
                                        {0, cutout->source.bottom},
                                        layer.opacity});
    }

    // All of the map, and whatever matters beyond its edges.
    RealRect area() {
        const auto cover = [&](RealRect rect) {
            covered_.insert(covered_.end(), {{rect.left, rect.top}, {rect.right, rect.bottom}});
        };
        for (const FlatPiece& piece : draft_.pieces()) cover(rect_round(piece.corners));
        for (const FlatThing& thing : draft_.stage.things) cover(thing.rect);
        if (draft_.player) cover(draft_.player->start);
        if (covered_.empty()) cover({});
        const RealRect all = rect_round(covered_);
        if (std::max({-all.left, -all.top, all.right, all.bottom}) > pixel_range.high) {
            file_.refuse(1, "the map is too large; expected it within 1,000,000 pixels");
        }
        return {all.left, all.top, std::max(all.right, all.left + cell_.x),
                std::max(all.bottom, all.top + cell_.y)};
    }

    FlatStage finish() {
        draft_.stage.area = area();
        // With no pictures, a hidden layer's shapes may be all that there is to see.
        if (draft_.stage.sprites.empty()) draft_.stage.plain = draft_.pieces();
        FlatStage stage = draft_.finish(draft_.player.value_or(FlatPlayer{}));
        stage.warnings.insert(stage.warnings.end(), file_.warnings().begin(),
                              file_.warnings().end());
        if (!draft_.player) {
            stage.player = player_for(stage, cell_.y);
            stage.warnings.push_back(path_ + ": no Player, so one starts just above the solid");
        }
        return stage;
    }

    std::string path_;
    XmlFile file_;
    MapDraft draft_;
    Vec2 cell_{0};
    Outline covered_;
    double cells_ = 0;
};

}  // namespace

FlatStage load_map(const std::string& path, const Kinds& kinds) {
    const std::string extension = std::filesystem::path(path).extension().string();
    if (same_name(extension, ".tmj") || same_name(extension, ".json")) {
        throw InputError(path, "is JSON; expected the map to be saved as .tmx");
    }
    return same_name(extension, ".tmx") ? MapReader(path, kinds).read()
                                        : load_flat_stage(path, kinds);
}

}  // namespace seamless
