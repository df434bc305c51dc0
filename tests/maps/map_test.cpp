#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>

#include "seamless/flat/outline.hpp"
#include "seamless/maps/load_map.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"
#include "support/show.hpp"
#include "toolbox/text.hpp"

using namespace seamless;

namespace {

// Tile 1 is a square. Tile 2 is solid only in a strip at the left end of its top.
const std::string two_tiles = R"(name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2">
    <image source="t.png" width="32" height="16"/><tile id="1"><objectgroup>
    <object width="8" height="2"/></objectgroup></tile></tileset>)";

std::string map_of(const std::string& layers) {
    return R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="sets/t.tsx"/>)" +
           layers + "</map>";
}

std::string layer_of(const std::string& data, const std::string& how = R"(encoding="csv")",
                     const std::string& more = "") {
    return fmt::format(R"(<layer width="2" height="1" {}><data {}>{}</data></layer>)", more, how,
                       data);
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

// Without the side walls.
std::vector<RealRect> solids_of(const FlatStage& stage) {
    std::vector<RealRect> rects;
    for (const FlatPiece& piece : stage.level.pieces()) rects.push_back(rect_round(piece.corners));
    rects.resize(rects.size() - 2);
    return rects;
}

std::string base64_of(const std::string& bytes) {
    const std::string digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const unsigned pair = static_cast<unsigned char>(bytes[bit / 8]) << 8U |
                              static_cast<unsigned char>(bytes[bit / 8 + 1]);
        text += digits[pair >> (10 - bit % 8) & 63U];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::string packed_layer(const std::string& bytes, const std::string& compression) {
    std::string packed(bytes.size() + 100, '\0');
    uLongf size = packed.size();
    if (compression == "zstd") {
        size = ZSTD_compress(packed.data(), size, bytes.data(), bytes.size(), 1);
    } else {
        compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                 reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    }
    return layer_of(base64_of(compression.empty() ? bytes : packed.substr(0, size)),
                    R"(encoding="base64" compression=")" + compression + '"');
}

using Rects = std::vector<RealRect>;

}  // namespace

TEST_CASE("every way of storing a layer gives the same tiles") {
    const std::string bytes("\1\0\0\0\2\0\0\x80", 8);
    const std::string layer = GENERATE_COPY(
        layer_of("\n1,\n2147483650\n"), layer_of(R"(<tile gid="1"/><tile gid="2147483650"/>)", ""),
        packed_layer(bytes, ""), packed_layer(bytes, "zlib"), packed_layer(bytes, "zstd"),
        layer_of("H4sIAAAAAAACA2NkYGBgYmBoAABclDnuCAAAAA==",
                 R"(encoding="base64" compression="gzip")"));
    CAPTURE(layer);
    const FlatStage stage = MapFolder().load(layer);
    CHECK(solids_of(stage) == Rects{{0, 0, 16, 16}, {24, 0, 32, 2}});
    CHECK(stage.sprites.at(1).frames->at(0).source == RealRect{16, 0, 32, 16});
    CHECK(stage.sprites.at(1).across == Vec2{-16, 0});
}

TEST_CASE("a tile is flipped on its diagonal first, and then across and down") {
    const auto [flips, expected] = GENERATE(table<unsigned, RealRect>({{0x4, {0, 14, 8, 16}},
                                                                       {0x2, {0, 0, 2, 8}},
                                                                       {0xA, {14, 0, 16, 8}},
                                                                       {0x6, {0, 8, 2, 16}},
                                                                       {0x1, {0, 0, 8, 2}}}));
    CHECK(solids_of(MapFolder().load(layer_of(fmt::format("{},0", flips << 28U | 2U)))) ==
          Rects{expected});
}

TEST_CASE("chunks, groups, offsets, tall tiles and objects land where Tiled shows them") {
    const FlatStage stage = load_map(source_file("tests/maps/every_feature.tmx"), {"Coin"});
    CHECK(solids_of(stage) == Rects{{79, 170, 95, 202},
                                    {101, 210, 117, 218},
                                    {90, 240, 100, 270},
                                    {150, 200, 160, 205},
                                    {96.5, 96.5, 104.5, 104.5}});
    CHECK(stage.level.pieces().at(2).motion == FlatMotion{{5, -6}, 2});
    REQUIRE(stage.things.size() == 1);
    CHECK((stage.things[0].kind == "Coin" && stage.things[0].name == "First"));
    CHECK(stage.player.start == RealRect{94, 134, 106, 150});
    CHECK(stage.player.corner_reach == 3);
    CHECK(stage.plain.size() == 5);
    REQUIRE(stage.warnings.size() == 1);
    CHECK(contains(stage.warnings[0], "absent.png"));
}

TEST_CASE("a layer's name or its property says that only it is solid") {
    const MapFolder folder;
    const std::string other = layer_of("0,1");
    const auto with = [](const char* value) {
        return replaced(
            layer_of("1,0"), "<data",
            fmt::format(R"(<properties><property name="solid" value="{}"/></properties><data)",
                        value));
    };
    const Rects first{{0, 0, 16, 16}};
    CHECK(solids_of(folder.load(layer_of("1,0") + other)).size() == 2);
    CHECK(solids_of(folder.load(
              layer_of("1,0", R"(encoding="csv")", R"(name="collision" visible="0")") + other)) ==
          first);
    CHECK(solids_of(folder.load(with("true") + other)) == first);
    CHECK(solids_of(folder.load(with("false") + other)) == Rects{{16, 0, 32, 16}});
}

TEST_CASE("an object takes from its template what it does not say, and the map needs that file") {
    const MapFolder folder;
    const std::string path = folder.write("sets/c.tx", R"(<template><tileset firstgid="7"
        source="t.tsx"/><object type="Coin" gid="8" width="32" height="32"/></template>)");
    const FlatStage stage =
        folder.load(R"(<objectgroup><object template="sets/c.tx" x="5" y="40"/></objectgroup>)");
    CHECK(stage.things.at(0).rect == RealRect{5, 8, 21, 12});
    CHECK(std::ranges::count(stage.needs, path) == 1);
}

TEST_CASE("with no Player, one starts just above the solid") {
    const FlatStage stage = MapFolder().load(layer_of("0,1"));
    CHECK(stage.player.start == RealRect{18, -17, 30, -1});
}

TEST_CASE("a bad map is refused by name, with the cause") {
    const std::string good = map_of(layer_of("1,1"));
    const auto [text, line, cause] = GENERATE_COPY(table<std::string, int, std::string>({
        {replaced(good, "orthogonal", "isometric"), 1, "isometric"},
        {replaced(good, "t.tsx", "t.tsj"), 2, "JSON"},
        {replaced(good, "firstgid=\"1\"", "firstgid=\"2\""), 2, "tile 1"},
        {map_of(layer_of("1")), 2, "has 1 tiles"},
        {map_of(layer_of("1,1,1")), 2, "too many"},
        {map_of(layer_of("1,-1")), 2, "\"-1\""},
        {map_of(layer_of("AQAA!AAAAAA=", R"(encoding="base64")")), 2, "damaged"},
        {map_of(packed_layer(std::string(1'000'000, '\0'), "zlib")), 2, "damaged"},
        {map_of(packed_layer(std::string(1'000'000, '\0'), "zstd")), 2, "damaged"},
        {replaced(good, R"(<layer width="2" height="1")", R"(<layer width="4001" height="4000")"),
         2, "16,000,000"},
        {map_of(R"(<objectgroup><object><polygon points="0,0 1"/></object></objectgroup>)"), 2,
         "points"},
    }));
    const MapFolder folder;
    check_refusal([](const std::string& path) { load_map(path); }, folder.write("m.tmx", text),
                  line, cause);
}

TEST_CASE("a missing tileset is named, and so is its map") {
    const Scratch scratch;
    const std::string path = scratch.write("m.tmx", map_of(""));
    CHECK_THROWS_WITH(load_map(path),
                      Catch::Matchers::StartsWith(path) &&
                          Catch::Matchers::ContainsSubstring("t.tsx: cannot be read"));
}

TEST_CASE("a Field has polygons, planks, moving blocks and things") {
    const Scratch scratch;
    const FlatStage stage = load_map(scratch.write("s.xml", R"(<Field Width="90" Height="90">
        <Polygon Points=" 0, 9  9 ,0
                          9,9" OneWay="true"/>
        <Block Left="1" Top="2" Right="3" Bottom="4" OneWay="TRUE" Velocity="1, 2" Period="3"/>
        <coin Left="1" Top="2" Right="3" Bottom="4"/>
        <Player Left="1" Top="2" Right="3" Bottom="4" CoyoteTime="0.1"/></Field>)"),
                                     {"Coin"});
    const std::vector<FlatPiece>& pieces = stage.level.pieces();
    CHECK(solids_of(stage) == Rects{{0, 0, 9, 9}, {1, 2, 3, 4}});
    CHECK((!pieces[0].one_way && pieces[1].one_way && pieces[1].motion == FlatMotion{{1, 2}, 3}));
    CHECK(contains(stage.warnings.at(0), "needs a level top"));
    CHECK((stage.things.size() == 1 && stage.player.coyote_time == 0.1));
}
