// A map's layers, and how likely each is to be its solid.

#include "seamless/maps/map_files.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "seamless/stage/text.hpp"

namespace seamless {

namespace {

using Rank = MapLayer::Rank;
using WordList = std::initializer_list<std::string_view>;

bool is_among(std::string_view word, WordList list) {
    return std::ranges::find(list, word) != list.end();
}

// The words of a name that say something, in small letters and without a last s.
// "noCollisions_layer 2" has "no" and "collision".
class NameWords {
public:
    explicit NameWords(std::string_view name) {
        const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
        std::string spaced;
        char last = ' ';
        for (const char letter : name) {
            const bool is_capital = letter >= 'A' && letter <= 'Z';
            if (is_capital && is_small(last)) spaced += ' ';
            last = is_capital || is_small(letter) ? letter : ' ';
            spaced += is_capital ? static_cast<char>(last - 'A' + 'a') : last;
        }
        for (std::string_view word : split(spaced, ' ')) {
            if (word.ends_with('s')) word.remove_suffix(1);
            if (!is_among(word, {"", "layer", "tile", "object"})) words_.emplace_back(word);
        }
    }

    bool has(WordList list) const {
        return std::ranges::any_of(words_, [&](const auto& word) { return is_among(word, list); });
    }

    bool has_only(WordList list) const {
        const auto is_listed = [&](const auto& word) { return is_among(word, list); };
        return !words_.empty() && std::ranges::all_of(words_, is_listed);
    }

    bool has_part(WordList parts) const {
        return std::ranges::any_of(words_, [&](const std::string& word) {
            return std::ranges::any_of(parts,
                                       [&](auto part) { return word.find(part) != word.npos; });
        });
    }

private:
    std::vector<std::string> words_;
};

// Some words decide it wherever they stand. Others must stand alone, since "Solid colour" is not
// solid, and "Cloud platforms" are.
std::optional<Rank> rank_by_name(std::string_view name) {
    const NameWords words(name);
    const bool is_denied = words.has({"no", "non", "not", "without"});
    const bool says_collision = words.has_part({"collis", "collid", "colision", "kollision"});
    if (words.has_part({"nocolli", "noncolli", "uncolli", "nonsolid"}) ||
        (is_denied && (says_collision || words.has({"solid"})))) {
        return Rank::NotSolid;
    }
    // Such a layer stops something other than the player.
    const bool is_for_others = words.has({"enemy", "enemie", "npc", "camera", "bullet", "trigger"});
    if (says_collision) return is_for_others ? Rank::Scenery : Rank::Marked;
    if (words.has_only({"solid"})) return Rank::Marked;

    const bool is_scenery =
        words.has_part({"background", "backdrop", "deco", "parallax", "scenery"}) ||
        words.has({"bg"}) ||
        words.has_only({"back", "behind", "far", "sky", "cloud", "light", "shading", "shadow"}) ||
        words.has_only({"coin", "item", "pickup", "collectible", "enemy", "enemie", "ladder",
                        "spawn", "point", "sensor", "trigger"});
    return is_scenery ? std::optional(Rank::Scenery) : std::nullopt;
}

// By its own properties, its name or its class, or else as its group is.
void rank_layer(MapLayer& layer, const Customs& own) {
    const auto by_name = rank_by_name(layer.name);
    std::optional<Rank> rank = rank_by_name(attribute_of(*layer.element, "class"));
    if (by_name && rank != Rank::Marked) rank = by_name;
    if (says_collides(own)) rank = Rank::Marked;
    const std::optional<bool> is_solid = parse_bool(own.text("Solid"));
    if (is_solid) rank = *is_solid ? Rank::Marked : Rank::NotSolid;
    // A guess does not overrule what a group says outright.
    if (!rank || (rank == Rank::Scenery && layer.rank != Rank::Plain)) return;
    layer.rank = *rank;
    if (!is_solid) layer.customs.values.erase("Solid");
}

class LayerReader {
public:
    LayerReader(XmlFile& file, const Classes& classes, bool is_infinite)
        : file_(file), classes_(classes), is_infinite_(is_infinite) {}

    void read_group(const MapLayer& group) {
        for (const tinyxml2::XMLElement* element : file_.children(*group.element)) {
            const std::string_view tag = element->Name();
            if (!is_among(tag, {"layer", "objectgroup", "imagelayer", "group"})) continue;
            MapLayer layer = layer_in(group, *element);
            weight_ += 1 + weight_of(layer.customs);
            if (weight_ > 100'000) {
                file_.refuse(element->GetLineNum(), "too many layers; expected at most 100,000");
            }
            if (tag == "group") {
                read_group(layer);
                continue;
            }
            if (tag == "imagelayer") layer.rank = Rank::Never;
            for (const auto* data : elements_in(*element, "data")) read_tiles(*data, layer);
            layers.push_back(std::move(layer));
        }
    }

    std::vector<MapLayer> layers;

private:
    MapLayer layer_in(const MapLayer& group, const tinyxml2::XMLElement& element) {
        Properties attributes = Properties::of_attributes(file_, element);
        const auto pair = [&](const char* x, const char* y, double fallback) {
            return Vec2{attributes.number(x, pixel_range, fallback),
                        attributes.number(y, pixel_range, fallback)};
        };
        MapLayer layer = group;
        layer.element = &element;
        layer.name = attribute_of(element, "name");
        layer.offset += pair("offsetx", "offsety", 0);
        layer.parallax = clamp(layer.parallax * pair("parallaxx", "parallaxy", 1), pixel_range.low,
                               pixel_range.high);
        layer.opacity *= attributes.number("opacity", opacity_range, 1);
        layer.is_hidden = !attributes.flag("visible", true) || group.is_hidden;
        if (layer.is_hidden) layer.opacity = 0;

        const std::string type = attribute_of(element, "class");
        if (!type.empty()) layer.type = type;
        const Customs own = with_defaults(customs_of(element, classes_), type, classes_);
        layer.customs = either_of(own, group.customs);
        rank_layer(layer, own);
        return layer;
    }

    void read_tiles(const tinyxml2::XMLElement& data, MapLayer& layer) {
        for (const auto* chunk : elements_in(data, "chunk")) {
            layer.chunks.push_back(read_chunk(*chunk, data, *chunk));
        }
        if (!layer.chunks.empty() || (is_infinite_ && data.NoChildren())) return;
        layer.chunks.push_back(read_chunk(*layer.element, data, data));
    }

    // `frame` gives the chunk's place and size, and `holder` has its tiles.
    TileChunk read_chunk(const tinyxml2::XMLElement& frame, const tinyxml2::XMLElement& data,
                         const tinyxml2::XMLElement& holder) {
        Properties attributes = Properties::of_attributes(file_, frame);
        const Vec2 first{attributes.whole_number("x", pixel_range, 0),
                         attributes.whole_number("y", pixel_range, 0)};
        const int columns = attributes.whole_number("width", field_size_range);
        const double cells = 1.0 * columns * attributes.whole_number("height", field_size_range);
        cells_ += cells;  // empty or not, each unpacks to 4 bytes
        if (cells_ > 16'000'000) {
            attributes.refuse_object("the layers are too large; expected 16,000,000 cells at most");
        }
        TileChunk chunk{first, columns, holder.GetLineNum(),
                        read_gids(file_, data, holder, static_cast<std::size_t>(cells))};
        tiles_ += chunk.gids.size() - std::ranges::count(chunk.gids, 0U);
        if (tiles_ > most_map_items) {
            file_.refuse(chunk.line, "too many tiles; expected at most 2,000,000");
        }
        return chunk;
    }

    XmlFile& file_;
    const Classes& classes_;
    bool is_infinite_;
    double cells_ = 0;
    std::size_t tiles_ = 0;
    std::size_t weight_ = 0;
};

// A layer with no empty cell would leave no room to play if it were all solid.
void make_room_in(MapLayer& layer, const MapFiles& files) {
    std::map<Gid, int> uses;
    for (const TileChunk& chunk : layer.chunks) {
        for (const Gid gid : chunk.gids) ++uses[gid];
    }
    uses.erase(0);

    const int line = layer.chunks.front().line;
    bool has_shapes = false;
    for (const auto& [gid, count] : uses) {
        const UsedTile used = files.tile(gid, line);
        if (used.set->says_what_collides) return;
        has_shapes = has_shapes || !used.tile->shapes.empty();
    }
    if (layer.rank == Rank::Plain && !has_shapes) layer.rank = Rank::Backdrop;
    const auto by_count = [](const auto& use) { return use.second; };
    const Gid commonest = std::ranges::max_element(uses, {}, by_count)->first;
    if (uses.size() > 1 && files.tile(commonest, line).tile->shapes.empty()) {
        layer.open_tile = commonest;
    }
}

// `cells` is the whole map. An infinite one has none, and ends where its tiles do.
void make_room(std::vector<MapLayer>& layers, std::optional<RealRect> cells,
               const MapFiles& files) {
    const bool is_infinite = !cells;
    std::map<MapLayer*, double> counts;
    for (MapLayer& layer : layers) {
        for (const TileChunk& chunk : layer.chunks) {
            for (std::size_t index = 0; index < chunk.gids.size(); ++index) {
                if (chunk.gids[index] == 0) continue;
                const RealRect cell = moved_by(RealRect{0, 0, 1, 1}, chunk.cell(index));
                cells = union_of(cells.value_or(cell), cell);
                ++counts[&layer];
            }
        }
    }
    // A row or two is only a floor, and so may be an infinite map's one layer.
    const Vec2 size = size_of(cells.value_or(RealRect{}));
    if (size.y < 3 || (is_infinite && counts.size() < 2)) return;
    for (const auto& [layer, count] : counts) {
        if (count == size.x * size.y && layer->rank != Rank::Marked) make_room_in(*layer, files);
    }
}

}  // namespace

bool is_named_as_start(std::string_view name) {
    const NameWords words(name);
    return words.has_only({"player", "main", "hero", "spawn", "start", "starting", "point"}) &&
           !words.has_only({"main", "point"});
}

std::vector<MapLayer> layers_of(XmlFile& file, const MapFiles& files,
                                std::optional<RealRect> cells) {
    LayerReader reader(file, files.classes(), !cells);
    reader.read_group({&file.root()});
    make_room(reader.layers, cells, files);
    const bool has_marks = std::ranges::count(reader.layers, Rank::Marked, &MapLayer::rank) > 0;
    for (MapLayer& layer : reader.layers) {
        if (layer.rank == Rank::Marked) continue;
        if (has_marks || layer.is_hidden || layer.parallax != Vec2{1}) layer.rank = Rank::Never;
    }
    return std::move(reader.layers);
}

}  // namespace seamless
