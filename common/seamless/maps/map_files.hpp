#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "seamless/stage/flat_draft.hpp"
#include "seamless/stage/xml_file.hpp"

namespace seamless {

// The small things that maps, tilesets and templates all write in the same way.

std::string attribute_of(const tinyxml2::XMLElement& element, const char* name,
                         const std::string& fallback = "");

std::vector<const tinyxml2::XMLElement*> elements_in(const tinyxml2::XMLElement& parent,
                                                     const char* name);

// Tiled has called this both "type" and "class".
std::string type_of(const tinyxml2::XMLElement& element, const std::string& fallback = "");

// Those of Tiled's custom properties that mean something here, by name.
using Customs = std::map<std::string, std::string>;

// An element's own, and any others that it inherits.
Customs customs_of(const tinyxml2::XMLElement& element, Customs inherited = {});

// The first's, and those of the second that it lacks.
Customs either_of(Customs first, const Customs& second);

// A tile's number in its map, with three bits that say how it is flipped. 0 is no tile.
using Gid = std::uint32_t;

// The tiles in `holder`, which is a layer's <data> or one of its chunks, row by row. Refuses the
// file unless there are exactly `count`.
std::vector<Gid> read_gids(XmlFile& file, const tinyxml2::XMLElement& data,
                           const tinyxml2::XMLElement& holder, std::size_t count);

// An element's attribute "gid", or 0 if it has none.
Gid gid_of(XmlFile& file, const tinyxml2::XMLElement& element);

// Where something's own x and y go: a turn, a flip or a stretch, and then a move.
struct Placing {
    Vec2 origin{0};
    Vec2 x{1, 0};
    Vec2 y{0, 1};

    Vec2 operator()(Vec2 point) const { return origin + point.x * x + point.y * y; }
    FlatShape operator()(FlatShape shape) const;
    Placing operator()(const Placing& inner) const;
};

// An <object>: of an object layer, of a template, or of a tile's collision shapes.
struct MapObject {
    enum class Form { Rectangle, Ellipse, Polygon, Polyline, Mark };  // a mark is a point or text

    Form form = Form::Rectangle;
    std::string type;
    std::string name;
    Vec2 position{0};
    Vec2 size{0};
    double rotation = 0;  // degrees clockwise, about its position
    Outline points;
    bool is_visible = true;
    Customs customs;

    Placing placing() const;

    // In its layer's pixels. A mark has none, and a rectangle with no area is a line or nothing.
    std::optional<FlatShape> shape() const;
};

// What the element does not say is as in `base`, which is its template.
MapObject read_map_object(XmlFile& file, const tinyxml2::XMLElement& element, MapObject base = {});

struct MapTile {
    Vec2 size{0};
    std::string type{};
    Customs customs{};
    std::vector<MapObject> shapes{};                      // with none, it is solid all over
    std::shared_ptr<const std::vector<Cutout>> frames{};  // null if a picture is missing
};

// The picture that an <image> names, whole. If it is missing, that is added to the warnings.
std::optional<Cutout> read_image(XmlFile& file, const tinyxml2::XMLElement& image,
                                 FlatStage& stage);

// A <tileset>, whether it is in its map or in a file of its own.
class Tileset {
public:
    // Adds its pictures to what the stage needs.
    Tileset(XmlFile& file, const tinyxml2::XMLElement& element, FlatStage& stage);

    // A tile that the set has lost is a square with no picture, much as Tiled shows it.
    const MapTile& tile(Gid id);

    Vec2 offset{0};
    Vec2 anchor{0, 1};  // the point of a tile object that its position gives, in shares of its size
    bool fills_cell = false;

private:
    struct Frame {
        Gid id;
        double seconds;
    };

    void read_tile(XmlFile& file, const tinyxml2::XMLElement& element, FlatStage& stage);
    std::optional<Cutout> cutout_of(Gid id) const;

    Vec2 size_{0};
    double margin_ = 0;
    double spacing_ = 0;
    Gid columns_ = 0;
    Gid count_ = 0;
    std::optional<Cutout> sheet_;
    std::map<Gid, Cutout> own_pictures_;
    std::map<Gid, std::vector<Frame>> animations_;
    std::map<Gid, MapTile> tiles_;
};

// A tile as a map uses it.
struct UsedTile {
    const Tileset* set = nullptr;
    const MapTile* tile = nullptr;
    Gid flips = 0;

    // From the tile's own pixels to a box of this size at the origin, with the flips done.
    Placing filling(Vec2 size) const;
    bool is_on_its_side() const;
};

// The tilesets that a map or a template lists, by the number that their first tile has there.
using Tilesets = std::map<Gid, Tileset*>;

struct PlacedObject {
    MapObject object;
    std::optional<UsedTile> tile;
};

// Reads the tilesets and the templates that a map names, once each. A fault in one of them
// refuses the map.
class MapFiles {
public:
    MapFiles(XmlFile& map, FlatStage& stage);

    UsedTile tile(Gid gid, int line) const;
    PlacedObject object(const tinyxml2::XMLElement& element);

private:
    Tilesets tilesets_in(XmlFile& file);
    PlacedObject read_template(XmlFile& file);

    template <class Read>
    auto read_other(XmlFile& from, int line, const std::string& path, const char* root, Read read);

    XmlFile& map_;
    FlatStage& stage_;
    std::deque<Tileset> inner_sets_;
    std::map<std::string, Tileset> outer_sets_;
    std::map<std::string, PlacedObject> templates_;
    Tilesets sets_;
};

}  // namespace seamless
