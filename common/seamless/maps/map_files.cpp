#include "seamless/maps/map_files.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "seamless/flat/penetration.hpp"
#include "seamless/stage/flat_draft.hpp"
#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"

namespace seamless {

namespace {

constexpr Range picture_pixels{0, 1e6, "from 0 to 1,000,000"};
constexpr Range tile_numbers{0, 268'435'455, "from 0 to 268,435,455"};

Vec2 anchor_named(const std::string& name) {
    if (name.empty() || name == "unspecified") return {0, 1};
    return {name.ends_with("left")    ? 0
            : name.ends_with("right") ? 1
                                      : 0.5,
            name.starts_with("top")      ? 0
            : name.starts_with("bottom") ? 1
                                         : 0.5};
}

Vec2 size_in(Properties& attributes, Vec2 fallback) {
    return {attributes.number("width", picture_pixels, fallback.x),
            attributes.number("height", picture_pixels, fallback.y)};
}

}  // namespace

std::optional<Cutout> read_image(XmlFile& file, const tinyxml2::XMLElement& image,
                                 FlatStage& stage) {
    Properties attributes = Properties::of_attributes(file, image);
    const Vec2 size = size_in(attributes, Vec2{0});
    const std::string source = attribute_of(image, "source");
    Cutout cutout{file.path_beside(source), std::nullopt, {0, 0, size.x, size.y}};
    if (std::string colour = attribute_of(image, "trans"); !colour.empty()) {
        std::erase(colour, '#');
        cutout.clear_colour = static_cast<unsigned>(std::strtoul(colour.c_str(), nullptr, 16));
    }
    stage.needs.push_back(cutout.path);

    std::error_code missing;
    if (std::filesystem::is_regular_file(cutout.path, missing)) return cutout;
    file.skip(image.GetLineNum(), "the picture " + quote(source) + ", which is missing");
    return std::nullopt;
}

Tileset::Tileset(XmlFile& file, const tinyxml2::XMLElement& element, FlatStage& stage)
    : anchor(anchor_named(attribute_of(element, "objectalignment"))),
      fills_cell(attribute_of(element, "tilerendersize") == "grid") {
    Properties attributes = Properties::of_attributes(file, element);
    size_ = {attributes.number("tilewidth", picture_pixels),
             attributes.number("tileheight", picture_pixels)};
    margin_ = attributes.number("margin", picture_pixels, 0);
    spacing_ = attributes.number("spacing", picture_pixels, 0);
    if (const auto* shift = element.FirstChildElement("tileoffset")) {
        Properties by = Properties::of_attributes(file, *shift);
        offset = {by.number("x", pixel_range, 0), by.number("y", pixel_range, 0)};
    }
    size_ = max(size_, 1.0);

    if (const auto* image = element.FirstChildElement("image")) {
        sheet_ = read_image(file, *image, stage);
        // Old files do not count their columns and tiles.
        Properties sheet = Properties::of_attributes(file, *image);
        const Vec2 fit = floor((size_in(sheet, size_) - margin_ + spacing_) / (size_ + spacing_));
        const glm::ivec2 cells(clamp(fit, 1.0, 16'000.0));
        columns_ = std::max(attributes.whole_number("columns", tile_numbers, cells.x), 1);
        count_ = attributes.whole_number("tilecount", tile_numbers, cells.x * cells.y);
    }
    for (const auto* each : elements_in(element, "tile")) read_tile(file, *each, stage);
}

void Tileset::read_tile(XmlFile& file, const tinyxml2::XMLElement& element, FlatStage& stage) {
    Properties attributes = Properties::of_attributes(file, element);
    const Gid id = attributes.whole_number("id", tile_numbers);
    MapTile& made = tiles_[id] = {size_, type_of(element), customs_of(element)};

    if (const auto* image = element.FirstChildElement("image")) {
        Properties whole = Properties::of_attributes(file, *image);
        made.size = max(size_in(attributes, size_in(whole, size_)), 1.0);
        const Vec2 corner{attributes.number("x", picture_pixels, 0),
                          attributes.number("y", picture_pixels, 0)};
        if (auto cutout = read_image(file, *image, stage)) {
            cutout->source = moved_by({0, 0, made.size.x, made.size.y}, corner);
            own_pictures_[id] = *cutout;
        }
    }
    for (const auto* group : elements_in(element, "objectgroup")) {
        for (const auto* object : elements_in(*group, "object")) {
            MapObject shape = read_map_object(file, *object);
            if (shape.shape()) made.shapes.push_back(std::move(shape));
        }
    }
    for (const auto* animation : elements_in(element, "animation")) {
        for (const auto* each : elements_in(*animation, "frame")) {
            Properties frame = Properties::of_attributes(file, *each);
            animations_[id].push_back({static_cast<Gid>(frame.whole_number("tileid", tile_numbers)),
                                       frame.number("duration", tile_numbers) / 1000});
        }
    }
}

std::optional<Cutout> Tileset::cutout_of(Gid id) const {
    if (own_pictures_.contains(id)) return own_pictures_.at(id);
    if (!sheet_ || id >= count_) return std::nullopt;
    const Gid row = id / columns_;
    Cutout cutout = *sheet_;
    cutout.source =
        moved_by({0, 0, size_.x, size_.y}, margin_ + (size_ + spacing_) * Vec2(id % columns_, row));
    return cutout;
}

const MapTile& Tileset::tile(Gid id) {
    MapTile& found = tiles_.try_emplace(id, MapTile{size_}).first->second;
    if (found.frames || !cutout_of(id)) return found;

    std::vector<Cutout> frames;
    for (const Frame frame : animations_[id]) {
        frames.push_back(cutout_of(frame.id).value_or(*cutout_of(id)));
        frames.back().seconds = frame.seconds;
    }
    if (frames.empty()) frames.push_back(*cutout_of(id));
    found.frames = std::make_shared<const std::vector<Cutout>>(std::move(frames));
    return found;
}

namespace {

constexpr Gid flipped_across = 0x8000'0000;
constexpr Gid flipped_down = 0x4000'0000;
constexpr Gid flipped_diagonally = 0x2000'0000;
constexpr Gid all_flips = 0xF000'0000;  // the fourth is for hexagons

UsedTile tile_among(const Tilesets& sets, Gid gid, const XmlFile& file, int line) {
    const Gid number = gid & ~all_flips;
    auto set = sets.upper_bound(number);
    if (set == sets.begin()) {
        file.refuse(line, "tile " + std::to_string(number) + " is used; expected a tileset for it");
    }
    --set;
    return {set->second, &set->second->tile(number - set->first), gid & all_flips};
}

}  // namespace

bool UsedTile::is_on_its_side() const {
    return (flips & flipped_diagonally) != 0;
}

Placing UsedTile::filling(Vec2 size) const {
    Placing unit{Vec2{0}, {1 / tile->size.x, 0}, {0, 1 / tile->size.y}};
    if (is_on_its_side()) unit = Placing{Vec2{0}, {0, 1}, {1, 0}}(unit);
    if ((flips & flipped_across) != 0) unit = Placing{{1, 0}, {-1, 0}, {0, 1}}(unit);
    if ((flips & flipped_down) != 0) unit = Placing{{0, 1}, {1, 0}, {0, -1}}(unit);
    return Placing{Vec2{0}, {size.x, 0}, {0, size.y}}(unit);
}

template <class Read>
auto MapFiles::read_other(XmlFile& from, int line, const std::string& path, const char* root,
                          Read read) {
    if (path.ends_with(".json") || path.ends_with(".tsj") || path.ends_with(".tj")) {
        from.refuse(line, path + " is JSON; expected it to be saved as XML");
    }
    try {
        XmlFile file(path, root);
        auto result = read(file);
        stage_.needs.push_back(path);
        for (const std::string& warning : file.warnings()) {
            add_warning(stage_.warnings, path, warning);
        }
        return result;
    } catch (const InputError& error) {
        from.refuse(line, std::string("its ") + root + " " + error.what());
    }
}

MapFiles::MapFiles(XmlFile& map, FlatStage& stage) : map_(map), stage_(stage) {
    sets_ = tilesets_in(map);
}

Tilesets MapFiles::tilesets_in(XmlFile& file) {
    Tilesets sets;
    for (const auto* element : elements_in(file.root(), "tileset")) {
        const Gid first = Properties::of_attributes(file, *element)
                              .whole_number("firstgid", {1, 1e9, "from 1 to 1,000,000,000"});
        if (element->Attribute("source") == nullptr) {
            sets[first] = &inner_sets_.emplace_back(file, *element, stage_);
            continue;
        }
        const std::string path = file.path_beside(attribute_of(*element, "source"));
        if (!outer_sets_.contains(path)) {
            const auto read = [&](XmlFile& other) { return Tileset(other, other.root(), stage_); };
            outer_sets_.emplace(path,
                                read_other(file, element->GetLineNum(), path, "tileset", read));
        }
        sets[first] = &outer_sets_.at(path);
    }
    return sets;
}

UsedTile MapFiles::tile(Gid gid, int line) const {
    return tile_among(sets_, gid, map_, line);
}

PlacedObject MapFiles::read_template(XmlFile& file) {
    const auto* const element = file.root().FirstChildElement("object");
    if (element == nullptr) file.refuse(1, "is empty; expected an <object>");
    PlacedObject base{read_map_object(file, *element), std::nullopt};
    if (const Gid gid = gid_of(file, *element)) {
        base.tile = tile_among(tilesets_in(file), gid, file, element->GetLineNum());
    }
    return base;
}

PlacedObject MapFiles::object(const tinyxml2::XMLElement& element) {
    const int line = element.GetLineNum();
    PlacedObject placed;
    if (element.Attribute("template") != nullptr) {
        const std::string path = map_.path_beside(attribute_of(element, "template"));
        if (!templates_.contains(path)) {
            const auto read = [&](XmlFile& other) { return read_template(other); };
            templates_.emplace(path, read_other(map_, line, path, "template", read));
        }
        placed = templates_.at(path);
    }
    placed.object = read_map_object(map_, element, std::move(placed.object));
    if (const Gid gid = gid_of(map_, element)) placed.tile = tile(gid, line);
    return placed;
}

}  // namespace seamless
