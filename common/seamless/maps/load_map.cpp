#include "seamless/maps/load_map.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "seamless/flat/outline.hpp"
#include "seamless/flat/real_rect.hpp"
#include "seamless/maps/map_files.hpp"
#include "seamless/stage/flat_draft.hpp"
#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"

namespace seamless {

namespace {

// Decides what each tile and object of a map is: solid, a thing, the player, or only a picture.
class MapReader {
public:
    MapReader(const std::string& path, const Kinds& kinds)
        : file_(open_tiled_file(path, "map")), draft_(kinds), files_(file_, draft_.stage) {}

    FlatStage read() {
        read_header();
        const std::vector<MapLayer> layers = layers_of(file_, files_, cells_);
        // The likeliest layers that have anything to stand on.
        for (const MapLayer& layer : layers) {
            if (layer.rank >= solid_rank_) continue;
            if (any_item(layer, [&](const MapItem& item) { return gives_solid(item, layer); })) {
                solid_rank_ = layer.rank;
            }
        }
        weight_ = 0;
        for (const MapLayer& layer : layers) read_layer(layer);
        return finish();
    }

private:
    using Settings = std::vector<std::pair<std::string, std::string>>;

    void read_header() {
        const tinyxml2::XMLElement& root = file_.root();
        Properties map = Properties::of_attributes(file_, root);
        if (map.text("orientation") != "orthogonal") map.refuse("orientation", "orthogonal");
        cell_ = {map.number("tilewidth", field_size_range),
                 map.number("tileheight", field_size_range)};
        if (!map.flag("infinite", false)) {
            const Vec2 size(map.whole_number("width", field_size_range),
                            map.whole_number("height", field_size_range));
            cells_ = {0, 0, size.x, size.y};
            cover({0, 0, cell_.x * size.x, cell_.y * size.y});
        }
        parallax_origin_ = {map.number("parallaxoriginx", pixel_range, 0),
                            map.number("parallaxoriginy", pixel_range, 0)};
        const Classes& classes = files_.classes();
        FlatStage& stage = draft_.stage;
        stage.tile_size = cell_;
        stage.background = parse_colour(attribute_of(root, "backgroundcolor"));
        stage.properties =
            with_defaults(customs_of(root, classes), attribute_of(root, "class"), classes);
    }

    // Offers each of the layer's tiles and objects to `test`, until that returns true.
    template <class Test>
    bool any_item(const MapLayer& layer, const Test& test) {
        for (const TileChunk& chunk : layer.chunks) {
            for (std::size_t index = 0; index < chunk.gids.size(); ++index) {
                const Gid gid = chunk.gids[index];
                if (gid == 0) continue;
                const Vec2 corner = layer.offset + cell_ * chunk.cell(index);
                MapItem item = item_of_tile(files_.tile(gid, chunk.line), corner, cell_);
                if (gid == layer.open_tile) item.is_scenery = true;
                if (test(completed(std::move(item), layer, chunk.line))) return true;
            }
        }
        return std::ranges::any_of(elements_in(*layer.element, "object"), [&](const auto* object) {
            MapItem item = item_of_object(files_.object(*object), layer.offset, cell_);
            return test(completed(std::move(item), layer, object->GetLineNum()));
        });
    }

    // With what it takes from its class and its layer.
    MapItem completed(MapItem item, const MapLayer& layer, int line) {
        item.line = line;
        item.customs = either_of(
            with_defaults(std::move(item.customs), item.type, files_.classes()), layer.customs);
        if (item.type.empty()) item.type = layer.type;
        if (item.sprite) item.sprite->opacity *= layer.opacity;

        Outline corners;
        for (const auto& [shape, own] : item.shapes) {
            corners.insert(corners.end(), shape.corners.begin(), shape.corners.end());
            weight_ += weight_of(own) + weight_of(item.customs);
        }
        if (!corners.empty()) item.rect = rect_round(corners);
        weight_ += 1 + corners.size() / 8 + weight_of(item.customs) + item.name.size() / 2000;
        if (weight_ > most_map_items) {
            file_.refuse(line, "too many tiles and objects; expected at most 2,000,000");
        }
        return item;
    }

    // On a layer that is solid.
    static bool is_solid(const MapItem& item, const Customs& customs, const MapLayer& layer) {
        return customs.flag("Solid", layer.rank == MapLayer::Rank::Marked || !item.is_scenery ||
                                         says_collides(customs));
    }

    bool gives_solid(const MapItem& item, const MapLayer& layer) const {
        return !item.shapes.empty() && !same_name(item.type, "Player") &&
               draft_.kind_named(item.type) == nullptr && is_solid(item, item.customs, layer);
    }

    void read_layer(const MapLayer& layer) {
        const std::size_t pieces_before = draft_.pieces().size();
        any_item(layer, [&](MapItem item) {
            add(std::move(item), layer);
            return false;
        });
        for (const auto* image : elements_in(*layer.element, "image")) add_picture(*image, layer);
        if (draft_.pieces().size() == pieces_before) return;
        draft_.stage.solid_layers.push_back(layer.name.empty() ? "(no name)" : layer.name);
        if (layer.open_tile != 0) {
            file_.warn(layer.element->GetLineNum(),
                       "the layer " + quote(layer.name) +
                           " has no empty cell, so its commonest tile is taken as empty space; to "
                           "choose what is solid, add a layer named Collision");
        }
    }

    // The properties that mean something here. Another game may use one of their names in its own
    // way, so a value that makes no sense is left out, with one warning.
    Settings settings_in(const Customs& customs, bool is_player, int line) {
        Settings settings;
        for (const auto& [name, text] : customs.values) {
            const bool is_for_pieces = same_name(name, "Velocity") || same_name(name, "Period") ||
                                       same_name(name, "OneWay");
            if (is_for_pieces == is_player) continue;
            const Settings alone{{name, text}};
            if (unusable_.contains(alone.front())) continue;
            try {
                Properties trial = Properties::of_values(file_, line, alone);
                if (is_player) read_flat_player(trial, {});
                read_flat_motion(trial);
                trial.flag("OneWay", false);
                settings.push_back(alone.front());
            } catch (const InputError& error) {
                add_warning(draft_.stage.warnings, file_.path(),
                            error.what() + std::string(", so it has no effect"));
                unusable_.insert(alone.front());
            }
        }
        return settings;
    }

    void add(MapItem item, const MapLayer& layer) {
        FlatStage& stage = draft_.stage;
        const bool is_player = same_name(item.type, "Player");
        const Settings settings = settings_in(item.customs, is_player, item.line);
        Properties properties = Properties::of_values(file_, item.line, settings);
        if (is_player) {
            if (player_) return properties.skip("a second Player");
            player_ = read_flat_player(properties, player_to_suit(cell_.y));
            player_->start = item.rect;
            stage.player_sprite = item.sprite;
            stage.player_properties = item.customs;
            return cover(item.rect);
        }

        if (!start_hint_ && layer.chunks.empty() &&
            (is_named_as_start(item.name) || is_named_as_start(item.type))) {
            start_hint_ = {centre_of(item.rect).x, item.rect.bottom};
        }

        const bool is_visible = item.is_visible && layer.opacity > 0;
        const FlatMotion motion = read_flat_motion(properties);
        bool can_be_touched = true;
        if (const std::string* kind = draft_.kind_named(item.type)) {
            if (item.sprite) item.sprite->thing = stage.things.size();
            stage.things.push_back({*kind, item.rect, motion, item.name, is_visible && !item.sprite,
                                    item.id, item.customs});
            cover(item.rect);
        } else {
            can_be_touched = add_solids(item, layer, is_visible && !item.sprite);
        }
        if (!item.sprite || !is_visible) return;
        item.sprite->motion = motion;
        // What the player can touch must be drawn where it is.
        add_sprite(std::move(*item.sprite), can_be_touched ? Vec2{1} : layer.parallax);
    }

    // Returns whether it had any.
    bool add_solids(const MapItem& item, const MapLayer& layer, bool is_plain) {
        if (layer.rank == MapLayer::Rank::Never) return false;
        const std::size_t pieces_before = draft_.pieces().size();
        for (const auto& [shape, own] : item.shapes) {
            const Customs customs = either_of(own, item.customs);
            const bool is_chosen =
                layer.rank == solid_rank_ && layer.rank != MapLayer::Rank::NotSolid;
            if (!(is_chosen ? is_solid(item, customs, layer) : customs.flag("Solid"))) continue;
            const Settings settings = settings_in(customs, false, item.line);
            Properties properties = Properties::of_values(file_, item.line, settings);
            draft_.add_solid(shape, properties, is_plain);
        }
        return draft_.pieces().size() > pieces_before;
    }

    void add_sprite(Sprite sprite, Vec2 parallax) {
        sprite.parallax = parallax;
        sprite.corner -= (1.0 - parallax) * parallax_origin_;
        draft_.stage.sprites.push_back(std::move(sprite));
    }

    void add_picture(const tinyxml2::XMLElement& image, const MapLayer& layer) {
        if (image.NoChildren() && attribute_of(image, "source").empty()) return;  // none chosen
        const std::optional<Cutout> cutout = read_image(file_, image, draft_.stage);
        if (!cutout || layer.opacity == 0) return;
        Properties attributes = Properties::of_attributes(file_, *layer.element);
        // Before Tiled 0.15, x and y were its offset.
        const Vec2 old_offset{attributes.number("x", pixel_range, 0),
                              attributes.number("y", pixel_range, 0)};
        add_sprite({.frames = std::make_shared<const std::vector<Cutout>>(1, *cutout),
                    .corner = layer.offset + (attributes.has("offsetx") ? Vec2{0} : old_offset),
                    .across = {cutout->source.right, 0},
                    .down = {0, cutout->source.bottom},
                    .opacity = layer.opacity,
                    .repeats_x = attributes.flag("repeatx", false),
                    .repeats_y = attributes.flag("repeaty", false)},
                   layer.parallax);
    }

    // The area is all of the map, and whatever matters beyond its edges.
    void cover(RealRect rect) { area_ = union_of(area_.value_or(rect), rect); }

    FlatStage finish() {
        for (const FlatPiece& piece : draft_.pieces()) cover(rect_round(piece.corners));
        const RealRect all = area_.value_or(RealRect{});
        if (std::max({-all.left, -all.top, all.right, all.bottom}) > pixel_range.high) {
            file_.refuse(1, "the map is too large; expected it within 1,000,000 pixels");
        }
        draft_.stage.area = {all.left, all.top, std::max(all.right, all.left + cell_.x),
                             std::max(all.bottom, all.top + cell_.y)};
        if (draft_.pieces().empty()) file_.warn(1, "nothing in the map is solid");
        // With no pictures, a hidden layer's shapes may be all that there is to see.
        if (draft_.stage.sprites.empty()) draft_.stage.plain = draft_.pieces();

        FlatStage stage = draft_.finish(player_.value_or(FlatPlayer{}));
        stage.warnings.insert(stage.warnings.end(), file_.warnings().begin(),
                              file_.warnings().end());
        if (!player_) {
            stage.player = player_for(stage, start_hint_);
            stage.warnings.push_back(file_.path() +
                                     ": no Player, so one starts just above the solid");
        }
        return stage;
    }

    XmlFile file_;
    FlatDraft draft_;
    MapFiles files_;
    Vec2 cell_{0};
    std::optional<RealRect> cells_;
    Vec2 parallax_origin_{0};
    MapLayer::Rank solid_rank_ = MapLayer::Rank::NotSolid;
    std::optional<FlatPlayer> player_;
    std::optional<Vec2> start_hint_;
    std::optional<RealRect> area_;
    std::size_t weight_ = 0;
    std::set<Settings::value_type> unusable_;
};

// A <Field> and a map may both end in .xml, so only the first tag tells them apart.
bool is_from_tiled(const std::string& path) {
    const std::string extension = std::filesystem::path(path).extension().string();
    for (const char* known : {".tmx", ".tmj", ".json"}) {
        if (same_name(extension, known)) return true;
    }
    std::error_code missing;
    if (!std::filesystem::is_regular_file(path, missing)) return false;  // a pipe reads only once
    const std::string text = read_text_file(path);
    std::size_t at = text.find('<');
    while (at != text.npos && (text[at + 1] == '?' || text[at + 1] == '!')) {
        at = text.find('<', text.compare(at, 4, "<!--") == 0 ? text.find("-->", at) : at + 1);
    }
    return is_json(text) || (at != text.npos && text.compare(at, 4, "<map") == 0);
}

}  // namespace

FlatStage load_map(const std::string& path, const Kinds& kinds) {
    return is_from_tiled(path) ? MapReader(path, kinds).read() : load_flat_stage(path, kinds);
}

}  // namespace seamless
