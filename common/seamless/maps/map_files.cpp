#include "seamless/maps/map_files.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <fstream>
#include <utility>

#include "seamless/flat/real_rect.hpp"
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

// From the header of a PNG, GIF, BMP or JPEG file. 0 for any other.
Vec2 size_of_picture(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    const auto big = [&](std::streamoff at, int bytes) {
        std::uint32_t value = 0;
        for (file.seekg(at); bytes > 0; --bytes) value = value << 8U | (file.get() & 0xFF);
        return value;
    };
    const auto little = [&](std::streamoff at) { return big(at, 1) | big(at + 1, 1) << 8U; };
    const std::uint32_t magic = big(0, 2);
    Vec2 size{0};
    if (magic == 0x8950) size = Vec2(big(16, 4), big(20, 4));
    if (magic == 0x4749) size = Vec2(little(6), little(8));
    // A bitmap's height is negative if its rows go down.
    if (magic == 0x424D) size = Vec2(little(18), std::abs(static_cast<std::int16_t>(little(22))));
    for (std::streamoff at = 2; magic == 0xFFD8 && file && size.x == 0; at += 2 + big(at + 2, 2)) {
        const std::uint32_t marker = big(at, 2);
        if (marker < 0xFF00) break;
        if (marker >= 0xFFC0 && marker <= 0xFFC2) size = Vec2(big(at + 7, 2), big(at + 5, 2));
    }
    return file ? min(size, picture_pixels.high) : Vec2{0};
}

// What an <image> says, or else what its file does.
Vec2 size_of_image(XmlFile& file, const tinyxml2::XMLElement& image, Vec2 fallback) {
    Properties attributes = Properties::of_attributes(file, image);
    const Vec2 stated = size_in(attributes, Vec2{0});
    if (stated.x > 0 && stated.y > 0) return stated;
    const std::string path = file.path_beside(attribute_of(image, "source"));
    std::error_code missing;
    const Vec2 real =
        std::filesystem::is_regular_file(path, missing) ? size_of_picture(path) : Vec2{0};
    return real == Vec2{0} ? size_in(attributes, fallback) : real;
}

// The first by name, in the nearest folder that has any.
std::optional<std::string> project_above(const std::string& folder) {
    namespace fs = std::filesystem;
    std::error_code error;
    fs::path at = fs::absolute(folder.empty() ? "." : folder, error).lexically_normal();
    for (; !at.empty(); at = at.parent_path()) {
        std::optional<std::string> first;
        for (fs::directory_iterator each(at, error), end; !error && each != end;
             each.increment(error)) {
            const std::string path = each->path().string();
            if (path.ends_with(".tiled-project")) first = std::min(first.value_or(path), path);
        }
        if (first || !at.has_relative_path()) return first;
    }
    return std::nullopt;
}

}  // namespace

bool is_json(std::string_view text) {
    return trimmed(text).starts_with('{') || trimmed(text).starts_with('[');
}

XmlFile open_tiled_file(const std::string& path, const std::string& root) {
    std::string text = read_text_file(path);
    // Tiled's names for JSON all have a j: .json, .tmj, .tsj, .tj and .tiled-project.
    const bool is_named_json =
        std::filesystem::path(path).extension().string().find('j') != path.npos;
    if (is_json(text) || (is_named_json && !trimmed(text).starts_with('<')))
        text = xml_of_json(path, text, root);
    return {path, root, std::move(text)};
}

std::optional<unsigned> parse_colour(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    unsigned colour = 0;
    const char* const end = std::from_chars(text.data(), text.data() + text.size(), colour, 16).ptr;
    const bool shows = text.size() == 6 || (text.size() == 8 && colour >> 24U != 0);
    if (!shows || end != text.data() + text.size()) return std::nullopt;
    return colour & 0xFFFFFFU;
}

std::optional<Cutout> read_image(XmlFile& file, const tinyxml2::XMLElement& image,
                                 FlatStage& stage) {
    const Vec2 size = size_of_image(file, image, Vec2{0});
    const std::string source = attribute_of(image, "source");
    Cutout cutout{file.path_beside(source),
                  parse_colour(attribute_of(image, "trans")),
                  {0, 0, size.x, size.y}};
    stage.needs.push_back(cutout.path);

    std::error_code missing;
    if (std::filesystem::is_regular_file(cutout.path, missing)) return cutout;
    file.skip(image.GetLineNum(), source.empty()
                                      ? "a picture that is not in a file of its own"
                                      : "the picture " + quote(source) + ", which is missing");
    return std::nullopt;
}

Tileset::Tileset(XmlFile& file, const tinyxml2::XMLElement& element, const Classes& classes,
                 FlatStage& stage)
    : anchor(anchor_named(attribute_of(element, "objectalignment"))),
      fills_cell(attribute_of(element, "tilerendersize") == "grid"),
      keeps_aspect(attribute_of(element, "fillmode") == "preserve-aspect-fit") {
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
        const Vec2 fit =
            floor((size_of_image(file, *image, size_) - margin_ + spacing_) / (size_ + spacing_));
        const glm::ivec2 cells(clamp(fit, 1.0, 16'000.0));
        columns_ = attributes.whole_number("columns", tile_numbers, 0);
        count_ = attributes.whole_number("tilecount", tile_numbers, 0);
        if (columns_ == 0) columns_ = cells.x;
        count_ = std::max<Gid>(count_, cells.x * cells.y);
    }
    for (const auto* each : elements_in(element, "tile")) read_tile(file, *each, classes, stage);
}

void Tileset::read_tile(XmlFile& file, const tinyxml2::XMLElement& element, const Classes& classes,
                        FlatStage& stage) {
    Properties attributes = Properties::of_attributes(file, element);
    const Gid id = attributes.whole_number("id", tile_numbers);
    // Old JSON gives a tile's properties apart from the rest of it.
    MapTile& made = tiles_.try_emplace(id, MapTile{size_}).first->second;
    made.type = type_of(element, made.type);
    made.customs = either_of(customs_of(element, classes), made.customs);
    says_what_collides = says_what_collides || made.customs.flag("Solid") ||
                         says_collides(with_defaults(made.customs, made.type, classes));

    if (const auto* image = element.FirstChildElement("image")) {
        made.size = max(size_in(attributes, size_of_image(file, *image, size_)), 1.0);
        const Vec2 corner{attributes.number("x", picture_pixels, 0),
                          attributes.number("y", picture_pixels, 0)};
        if (auto cutout = read_image(file, *image, stage)) {
            cutout->source = moved_by(RealRect{0, 0, made.size.x, made.size.y}, corner);
            own_pictures_[id] = *cutout;
        }
    }
    for (const auto* group : elements_in(element, "objectgroup")) {
        for (const auto* object : elements_in(*group, "object")) {
            MapObject shape = read_map_object(file, *object, classes);
            shape.customs = with_defaults(shape.customs, shape.type, classes);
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
    cutout.source = moved_by(RealRect{0, 0, size_.x, size_.y},
                             margin_ + (size_ + spacing_) * Vec2(id % columns_, row));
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

    const auto upright = [&](Vec2 v) { return is_on_its_side() ? Vec2{v.y, v.x} : v; };
    Vec2 filled = upright(size);
    if (const Vec2 most = filled / tile->size; set->keeps_aspect) {
        filled = std::min(most.x, most.y) * tile->size;
    }
    const Vec2 shift = set->offset * filled / tile->size;
    filled = upright(filled);
    return Placing{shift + (size - filled) / 2.0, {filled.x, 0}, {0, filled.y}}(unit);
}

template <class Read>
auto MapFiles::read_other(XmlFile& from, int line, const std::string& path, const char* root,
                          Read read) {
    try {
        XmlFile file = open_tiled_file(path, root);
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
    read_project();
    sets_ = tilesets_in(map);
}

// The map does not name it, and it may be another game's. So a fault in it is only a warning.
void MapFiles::read_project() {
    const std::optional<std::string> path = project_above(map_.path_beside(""));
    if (!path) return;
    stage_.needs.push_back(*path);
    try {
        const XmlFile file = open_tiled_file(*path, "project");
        // A member may be of another class. Each round fills in one more level of those.
        for (int round = 0; round < 5; ++round) {
            Classes deeper;
            for (const auto* type : elements_in(file.root(), "propertytype")) {
                const std::string name = attribute_of(*type, "name");
                if (!name.empty()) deeper[name] = customs_of(*type, classes_);
            }
            classes_ = std::move(deeper);
        }
    } catch (const InputError& error) {
        map_.skip(1, std::string("its project ") + error.what());
    }
}

Tilesets MapFiles::tilesets_in(XmlFile& file) {
    Tilesets sets;
    for (const auto* element : elements_in(file.root(), "tileset")) {
        const Gid first = Properties::of_attributes(file, *element)
                              .whole_number("firstgid", {1, 1e9, "from 1 to 1,000,000,000"});
        if (element->Attribute("source") == nullptr) {
            sets[first] = &inner_sets_.emplace_back(file, *element, classes_, stage_);
            continue;
        }
        const std::string path = file.path_beside(attribute_of(*element, "source"));
        if (!outer_sets_.contains(path)) {
            const auto read = [&](XmlFile& other) {
                return Tileset(other, other.root(), classes_, stage_);
            };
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
    PlacedObject base{read_map_object(file, *element, classes_), std::nullopt};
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
    placed.object = read_map_object(map_, element, classes_, std::move(placed.object));
    if (const Gid gid = gid_of(map_, element)) placed.tile = tile(gid, line);
    return placed;
}

}  // namespace seamless
