#pragma once

// Small Tiled maps, made of parts.

#include <fmt/format.h>

#include "seamless/maps/load_map.hpp"
#include "support/scratch.hpp"
#include "support/show.hpp"

namespace seamless {

// Tile 1 is a square. Tile 2 is solid only in a strip at the left end of its top.
inline const std::string two_tiles =
    R"(name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2">
    <image source="t.png" width="32" height="16"/><tile id="1"><objectgroup>
    <object width="8" height="2"/></objectgroup></tile></tileset>)";

inline std::string map_of(const std::string& layers) {
    return R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="sets/t.tsx"/>)" +
           layers + "</map>";
}

inline std::string layer_of(const std::string& data, const std::string& how = R"(encoding="csv")",
                            const std::string& more = "") {
    return fmt::format(R"(<layer width="2" height="1" {}><data {}>{}</data></layer>)", more, how,
                       data);
}

inline std::string objects_of(const std::string& objects, const std::string& more = "") {
    return fmt::format("<objectgroup {}>{}</objectgroup>", more, objects);
}

inline std::string property_of(const std::string& name, const std::string& value) {
    return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value);
}

struct MapFolder : Scratch {
    MapFolder() {
        std::filesystem::create_directory(path("sets"));
        write("sets/t.tsx", "<tileset " + two_tiles);
        write("sets/t.png", "");
    }
    FlatStage load(const std::string& layers) const {
        return load_map(write("m.tmx", map_of(layers)), {"Coin"});
    }
};

using Rects = std::vector<RealRect>;

// Without the side walls.
inline Rects solids_of(const FlatStage& stage) {
    Rects rects;
    for (const FlatPiece& piece : stage.level.pieces()) rects.push_back(piece.bounds);
    rects.resize(rects.size() - 2);
    return rects;
}

}  // namespace seamless
