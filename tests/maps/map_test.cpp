#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>

#include "maps/map_folder.hpp"
#include "support/refusal.hpp"
#include "toolbox/text.hpp"

using namespace seamless;

namespace {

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
    const std::string name = GENERATE("every_feature.tmx", "every_feature.tmj");
    const FlatStage stage = load_map(source_file("tests/maps/" + name), {"Coin"});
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
        return replaced(layer_of("1,0"), "<data", property_of("solid", value) + "<data");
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

TEST_CASE("with no Player, one starts on the floor nearest to another game's start") {
    const auto left_with = [](const std::string& name) {
        const std::string start = R"(<object x="30" y="-50" name=")" + name + R"("/>)";
        return MapFolder().load(layer_of("1,1") + objects_of(start)).player.start.left;
    };
    CHECK(left_with("Spawn Point") == 18);
    CHECK(left_with("Enemy spawn") == 2);
}

TEST_CASE("a Player's size and speeds suit the tiles, unless it gives its own") {
    const MapFolder folder;
    const auto player_of = [&](const std::string& object) {
        const std::string map = map_of(objects_of(R"(<object type="Player" x="50" )" + object));
        return load_map(folder.write("m.tmx", replaced(map, "\"16\"", "\"64\""))).player;
    };
    const FlatPlayer point = player_of("><point/></object>");
    CHECK(point.start == RealRect{26, -64, 74, 0});
    CHECK((point.max_speed == 480 && point.jump_speed == 1920 && point.gravity == 7200));

    const FlatPlayer own =
        player_of(R"(width="5" height="6">)" + property_of("Gravity", "7") + "</object>");
    CHECK(own.start == RealRect{50, 0, 55, 6});
    CHECK((own.max_speed == 480 && own.gravity == 7));
}

TEST_CASE("a capsule has a half circle at each end of its longer side") {
    const Vec2 size = GENERATE(Vec2{100, 40}, Vec2{40, 100}, Vec2{40, 40});
    const FlatStage stage = MapFolder().load(objects_of(
        fmt::format(R"(<object width="{}" height="{}"><capsule/></object>)", size.x, size.y)));
    const auto top_at = [&](double x) { return cast_ray(stage.level, {x, -1}, {x, 99})->point.y; };
    CHECK(std::abs(top_at(size.x / 2)) < 1e-9);
    // 3, 4, 5: at 16 from the centre of a circle of 20, its edge is 12 above that centre.
    CHECK(std::abs(top_at(4) - 8) < 0.2);
    CHECK(std::abs(top_at(size.x - 4) - 8) < 0.2);
}

TEST_CASE("a stretched tile keeps its shape, in the middle, if its fill mode says so") {
    const MapFolder folder;
    const std::string stretched = objects_of(R"(<object gid="1" y="32" width="64" height="32"/>)");
    CHECK(solids_of(folder.load(stretched)) == Rects{{0, 0, 64, 32}});
    folder.write("sets/t.tsx", R"(<tileset fillmode="preserve-aspect-fit" )" + two_tiles);
    CHECK(solids_of(folder.load(stretched)) == Rects{{16, 0, 48, 32}});
}

TEST_CASE("a picture with no stated size has that of its file") {
    using namespace std::string_literals;
    // The headers of a PNG, a GIF, a BMP and a JPEG of 48 by 32.
    const std::string header =
        GENERATE("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x30\0\0\0\x20"s, "GIF89a\x30\0\x20\0"s,
                 "BM" + std::string(16, '\0') + "\x30\0\0\0\xE0\xFF\xFF\xFF"s,
                 "\xFF\xD8\xFF\xE0\0\4..\xFF\xC0\0\x11\x08\0\x20\0\x30"s);
    const MapFolder folder;
    folder.write("sets/t.png", header + std::string(16, '\0'));
    folder.write("sets/t.tsx",
                 R"(<tileset tilewidth="16" tileheight="16"><image source="t.png"/></tileset>)");
    const FlatStage stage =
        folder.load(layer_of("5,0") + R"(<imagelayer><image source="sets/t.png"/></imagelayer>)");
    CHECK(stage.sprites.at(0).frames->at(0).source == RealRect{16, 16, 32, 32});
    CHECK(stage.sprites.at(1).across + stage.sprites.at(1).down == Vec2{48, 32});
}

TEST_CASE("a map's colour, its repeats and its parallax are kept for drawing") {
    const MapFolder folder;
    const std::string map = map_of(R"(<group parallaxx="0.5"><imagelayer parallaxx="0.5"
        repeatx="1" offsety="3"><image source="sets/t.png" width="9" height="9"/></imagelayer></group>)");
    const FlatStage stage = load_map(folder.write(
        "m.tmx", replaced(map, "<map", R"(<map backgroundcolor="#ff102030" parallaxoriginx="8")")));
    CHECK(stage.background == 0x102030U);
    const Sprite& picture = stage.sprites.at(0);
    CHECK((picture.repeats_x && !picture.repeats_y));
    CHECK(picture.parallax == Vec2{0.25, 1});
    CHECK(picture.corner == Vec2{-6, 3});
}

TEST_CASE("a map is the same as Windows saves it, and under the name of a Field") {
    const MapFolder folder;
    const std::string map = "\xEF\xBB\xBF<?xml version=\"1.0\"?>\n<!-- <Field> -->\n" +
                            replaced(map_of(layer_of("\n1,\n0\n")), "sets/", ".\\sets\\");
    const std::string name = GENERATE("my map.TMX", "map.xml");
    CHECK(solids_of(load_map(folder.write(name, replaced(map, "\n", "\r\n")))) ==
          Rects{{0, 0, 16, 16}});
}

TEST_CASE("a bad map is refused by name, with the cause") {
    const std::string good = map_of(layer_of("1,1"));
    const auto [text, line, cause] = GENERATE_COPY(table<std::string, int, std::string>({
        {replaced(good, "orthogonal", "isometric"), 1, "isometric"},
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
    const std::vector<FlatPiece> pieces = stage.level.pieces();
    CHECK(solids_of(stage) == Rects{{0, 0, 9, 9}, {1, 2, 3, 4}});
    CHECK((pieces[0].one_way && pieces[1].one_way && pieces[1].motion == FlatMotion{{1, 2}, 3}));
    CHECK(stage.warnings.empty());
    CHECK((stage.things.size() == 1 && stage.player.coyote_time == 0.1));
}
